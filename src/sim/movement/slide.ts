// Collide and slide: carries a body through the arena by one tick's motion.

import { emit } from '../events.ts';
import { clamp } from '../math/scalar.ts';
import {
  add,
  addScaled,
  copy,
  cross,
  dot,
  levelDistance,
  normalize,
  scale,
  set,
  type Vec3,
  vec3,
} from '../math/vec3.ts';
import { NONE, type Terrain } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { terrainOf, type World } from '../state/world.ts';
import { createContact, dropToGround, type Hull, isGround, pushOut, sweep } from './collision.ts';
import { hullOf } from './crouch.ts';
import { touchGround } from './surfaces.ts';

export const STEP_METRES = 0.4;
/** A wide hull meets the landing while its middle is still well down the ramp, so it has to step higher. */
export const stepMetresOf = ({ radius }: Hull): number => clamp(0.6 * radius, STEP_METRES, 1);
/** Enough for a floor, two walls and a ceiling. */
const MAX_SURFACES = 4;
const TOUCH_METRES = 0.002;
/** Less of a rise than this is a seam or the lip of a ramp, not a step. */
const NOTABLE_STEP_METRES = 0.15;

const contact = createContact();
const rest = vec3();
const wall = vec3();
const crease = vec3();
const start = vec3();
const stepped = vec3();
const lift = vec3();

function removeInto(motion: Vec3, normal: Vec3): void {
  const into = dot(motion, normal);
  if (into < 0) addScaled(motion, motion, normal, -into);
}

/** Moves `position`, and returns whether a wall or a ceiling was in the way. Its normal is then in `outWall`. */
function slide(terrain: Terrain, position: Vec3, motion: Vec3, hull: Hull, outWall: Vec3): boolean {
  let blocked = false;
  copy(rest, motion);
  for (let surfaces = 0; surfaces < MAX_SURFACES; surfaces++) {
    const { share, normal } = sweep(contact, terrain, position, rest, hull);
    addScaled(position, position, rest, share);
    if (share === 1) break;
    scale(rest, rest, 1 - share);
    if (isGround(normal)) {
      // Only the height gives way, so a slope neither slows a walk nor turns a fall into a slide.
      rest.y = -(normal.x * rest.x + normal.z * rest.z) / normal.y;
      continue;
    }
    removeInto(rest, normal);
    if (blocked && dot(rest, outWall) < 0) {
      normalize(crease, cross(crease, outWall, normal));
      scale(rest, crease, dot(rest, crease));
    }
    blocked = true;
    copy(outWall, normal);
  }
  return blocked;
}

/** Tries the same motion from a step higher, and keeps it if it gets farther and ends on ground. */
function stepUp(world: World, fighter: Fighter, motion: Vec3): boolean {
  const terrain = terrainOf(world);
  const hull = hullOf(fighter);
  set(lift, 0, stepMetresOf(hull), 0);
  addScaled(stepped, start, lift, sweep(contact, terrain, start, lift, hull).share);
  slide(terrain, stepped, motion, hull, wall);
  const drop = dropToGround(terrain, stepped, lift.y + TOUCH_METRES, hull);
  const gain = levelDistance(stepped, start) - levelDistance(fighter.position, start);
  if (!Number.isFinite(drop) || gain < TOUCH_METRES) return false;
  stepped.y -= drop;
  copy(fighter.position, stepped);
  if (stepped.y - start.y >= NOTABLE_STEP_METRES) emit(world, 'stepUp', NONE, fighter.id, stepped);
  return true;
}

const blocker = vec3();
const total = vec3();
const down = vec3();

/** Moves a fighter, takes from its speed whatever ran into a wall, and finds out whether it stands on ground. */
export function moveBody(world: World, fighter: Fighter, motion: Vec3): void {
  const terrain = terrainOf(world);
  const hull = hullOf(fighter);
  const { position, velocity, knockback } = fighter;
  pushOut(terrain, position, hull);
  copy(start, position);
  const walking = fighter.grounded && motion.y <= 0;
  if (slide(terrain, position, motion, hull, blocker)) {
    if (!walking || !stepUp(world, fighter, motion)) removeInto(knockback, blocker);
    // A walker goes on pressing into the wall, and so slides along it without losing pace to every tick's contact.
    if (!walking) removeInto(velocity, blocker);
  }

  // A walker keeps to the ground down slopes and steps. Someone in the air has to touch it, on the way down.
  const rising = !walking && add(total, velocity, knockback).y > 0;
  set(down, 0, walking ? -stepMetresOf(hull) : -TOUCH_METRES, 0);
  fighter.grounded = !rising && sweep(contact, terrain, position, down, hull).share < 1 && isGround(contact.normal);
  if (!fighter.grounded) return;
  position.y += contact.share * down.y;
  touchGround(world, fighter, contact);
}
