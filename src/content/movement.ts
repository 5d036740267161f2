// Surfaces, modifiers and styles: three ways of multiplying the same figures.
import * as v from 'valibot';
import { FORBIDDABLE } from '../sim/specs.ts';
import { among, fields, label, listOf, number, whole, yesOrNo } from './validate.ts';

const factor = (min: number) => v.optional(number(min, 10), 1);

/** With no gravity or grip at all, a fighter would never come down or stop. */
const tuning = {
  topSpeed: factor(0),
  grip: factor(0.01),
  groundControl: factor(0),
  airControl: factor(0),
  jump: factor(0),
  gravity: factor(0.1),
};

export const surfaceSchema = fields({
  ...tuning,
  carry: v.optional(number(0, 4), 0),
  shed: v.optional(number(0, 4), 0),
});

const pushSpeed = v.optional(number(0, 40), 0);

export const modifierSchema = fields({
  name: label,
  ticks: whole(1, 3600),
  renews: v.optional(yesOrNo, false),
  ...tuning,
  forbids: v.optional(listOf(among(FORBIDDABLE), 0), []),
  push: v.optional(fields({ forward: pushSpeed, up: pushSpeed }), {}),
});

const speedLimit = v.optional(number(1, 60), 60);

export const styleSchema = fields({
  name: label,
  description: label,
  ...tuning,
  paces: v.optional(
    v.pipe(listOf(number(0, 2)), v.length(5, 'must list five fractions, from forward to backward')),
    [1, 1, 1, 1, 1],
  ),
  airStrafing: v.optional(yesOrNo, false),
  startSpeed: speedLimit,
  maxSpeed: speedLimit,
  timeScale: v.optional(number(0.25, 2), 1),
});
