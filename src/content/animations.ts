// Keys as they are written: in degrees, and naming only what changes from the key before.
import * as v from 'valibot';
import { DEGREE } from '../sim/math/trig.ts';
import { Channel, createRig } from '../sim/pose/rig.ts';
import { type Animation, type Key, type Rig, STANCES, type Stance } from '../sim/specs.ts';
import { among, fields, listOf, number, text, triple } from './validate.ts';

const offset = v.optional(triple(-2, 2));
const angles = v.optional(triple(-360, 360));

const keySchema = fields({
  at: number(0, 60),
  ease: v.optional(among(['smooth', 'linear', 'in', 'out']), 'smooth'),
  /** Starts from the first key of this stance instead of from the key before. */
  like: v.optional(among(STANCES)),
  hips: offset,
  chest: angles,
  leftHand: angles,
  leftAim: angles,
  rightHand: angles,
  rightAim: angles,
  leftFoot: offset,
  rightFoot: offset,
  body: v.optional(triple(-1800, 1800)),
  letGo: v.optional(number(0, 1)),
});

const keyListSchema = v.pipe(
  listOf(keySchema),
  v.check((keys) => keys.every((key, i) => i === 0 || key.at > keys[i - 1].at), 'must be in order of "at"'),
);

/** A list of keys, or the name of one that is written elsewhere, such as `sword.slash`. */
export const keysSchema = v.lazy((input) => (typeof input === 'string' ? text : keyListSchema));

export type WrittenKey = v.InferOutput<typeof keySchema>;
export type WrittenStances = Readonly<Record<Stance, readonly WrittenKey[]>>;

/** How many of each group's three numbers are angles. They come first. */
const ANGLES: Readonly<Record<Exclude<keyof typeof Channel, 'letGo'>, number>> = {
  hips: 0,
  chest: 3,
  leftHand: 2,
  leftAim: 3,
  rightHand: 2,
  rightAim: 3,
  leftFoot: 0,
  rightFoot: 0,
  body: 3,
};

function withKey(base: Rig, key: WrittenKey): Rig {
  const rig = base.slice();
  for (const group of Object.keys(ANGLES) as (keyof typeof ANGLES)[]) {
    for (const [i, value] of key[group]?.entries() ?? []) {
      rig[Channel[group] + i] = i < ANGLES[group] ? value * DEGREE : value;
    }
  }
  rig[Channel.letGo] = key.letGo ?? rig[Channel.letGo];
  return rig;
}

/** From a stance, through keys that each build on the one before, and back. */
export function excursionFrom(stance: Rig, written: readonly Omit<WrittenKey, 'like'>[]): Animation {
  const keys: Key[] = [{ at: 0, ease: 'smooth', rig: stance }];
  for (const key of written) keys.push({ at: key.at, ease: key.ease, rig: withKey(keys[keys.length - 1].rig, key) });
  return { keys: [...keys, { at: 3, ease: 'smooth', rig: stance }], loops: false };
}

/** The first key builds on the ready stance. */
export function animationOf(written: readonly WrittenKey[], loops: boolean, stances: WrittenStances): Animation {
  const ready = withKey(createRig(), stances.ready[0]);
  const keys: Key[] = [];
  for (const key of written) {
    const base = key.like ? withKey(ready, stances[key.like][0]) : (keys.at(-1)?.rig ?? ready);
    keys.push({ at: key.at, ease: key.ease, rig: withKey(base, key) });
  }
  return { keys, loops };
}
