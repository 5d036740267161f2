// The stick towards a ladder climbs it, and the stick away climbs down.
import { dot, heading, set, vec3 } from '../../math/vec3.ts';
import type { Zone } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { terrainOf } from '../../state/world.ts';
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

const wish = vec3();
const way = vec3();

const tiltTowards = ({ yaw }: Zone, fighter: Fighter): number => dot(wishOf(wish, fighter), heading(way, yaw));

export const ladder: MoveMode = {
  status: 'cling',
  enter(world, fighter) {
    if (fighter.status !== 'free' || fighter.motor.regrabTicks > 0) return false;
    const zone = zoneAt(terrainOf(world), 'ladder', fighter.position);
    if (!zone || tiltTowards(zone, fighter) < GRAB_TILT) return false;
    fighter.motor.driveYaw = zone.yaw;
    set(fighter.knockback, 0, 0, 0);
    return true;
  },
  step(world, fighter) {
    const { velocity } = fighter;
    const zone = zoneAt(terrainOf(world), 'ladder', fighter.position);
    drive(fighter, LEAN_SPEED);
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
