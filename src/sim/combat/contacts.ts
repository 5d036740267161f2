// Weapons against bodies, as the attacker saw them. A contact is only a request: see settle.ts for what comes of it.

import { BONES, type Bone } from '../events.ts';
import { SIDES, type Side } from '../intent.ts';
import { createBox, widen } from '../math/box.ts';
import { invert, quat, rotate } from '../math/quat.ts';
import { createMovingCapsule, enclose, type MovingCapsule } from '../math/sweep.ts';
import { add, distance, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import { castRay } from '../movement/collision.ts';
import { sweepHeld } from '../pose/capsules.ts';
import type { Pose } from '../pose/pose.ts';
import type { Terrain } from '../specs.ts';
import { strikingPartsOf } from '../specs.ts';
import { areOpponents, type Fighter } from '../state/fighter.ts';
import { specOf, terrainOf, type World, weaponOf } from '../state/world.ts';
import { hasBeenHitBy } from './attack.ts';
import { bodiesIn, hasActiveWeapon } from './broad-phase.ts';
import { openHit } from './pending.ts';
import { createMotion, type Motion, mayComeWithin, ownMotion, seenMotion } from './sight.ts';
import { isDrivingHome, spendWeapon } from './strokes.ts';
import { BODY_EXTENT_METRES, firstTouchOnBody } from './touch.ts';

/** What is left of a blow that lands with the haft or the flat, */
export const GLANCING_POWER = 0.6;
/** and of one that has already hit somebody, unless it carries. */
const FOLLOW_THROUGH_POWER = 0.5;

/** A haft brushes limbs aside, or an outstretched arm would rob every blow whose head is about to land. */
const STOPS_A_HAFT: readonly Bone[] = ['torso', 'head'];
/** A blade slaps when it moves within 30° of straight at its flat. This is the square of that angle's tangent. */
const SLAP_TANGENT_SQUARED = 1 / 3;

/** A foot, or a body that lies or leans on stone, may be this far inside it. */
const SUNK_METRES = 0.12;

const _own = createMotion();
const _seen = createMotion();
const _edge = createMovingCapsule();
const _haft = createMovingCapsule();
const _tip = vec3();
const _course = vec3();
const _toWeapon = quat();
const _area = createBox();
const _haftArea = createBox();

export function findContacts(world: World, attacker: Fighter): void {
  if (!hasActiveWeapon(world, attacker)) return;
  const own = ownMotion(_own, world, attacker);
  if (!own.to.present) return;
  for (const side of SIDES) {
    if (own.to.held[side].state === 'live' && !isDrivingHome(attacker.hands[side])) sweep(world, attacker, own, side);
  }
}

function sweep(world: World, attacker: Fighter, own: Motion, side: Side): void {
  const { attack, move } = own.to.held[side];
  const offence = strikingPartsOf(weaponOf(world, attacker, side), world.content.moves[move]);
  const edge = sweepHeld(_edge, own.from, own.to, side, offence.edge);
  const haft = offence.haft && sweepHeld(_haft, own.from, own.to, side, offence.haft);
  enclose(_area, edge);
  if (haft) {
    enclose(_haftArea, haft);
    widen(_area, _haftArea);
  }
  const metres = weaponOf(world, attacker, side).extentMetres + BODY_EXTENT_METRES;
  let isFollowThrough: boolean | null = null;
  for (const target of bodiesIn(world, attacker, _area)) {
    if (!areOpponents(attacker, target) || hasBeenHitBy(target, attack)) continue;
    const seen = seenMotion(_seen, world, attacker, target);
    if (!seen.to.present || !mayComeWithin(metres, edge.from.pivot, edge.to.pivot, seen.from.hips, seen.to.hips))
      continue;
    const { build } = specOf(world, target);
    const cut = firstTouchOnBody(edge, seen, build, BONES);
    const touch = cut ?? (haft && firstTouchOnBody(haft, seen, build, STOPS_A_HAFT));
    if (!touch || isBehindArena(terrainOf(world), own.to, edge.to.pivot, seen.to, touch.point)) continue;

    // Settled before the first of this tick's contacts, so that the order of the targets favours none of them.
    isFollowThrough ??= !world.content.moves[move].carries && world.fighters.some((each) => hasBeenHitBy(each, attack));
    // Only a tracked hand can turn the flat to its target.
    const glancing = !cut || (offence.flats && attacker.intent.vr && isSlapping(edge, own, side));
    const hit = Object.assign(openHit(world, attacker, side, own.to, target, seen.to), touch, { glancing });
    hit.tick = world.tick;
    hit.power *= (isFollowThrough ? FOLLOW_THROUGH_POWER : 1) * (glancing ? GLANCING_POWER : 1);
    if (attacker.intent.vr) spendWeapon(world, attacker, side);
  }
}

function isWalledOff(terrain: Terrain, from: Vec3, to: Vec3): boolean {
  return (1 - castRay(terrain, from, to)) * distance(from, to) > SUNK_METRES;
}

/** Whether the attacker's arm, the weapon, or the limb that it touched has passed through the arena on the way there. */
function isBehindArena(terrain: Terrain, attacker: Pose, fist: Vec3, target: Pose, point: Vec3): boolean {
  const chest = vec3(attacker.feet.x, attacker.neck.y, attacker.feet.z);
  const inTarget = vec3(target.feet.x, point.y, target.feet.z);
  return (
    castRay(terrain, chest, fist) < 1 || isWalledOff(terrain, fist, point) || isWalledOff(terrain, inTarget, point)
  );
}

/** Whether the flat leads. Only the arm's own motion counts, and not the body's through the arena. */
function isSlapping(edge: MovingCapsule, { from, to }: Motion, side: Side): boolean {
  subtract(_course, add(_course, edge.to.pivot, edge.to.b), to.feet);
  subtract(_course, _course, subtract(_tip, add(_tip, edge.from.pivot, edge.from.b), from.feet));
  const { x, y, z } = rotate(_course, _course, invert(_toWeapon, to.held[side].rotation));
  return y * y + z * z < x * x * SLAP_TANGENT_SQUARED;
}
