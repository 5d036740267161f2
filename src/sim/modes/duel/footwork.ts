// Fencers advance and retire. They neither run rings round each other, which at arm's length is faster than any guard
// or blow can be turned, nor crowd in so far that no touch could be clean.

import { clamp, inverseLerp, lerp } from '../../math/scalar.ts';
import { addScaled, dot, set, turn, type Vec3, vec3 } from '../../math/vec3.ts';
import { haftsLengthOf } from '../../movement/propulsion.ts';
import type { Fighter } from '../../state/fighter.ts';
import { offenceOf, type World } from '../../state/world.ts';
import { findOpponent, PARTED_METRES } from './touches.ts';

/** Within this distance a step aside has only this fraction of a walk's pace. */
const ENGAGED_METRES = 2;
const SIDESTEP_PACE = 0.17;

const _away = vec3();
const _aside = vec3();

export function keepMeasure(world: World, fighter: Fighter, stick: Vec3): void {
  const metres = findOpponent(_away, world, fighter);
  if (metres >= PARTED_METRES) return;
  turn(_away, _away, -fighter.intent.controls.yaw);
  const pace = dot(stick, set(_aside, _away.z, 0, -_away.x));
  const most = lerp(SIDESTEP_PACE, 1, inverseLerp(metres, ENGAGED_METRES, PARTED_METRES));
  addScaled(stick, stick, _aside, clamp(pace, -most, most) - pace);
  if (metres <= haftsLengthOf(offenceOf(world, fighter)))
    addScaled(stick, stick, _away, Math.max(0, -dot(stick, _away)));
}
