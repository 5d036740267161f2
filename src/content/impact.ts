// The fields that a move and an ability have in common.
import * as v from 'valibot';
import { DAMAGE_TYPES } from '../sim/specs.ts';
import { among, number, whole, yesOrNo } from './validate.ts';

export const timingFields = {
  startupTicks: whole(1, 240),
  activeTicks: whole(1, 120),
  recoveryTicks: whole(1, 240),
  chargeable: v.optional(yesOrNo, false),
};

export const impactFields = {
  heavy: v.optional(yesOrNo, false),
  damage: number(0, 100),
  damageType: among(DAMAGE_TYPES),
  baseKnockback: number(0, 100),
  lift: number(-100, 100),
  carries: v.optional(yesOrNo, false),
  spike: v.optional(number(0, 100), 0),
  guardDamage: v.optional(number(0, 10), 1),
  pierce: v.optional(number(0, 1), 0),
  blockable: v.optional(yesOrNo, true),
  parryable: v.optional(yesOrNo, true),
};
