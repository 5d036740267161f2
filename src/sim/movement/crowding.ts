import { impulseOf } from '../abilities/impulses.ts';
import { crowdIn, lastSeenPosition } from '../crowd.ts';
import { boxAround, createBox } from '../math/box.ts';
import { hypot } from '../math/scalar.ts';
import { add, addScaled, heading, levelDistance, set, type Vec3, vec3, yawTowards } from '../math/vec3.ts';
import { isRiding, SEAT_METRES, VEHICLE_HULL } from '../objects/vehicles/vehicle.ts';
import { createPose } from '../pose/pose.ts';
import { NONE } from '../specs.ts';
import type { Fighter, Status } from '../state/fighter.ts';
import { forbids, mainSideOf, moveOf, offenceOf, terrainOf, type World, weaponOf } from '../state/world.ts';
import { hasGroundBelow } from './collision.ts';

/** How near two fighters' centres may come. */
const PERSONAL_SPACE_METRES = 0.8;
/** A lunge pulls up at this distance, so that the blade arrives and not the fist, and there is room to meet it. */
export const STRIKING_METRES = 1.15;
/** A vehicle needs this much more than a fighter does. */
const VEHICLE_SPACE_METRES = VEHICLE_HULL.radius - 0.25;
const ARM_METRES = 0.45;
const EDGE_METRES = 0.5;
const SAME_LEVEL_METRES = 1.4;
/** The fraction of an overlap that each of the two gives up in a tick. */
const YIELD = 0.12;
/** Spreads the directions in which fighters on exactly the same spot are pushed apart. */
export const GOLDEN_ANGLE = 2.399963;

const PASSING: readonly Status[] = ['dash', 'roll', 'hitstun', 'cling', 'down', 'grab', 'held'];

const _away = vec3();
const _behind = vec3();
const _change = vec3();
const _area = createBox();
const _pose = createPose();

/** A bare hand has to come nearer than a blade. */
function spaceOf(world: World, fighter: Fighter): number {
  const isArmed = moveOf(world, fighter)?.verb === 'strike' && offenceOf(world, fighter) !== world.content.unarmed;
  return isArmed ? STRIKING_METRES : PERSONAL_SPACE_METRES;
}

/**
 * Alters a tick's motion so that fighters push each other apart. Nobody can walk into someone, so nobody can be
 * shoved off the stage by walking. A dash, a roll, a launch or a climb passes through. A vehicle gives way only to another.
 */
export function avoidCrowding(world: World, fighter: Fighter, motion: Vec3): void {
  const { position, status } = fighter;
  if (PASSING.includes(status) || impulseOf(world, fighter)?.intangible) return;
  const riding = isRiding(fighter);
  const space = spaceOf(world, fighter);
  boxAround(_area, position, space + (riding ? VEHICLE_SPACE_METRES : 0));
  set(_change, 0, 0, 0);
  // Where nothing may move a headset's view, an overlap is left to the other fighter, or to the player's own stick.
  const yields = fighter.intent.vr && forbids(world, 'knockback') ? 0 : YIELD;
  for (const other of crowdIn(world, fighter, _area)) {
    if (other === fighter) continue;
    const { present, feet, vehicle } = lastSeenPosition(_pose, world, fighter, other.id);
    if (!present || Math.abs(feet.y - position.y) > SAME_LEVEL_METRES) continue;
    if (vehicle.spec !== NONE) keepFrom(fighter, space, feet, Number(riding) + 1, motion, yields);
    else if (!riding) keepFrom(fighter, space, feet, 0, motion, yields);
    if (space === STRIKING_METRES && other.intent.vr && other.team !== fighter.team)
      standBack(world, fighter, other, feet);
  }
  for (const parked of world.broadPhase.parked) {
    if (Math.abs(position.y - parked.position.y) >= SEAT_METRES / 2) continue;
    keepFrom(fighter, space, parked.position, Number(riding) + 1, motion, yields);
  }
  add(motion, motion, _change);
}

/** A wind-up chest to chest with a headset would be out of its view, so the striker gives ground if there is any. */
function standBack(world: World, fighter: Fighter, other: Fighter, feet: Vec3): void {
  const { position, grounded, action } = fighter;
  const move = moveOf(world, fighter);
  if (!move || move.blunt || !grounded || action.ticks >= move.startupTicks) return;
  const gap = levelDistance(position, feet);
  // It must not also be a way out of a short weapon's reach.
  const metres = Math.min(STRIKING_METRES, weaponOf(world, other, mainSideOf(world, other)).reachMetres + ARM_METRES);
  if (gap >= metres) return;
  heading(_away, yawTowards(feet, position));
  if (hasGroundBelow(terrainOf(world), addScaled(_behind, position, _away, EDGE_METRES)))
    addScaled(_change, _change, _away, (metres - gap) * YIELD);
}

/** `vehicles` is how many of the two are in one. */
function keepFrom(
  { id, position }: Fighter,
  spaceMetres: number,
  other: Vec3,
  vehicles: number,
  motion: Vec3,
  yields: number,
): void {
  const moreMetres = vehicles * VEHICLE_SPACE_METRES;
  const gap = hypot(position.x - other.x, position.z - other.z);
  if (gap >= spaceMetres + moreMetres) return;
  if (gap > 0) set(_away, (position.x - other.x) / gap, 0, (position.z - other.z) / gap);
  else heading(_away, id * GOLDEN_ANGLE);
  const overlap = Math.max(0, PERSONAL_SPACE_METRES + moreMetres - gap);
  const metres = overlap * yields - Math.min(0, motion.x * _away.x + motion.z * _away.z);
  _change.x += _away.x * metres;
  _change.z += _away.z * metres;
}
