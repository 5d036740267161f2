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

/** What an impact is like wherever nothing else is said. */
export const PLAIN_IMPACT = {
  heavy: false,
  carries: false,
  spike: 0,
  guardDamage: 1,
  pierce: 0,
  blockable: true,
  parryable: true,
} as const;

export const impactFields = {
  heavy: v.optional(yesOrNo, PLAIN_IMPACT.heavy),
  damage: number(0, 100),
  damageType: among(DAMAGE_TYPES),
  baseKnockback: number(0, 100),
  lift: number(-100, 100),
  carries: v.optional(yesOrNo, PLAIN_IMPACT.carries),
  spike: v.optional(number(0, 100), PLAIN_IMPACT.spike),
  guardDamage: v.optional(number(0, 10), PLAIN_IMPACT.guardDamage),
  pierce: v.optional(number(0, 1), PLAIN_IMPACT.pierce),
  blockable: v.optional(yesOrNo, PLAIN_IMPACT.blockable),
  parryable: v.optional(yesOrNo, PLAIN_IMPACT.parryable),
};
