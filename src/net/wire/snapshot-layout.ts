// A frame as it is sent: a part that all share, with only what it takes to draw each fighter, and for each fighter the
// remainder, which goes to its player alone.
import { createFrame, type Frame } from '../../match/frames/frame.ts';
import { fighterCodec } from '../../sim/state/fighter.ts';
import { SECRET_BITS, secretBitsOf } from '../../sim/state/sharing.ts';
import { progressCodec, type World } from '../../sim/state/world.ts';

const FIRST_FIGHTER = progressCodec.fields.length;
const WIDTH = fighterCodec.fields.length;
const BITS = Uint8Array.from(fighterCodec.fields, secretBitsOf);

const FIRST_VALUES = new Int32Array(WIDTH);
fighterCodec.pack(fighterCodec.create(), FIRST_VALUES, 0);

/** In the shared part a field of every fighter lies side by side, since those change together and by like amounts. */
export interface SplitFrame {
  readonly shared: Frame;
  /** By slot. */
  readonly remainders: readonly Int32Array[];
}

export const createRemainder = (): Int32Array => new Int32Array(WIDTH);

export const createSplitFrame = (world: World): SplitFrame => ({
  shared: createFrame(world),
  remainders: world.fighters.map(createRemainder),
});

const sharedOf = (value: number, bits: number): number =>
  bits === SECRET_BITS ? 0 : (value + ((1 << bits) >> 1)) >> bits;

const drawnOf = (shared: number, column: number): number =>
  BITS[column] === SECRET_BITS ? FIRST_VALUES[column] : shared << BITS[column];

export function split({ shared, remainders }: SplitFrame, frame: Frame): void {
  const slots = remainders.length;
  shared.set(frame);
  for (const [slot, remainder] of remainders.entries()) {
    for (let column = 0; column < WIDTH; column++) {
      const value = frame[FIRST_FIGHTER + slot * WIDTH + column];
      const part = sharedOf(value, BITS[column]);
      shared[FIRST_FIGHTER + column * slots + slot] = part;
      remainder[column] = value - drawnOf(part, column);
    }
  }
}

/** Makes a frame of the shared part, and the remainder of the fighter `you`. */
export function rejoin(out: Frame, shared: Frame, slots: number, you: number, remainder: Int32Array): Frame {
  out.set(shared);
  for (let slot = 0; slot < slots; slot++) {
    for (let column = 0; column < WIDTH; column++) {
      const drawn = drawnOf(shared[FIRST_FIGHTER + column * slots + slot], column);
      out[FIRST_FIGHTER + slot * WIDTH + column] = drawn + (slot === you ? remainder[column] : 0);
    }
  }
  return out;
}
