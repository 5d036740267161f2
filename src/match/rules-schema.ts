// A world's rules as JSON, in which a room and a replay both state them.

import * as v from 'valibot';
import { BLADE_COLOURS } from '../content/art.ts';

export const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const count = whole(0, 0x7fffffff);
export const id = v.pipe(v.string(), v.maxLength(64));

/** One that this release does not know is taken for none. */
export const colourSchema = v.optional(v.fallback(v.optional(v.picklist(BLADE_COLOURS)), undefined));

export const rulesSchema = v.object({
  stocks: count,
  timeTicks: count,
  suddenDeath: v.boolean(),
  items: v.boolean(),
  countdownTicks: count,
  dashTicks: count,
  style: count,
  crumbleScale: v.pipe(v.number(), v.minValue(0)),
  mode: id,
  playerSlots: count,
  horde: count,
  seed: whole(0, 0xffffffff),
});
