// Weapons against bodies, as the attacker saw them. A contact is only a request: see settle.ts for what comes of it.

import { BONES, type Bone } from '../events.ts';
import { SIDES, type Side } from '../intent.ts';
import { createBox, widen } from '../math/box.ts';
import { invert, quat, rotate } from '../math/quat.ts';
import { createMovingCapsule, enclose, type MovingCapsule } from '../math/sweep.ts';
import { add, copy, subtract, vec3 } from '../math/vec3.ts';
import { sweepHeld } from '../pose/capsules.ts';
import type { Offence } from '../specs.ts';
import { areOpponents, type Fighter } from '../state/fighter.ts';
import { specOf, type World, weaponOf } from '../state/world.ts';
import { hasMet } from './attack.ts';
import { bodiesIn, hasLiveWeapon } from './broad-phase.ts';
import { openHit } from './pending.ts';
import { createMotion, mayComeWithin, ownMotion, seenMotion } from './sight.ts';
import { isDrivingHome, spendWeapon } from './strokes.ts';
import { BODY_EXTENT_METRES, first, touches } from './touch.ts';

/** What is left of a blow that lands with the haft or the flat, */
export const GLANCING_POWER = 0.6;
/** and of one that has already met somebody, unless it carries. */
const FOLLOW_THROUGH_POWER = 0.5;

/** A haft brushes limbs aside, or an outstretched arm would rob every blow whose head is about to land. */
const STOPS_A_HAFT: readonly Bone[] = ['torso', 'head'];
/** A blade slaps when it moves within 30° of straight at its flat. This is the square of that angle's tangent. */
const SLAP_TANGENT_SQUARED = 1 / 3;

const own = createMotion();
const seen = createMotion();
const edge = createMovingCapsule();
const haft = createMovingCapsule();
const touch = vec3();
const course = vec3();
const toWeapon = quat();
const area = createBox();
const haftArea = createBox();

export function findContacts(world: World, attacker: Fighter): void {
  if (!hasLiveWeapon(attacker)) return;
  ownMotion(own, world, attacker);
  for (const side of SIDES) {
    const { offence } = weaponOf(world, attacker, side);
    if (own.to.held[side].state === 'live' && offence && !isDrivingHome(attacker.hands[side])) {
      sweep(world, attacker, side, offence);
    }
  }
}

function sweep(world: World, attacker: Fighter, side: Side, offence: Offence): void {
  const { attack, move } = own.to.held[side];
  sweepHeld(edge, own.from, own.to, side, offence.edge);
  enclose(area, edge);
  if (offence.haft) {
    enclose(haftArea, sweepHeld(haft, own.from, own.to, side, offence.haft));
    widen(area, haftArea);
  }
  let isSpent: boolean | null = null;
  for (const target of bodiesIn(world, attacker, area)) {
    if (!areOpponents(attacker, target) || hasMet(target, attack)) continue;
    const part = partTouching(world, attacker, side, offence, target);
    if (!part) continue;
    // Settled before the first of this tick's contacts, so that the order of the targets favours none of them.
    isSpent ??= !world.content.moves[move].carries && hasMetAnyone(world, attack);
    // Only a tracked hand can turn the flat to its target.
    const glancing = part === haft || (offence.flats && attacker.intent.vr && isSlapping(side));
    strike(world, attacker, side, target, glancing, isSpent);
  }
}

function hasMetAnyone({ fighters }: World, attack: number): boolean {
  for (const fighter of fighters) if (hasMet(fighter, attack)) return true;
  return false;
}

/** Whether the flat leads. Only the arm's own motion counts, and not the body's through the arena. */
function isSlapping(side: Side): boolean {
  subtract(course, add(course, edge.to.pivot, edge.to.b), own.to.feet);
  subtract(course, course, subtract(touch, add(touch, edge.from.pivot, edge.from.b), own.from.feet));
  const { x, y, z } = rotate(course, course, invert(toWeapon, own.to.held[side].rotation));
  return y * y + z * z < x * x * SLAP_TANGENT_SQUARED;
}

/** Leaves the target's motion in `seen`, and the touch in `first`. */
function partTouching(
  world: World,
  attacker: Fighter,
  side: Side,
  offence: Offence,
  target: Fighter,
): MovingCapsule | null {
  const { from, to } = seenMotion(seen, world, attacker, target);
  const { build } = specOf(world, target);
  const metres = weaponOf(world, attacker, side).extentMetres + BODY_EXTENT_METRES;
  if (!to.present || !mayComeWithin(metres, edge.from.pivot, edge.to.pivot, from.hips, to.hips)) return null;
  if (touches(edge, seen, build, BONES)) return edge;
  return offence.haft && touches(haft, seen, build, STOPS_A_HAFT) ? haft : null;
}

function strike(world: World, attacker: Fighter, side: Side, target: Fighter, glancing: boolean, spent: boolean): void {
  const hit = openHit(world, attacker, side, own.to, target, seen.to);
  hit.tick = world.tick;
  hit.moment = first.moment;
  hit.bone = first.bone;
  copy(hit.point, first.point);
  hit.glancing = glancing;
  hit.power *= (spent ? FOLLOW_THROUGH_POWER : 1) * (glancing ? GLANCING_POWER : 1);
  if (attacker.intent.vr) spendWeapon(world, attacker, side);
}
