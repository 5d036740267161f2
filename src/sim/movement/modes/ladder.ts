// The stick towards a ladder climbs it, and the stick away climbs down.
import { clamp } from '../../math/scalar.ts';
import { dot, heading, set, subtract, vec3 } from '../../math/vec3.ts';
import type { Zone } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { terrainOf, type World } from '../../state/world.ts';
import { TICK_SECONDS } from '../../time.ts';
import { BODY } from '../collision.ts';
import { giveFooting } from '../jump.ts';
import { isForbidden } from '../modifiers.ts';
import { drive, wishOf } from '../steering.ts';
import { tuningOf } from '../tuning.ts';
import { zoneAt } from '../zones.ts';
import { letGo, type MoveMode } from './mode.ts';

const CLIMB_SPEED = 3.2;
/** It keeps a climber against the rungs, and carries them over the top with the help of a hop. */
const LEAN_SPEED = 2;
const TOP_HOP_SPEED = 5;
const GRAB_TILT = 0.5;

const _wish = vec3();
const _way = vec3();
const _offset = vec3();

const tiltTowards = ({ yaw }: Zone, fighter: Fighter): number => dot(wishOf(_wish, fighter), heading(_way, yaw));

/** The ladder that a fighter is free to climb, and is steering at. */
export function ladderToTake(world: World, fighter: Fighter): Zone | null {
  if (fighter.status !== 'free' || fighter.motor.regrabTicks > 0) return null;
  const zone = zoneAt(terrainOf(world), 'ladder', fighter.position);
  return zone && tiltTowards(zone, fighter) >= GRAB_TILT ? zone : null;
}

/** The rungs hold a climber by themselves, so a ladder needs no wall behind it. */
function speedToRungs({ centre, size, yaw }: Zone, { position }: Fighter): number {
  const metres = size.z / 2 - BODY.radius - dot(subtract(_offset, position, centre), heading(_way, yaw));
  return clamp(metres / TICK_SECONDS, -LEAN_SPEED, LEAN_SPEED);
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
    return 'ladder';
  },
  exit: letGo,
};
