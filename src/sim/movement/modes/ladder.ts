// The stick towards a ladder climbs it, and the stick away climbs down.

import { drainStamina } from '../../combat/stamina.ts';
import { clamp } from '../../math/scalar.ts';
import { PI } from '../../math/trig.ts';
import { addScaled, dot, heading, set, vec3 } from '../../math/vec3.ts';
import type { Zone } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { terrainOf, type World } from '../../state/world.ts';
import { TICK_SECONDS } from '../../time.ts';
import { BODY } from '../collision.ts';
import { giveFooting } from '../jump.ts';
import { isForbidden } from '../modifiers.ts';
import { drive, isSteering, wishOf } from '../steering.ts';
import { tuningOf } from '../tuning.ts';
import { metresFromBack, zoneAt } from '../zones.ts';
import { CLINGING, letGo, type MoveMode } from './mode.ts';

const CLIMB_SPEED = 3.2;
/** It keeps a climber against the rungs, and carries them over the top with the help of a hop. */
const LEAN_SPEED = 2;
const TOP_HOP_SPEED = 5;
const GRAB_TILT = 0.5;
const SHEER_PACE = 0.7;

const _wish = vec3();
const _way = vec3();

const tiltTowards = ({ yaw }: Zone, fighter: Fighter): number => dot(wishOf(_wish, fighter), heading(_way, yaw));

/** The ladder that a fighter is free to climb, and is steering at. */
export function ladderToTake(world: World, fighter: Fighter): Zone | null {
  if (fighter.status !== 'free' || fighter.motor.regrabTicks > 0) return null;
  const zone = zoneAt(terrainOf(world), 'ladder', fighter.position);
  if (zone?.sheer && fighter.stamina < CLINGING.leastStamina) return null;
  return zone && tiltTowards(zone, fighter) >= GRAB_TILT ? zone : null;
}

/** The rungs hold a climber by themselves, so a ladder needs no wall behind it. */
const speedToRungs = (zone: Zone, { position }: Fighter): number =>
  clamp((metresFromBack(zone, position) - BODY.radius) / TICK_SECONDS, -LEAN_SPEED, LEAN_SPEED);

/** A wall of holds is slower than rungs, and the stick crosses it too. Returns whether the climber had the breath. */
function crossWall(zone: Zone, fighter: Fighter): boolean {
  const { velocity } = fighter;
  heading(_way, zone.yaw + PI / 2);
  velocity.y *= SHEER_PACE;
  addScaled(velocity, velocity, _way, dot(wishOf(_wish, fighter), _way) * CLIMB_SPEED * SHEER_PACE);
  return drainStamina(fighter, CLINGING.staminaPerTick * (isSteering(fighter) ? 2 : 1));
}

export const ladder: MoveMode = {
  status: 'cling',
  enter(world, fighter) {
    const zone = ladderToTake(world, fighter);
    if (!zone) return false;
    fighter.motor.driveYaw = zone.yaw;
    set(fighter.knockback, 0, 0, 0);
    return true;
  },
  step(world, fighter) {
    const { velocity } = fighter;
    const zone = zoneAt(terrainOf(world), 'ladder', fighter.position);
    drive(fighter, zone ? speedToRungs(zone, fighter) : LEAN_SPEED);
    if (!zone) {
      if (velocity.y > 0) velocity.y = TOP_HOP_SPEED;
      return 'foot';
    }
    const tilt = isForbidden(world, fighter, 'move') ? 0 : tiltTowards(zone, fighter);
    if (fighter.grounded && tilt <= 0) return 'foot';
    giveFooting(fighter);
    velocity.y = tilt * CLIMB_SPEED * tuningOf(world, fighter).topSpeed;
    return !zone.sheer || crossWall(zone, fighter) ? 'ladder' : 'foot';
  },
  exit: letGo,
};
