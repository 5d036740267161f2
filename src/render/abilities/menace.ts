// Which abilities are a danger to the local player, who may not be looking.

import type { MatchScene } from '../../match/session.ts';
import { createAim, findAim } from '../../sim/abilities/aim.ts';
import { powerOfCharge } from '../../sim/combat/charge.ts';
import { DEGREE, wrapAngle, yawOf } from '../../sim/math/trig.ts';
import { copy, distance, levelDistance, type Vec3, yawTowards } from '../../sim/math/vec3.ts';
import { rangeOf } from '../../sim/objects/pool.ts';
import { vehicleOf, vehicleSpecOf } from '../../sim/objects/vehicles/vehicle.ts';
import { type AbilitySpec, type EffectSpec, NONE } from '../../sim/specs.ts';
import { isInArena } from '../../sim/state/fighter.ts';
import { castOf } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';

/** A step or two, by either of them. */
const MARGIN_METRES = 1.5;
const AIMED_RADIANS = 25 * DEGREE;

const _aim = createAim();

/** How far its impulses take the caster. */
export function travelMetresOf({ parts }: AbilitySpec): number {
  let metres = 0;
  for (const part of parts) if (part.kind === 'impulse') metres += part.speed * part.ticks * TICK_SECONDS;
  return metres;
}

function reaches(from: Vec3, yaw: number, metres: number, to: Vec3): boolean {
  const apart = levelDistance(from, to);
  const aside = Math.abs(wrapAngle(yawTowards(from, to) - yaw));
  return apart < metres + MARGIN_METRES && aside < AIMED_RADIANS + Math.atan2(0.5, apart);
}

/** The effect with which a fighter threatens the local player, if any, in flight or yet to come. Sets `out` to where it is. */
export function findMenace(out: Vec3, { world, poses, objectPoses, you }: MatchScene, id: number): EffectSpec | null {
  const fighter = world.fighters[id];
  if (you === NONE || !isInArena(world.fighters[you]) || world.fighters[you].team === fighter.team) return null;
  const { hips } = poses[you];
  const { first, end } = rangeOf(world, id);
  for (const { present, type, spec, position, course, ageTicks } of objectPoses.slice(first, end)) {
    const effect = present && type === 'effect' ? world.content.effects[spec] : null;
    if (effect?.kind !== 'projectile') continue;
    copy(out, position);
    const metres = effect.speed * (effect.ticks - ageTicks) * TICK_SECONDS;
    if (reaches(position, yawOf(course.x, course.z), metres, hips)) return effect;
  }

  const vehicle = vehicleOf(world, fighter);
  const tank = vehicle?.fuseTicks ? vehicle : null;
  const ability = tank ? world.content.abilities[vehicleSpecOf(world, tank).gun] : castOf(world, fighter);
  if (!ability) return null;
  const { action } = fighter;
  const yaw = tank ? tank.turretYaw : findAim(_aim, world, fighter, action.slot).yaw;
  copy(out, poses[id].neck);
  for (const part of ability.parts) {
    if (part.kind !== 'release') continue;
    const effect = world.content.effects[part.effect];
    const lastTicks = effect.kind === 'projectile' ? 0 : effect.ticks;
    if (!tank && action.ticks >= ability.startupTicks + part.at + lastTicks) continue;
    if (effect.kind === 'projectile') {
      if (reaches(out, yaw, effect.speed * effect.ticks * TICK_SECONDS, hips)) return effect;
    } else if (effect.kind === 'cone') {
      if (reaches(out, yaw, effect.metres * powerOfCharge(action.chargeTicks), hips)) return effect;
    } else if (
      distance(out, hips) < effect.radius + MARGIN_METRES ||
      reaches(out, yaw, effect.radius + travelMetresOf(ability), hips)
    ) {
      return effect;
    }
  }
  return null;
}
