// A frame as one player is sent it: their own fighter whole, and of the others only what it takes to draw them.

import { createFrame, type Frame, packFrame } from '../../match/frames/frame.ts';
import { fighterCodec } from '../../sim/state/fighter.ts';
import { SECRET_BITS, secretBitsOf } from '../../sim/state/sharing.ts';
import { progressCodec, type World } from '../../sim/state/world.ts';

const FIRST_FIGHTER = progressCodec.fields.length;
const WIDTH = fighterCodec.fields.length;

const FIRST_VALUES = new Int32Array(WIDTH);
fighterCodec.pack(fighterCodec.create(), FIRST_VALUES, 0);

const COARSE = fighterCodec.fields
  .map((field, column) => ({ column, secretBits: secretBitsOf(field) }))
  .filter(({ secretBits }) => secretBits > 0);

/** A frame is sent in parts, so that those which are the same for several players are encoded once. */
export interface Part {
  readonly first: number;
  readonly end: number;
  /** The fighter that it is, if it is one. */
  readonly slot?: number;
}

export function partsOf(world: World): Part[] {
  const fighters = world.fighters.map((_, slot) => ({
    first: FIRST_FIGHTER + slot * WIDTH,
    end: FIRST_FIGHTER + (slot + 1) * WIDTH,
    slot,
  }));
  const rest = { first: FIRST_FIGHTER + fighters.length * WIDTH, end: createFrame(world).length };
  return [{ first: 0, end: FIRST_FIGHTER }, ...fighters, rest];
}

/** Packs the world into `whole`, and into `shared` with every fighter as the others are sent it. */
export function packShared(whole: Frame, shared: Frame, world: World): void {
  shared.set(packFrame(whole, world));
  for (let slot = 0, at = FIRST_FIGHTER; slot < world.fighters.length; slot++, at += WIDTH) {
    for (const { column, secretBits } of COARSE) {
      shared[at + column] =
        secretBits === SECRET_BITS ? 0 : (shared[at + column] + (1 << (secretBits - 1))) >> secretBits;
    }
  }
}

/** Makes a frame of what `you` was sent. */
export function expand(out: Frame, sent: Frame, slots: number, you: number): Frame {
  out.set(sent);
  for (let slot = 0, at = FIRST_FIGHTER; slot < slots; slot++, at += WIDTH) {
    if (slot === you) continue;
    for (const { column, secretBits } of COARSE) {
      out[at + column] = secretBits === SECRET_BITS ? FIRST_VALUES[column] : sent[at + column] << secretBits;
    }
  }
  return out;
}
