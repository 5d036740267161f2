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

const _contact = createContact();
const _rest = vec3();
const _wall = vec3();
const _crease = vec3();
const _start = vec3();
const _stepped = vec3();
const _lift = vec3();

function removeInto(motion: Vec3, normal: Vec3): void {
  const into = dot(motion, normal);
  if (into < 0) addScaled(motion, motion, normal, -into);
}

/** Moves `position`, and returns whether a wall or a ceiling was in the way. Its normal is then in `outWall`. */
function slide(terrain: Terrain, position: Vec3, motion: Vec3, hull: Hull, outWall: Vec3): boolean {
  let blocked = false;
  copy(_rest, motion);
  for (let surfaces = 0; surfaces < MAX_SURFACES; surfaces++) {
    const { fraction, normal } = sweep(_contact, terrain, position, _rest, hull);
    addScaled(position, position, _rest, fraction);
    if (fraction === 1) break;
    scale(_rest, _rest, 1 - fraction);
    if (isGround(normal)) {
      // Only the height gives way, so a slope neither slows a walk nor turns a fall into a slide.
      _rest.y = -(normal.x * _rest.x + normal.z * _rest.z) / normal.y;
      continue;
    }
    removeInto(_rest, normal);
    if (blocked && dot(_rest, outWall) < 0) {
      normalize(_crease, cross(_crease, outWall, normal));
      scale(_rest, _crease, dot(_rest, _crease));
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
  set(_lift, 0, stepMetresOf(hull), 0);
  addScaled(_stepped, _start, _lift, sweep(_contact, terrain, _start, _lift, hull).fraction);
  slide(terrain, _stepped, motion, hull, _wall);
  const drop = dropToGround(terrain, _stepped, _lift.y + TOUCH_METRES, hull);
  const gain = levelDistance(_stepped, _start) - levelDistance(fighter.position, _start);
  if (!Number.isFinite(drop) || gain < TOUCH_METRES) return false;
  _stepped.y -= drop;
  copy(fighter.position, _stepped);
  if (_stepped.y - _start.y >= NOTABLE_STEP_METRES) emit(world, 'stepUp', NONE, fighter.id, _stepped);
  return true;
}

const _blocker = vec3();
const _total = vec3();
const _down = vec3();

/** Moves a fighter, takes from its speed whatever ran into a wall, and finds out whether it stands on ground. */
export function moveBody(world: World, fighter: Fighter, motion: Vec3): void {
  const terrain = terrainOf(world);
  const hull = hullOf(fighter);
  const { position, velocity, knockback } = fighter;
  pushOut(terrain, position, hull);
  copy(_start, position);
  const walking = fighter.grounded && motion.y <= 0;
  if (slide(terrain, position, motion, hull, _blocker)) {
    if (!walking || !stepUp(world, fighter, motion)) removeInto(knockback, _blocker);
    // A walker goes on pressing into the wall, and so slides along it without losing pace to every tick's contact.
    if (!walking) removeInto(velocity, _blocker);
  }

  // A walker keeps to the ground down slopes and steps. Someone in the air has to touch it, on the way down.
  const rising = !walking && add(_total, velocity, knockback).y > 0;
  set(_down, 0, walking ? -stepMetresOf(hull) : -TOUCH_METRES, 0);
  fighter.grounded =
    !rising && sweep(_contact, terrain, position, _down, hull).fraction < 1 && isGround(_contact.normal);
  if (!fighter.grounded) return;
  position.y += _contact.fraction * _down.y;
  touchGround(world, fighter, _contact);
}
