// Closing a hand on something loose, where its player saw it. Several may want the same thing, so this is the server's to decide.

import { dropHit } from '../combat/pending.ts';
import { lastSeenTickOf } from '../crowd.ts';
import { otherSide, SIDES, type Side } from '../intent.ts';
import { addScaled, copy, distance, heading, liesAhead, type Vec3, vec3 } from '../math/vec3.ts';
import { castRay } from '../movement/collision.ts';
import { missileOf } from '../objects/kinds.ts';
import { isLoose, waistOf } from '../objects/loose.ts';
import { objectPoseCodec, solveObjectPose } from '../objects/object-pose.ts';
import { readPose } from '../pose/history.ts';
import { toArena } from '../pose/play-space.ts';
import { NONE, type WeaponSpec } from '../specs.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import { type FighterContext, mainSideOf, terrainOf, type World } from '../state/world.ts';
import { canHurt } from '../swing/judge.ts';
import { countDown } from '../time.ts';
import { hasFingersFree, hasRoomFor, roomFor, take } from './holdings.ts';

/**
 * A real hand has to be where a thing flies by, and on a thing that it gives up its own for. What lies about comes to it
 * from farther off, so that nobody has to touch the floor. By button it is all from the waist.
 */
const REACH_METRES = { catching: 0.4, swapping: 0.2, pulling: 1.2, offer: 0.7, keyed: 1.5 } as const;
export const OFFER_HEIGHT_METRES = 1.2;
const AHEAD_COSINE = 0;

const _pose = objectPoseCodec.create();
const _from = vec3();
const _ahead = vec3();
const _toward = vec3();

export interface AtHand {
  readonly id: number;
  readonly metres: number;
}

function weaponIn({ content }: FighterContext, { type, spec }: GameObject): WeaponSpec | undefined {
  return content.weapons[type === 'item' ? content.items[spec].weapon : spec];
}

/** How far off a real hand can take an object from, or 0. */
function trackedReachOf(world: World, fighter: Fighter, side: Side, object: GameObject, flies: boolean): number {
  const { stroke } = fighter.hands[side];
  if (object.motion === 'offered') return REACH_METRES.offer;
  if (fighter.hands[otherSide(side)].steadied) return 0;
  const weapon = weaponIn(world, object);
  if (weapon ? hasRoomFor(world, fighter, side, weapon) : hasFingersFree(world, fighter, side))
    return flies || canHurt(stroke) ? REACH_METRES.catching : REACH_METRES.pulling;
  return weapon && !flies && stroke.grade === 'still' ? REACH_METRES.swapping : 0;
}

function mayBeTaken(world: World, fighter: Fighter, id: number): boolean {
  const object = world.objects[id];
  const { motion, owner, lockTicks } = object;
  if (!isLoose(object) || motion === 'returning' || motion === 'arriving') return false;
  if (motion === 'offered') return world.mode.mayTakeOffer?.(world, fighter, id) === true;
  return (owner !== fighter.id || lockTicks === 0) && (fighter.item === NONE || weaponIn(world, object) !== undefined);
}

/** A player sees their own throws without delay. The result is only lent. */
function seenPoseOf(world: World, fighter: Fighter, id: number): typeof _pose {
  const object = world.objects[id];
  if (object.owner === fighter.id) solveObjectPose(_pose, world, object);
  else readPose(_pose, world.objectPoses, id, lastSeenTickOf(world, fighter));
  if (_pose.motion === 'offered') _pose.position.y += OFFER_HEIGHT_METRES;
  return _pose;
}

function handAt(out: Vec3, fighter: Fighter, side: Side): Vec3 {
  return fighter.intent.vr
    ? toArena(out, fighter, fighter.intent.tracking.grips[side].position)
    : waistOf(out, fighter);
}

/** The nearest thing that a hand could take now. */
export function findAtHand(world: World, fighter: Fighter, side: Side): AtHand | null {
  let nearest: AtHand | null = null;
  handAt(_from, fighter, side);
  for (const id of world.broadPhase.loose) {
    const object = world.objects[id];
    if (!mayBeTaken(world, fighter, id)) continue;
    const { present, position, live } = seenPoseOf(world, fighter, id);
    if (!present) continue;
    const halfLength = object.motion === 'offered' ? 0 : missileOf(world.content, object).centreMetres;
    const metres = distance(_from, position) - halfLength;
    const reach = fighter.intent.vr ? trackedReachOf(world, fighter, side, object, live) : REACH_METRES.keyed;
    if (reach === 0 || metres >= Math.min(reach, nearest?.metres ?? reach)) continue;
    if (live && !fighter.intent.vr && !liesAhead(_from, heading(_ahead, fighter.yaw), position, AHEAD_COSINE)) continue;
    if (castRay(terrainOf(world), waistOf(_toward, fighter), position) === 1) nearest = { id, metres };
  }
  return nearest;
}

/** A thrown thing counts as coming at a fighter from this far off, if its course passes this near. */
const COMING = { metres: 7, missMetres: 1.5 } as const;

/** Whether the fighter sees an opponent's throw on its way to them. */
export function seesThrowComing(world: World, fighter: Fighter): boolean {
  waistOf(_from, fighter);
  return world.broadPhase.loose.some((id) => {
    const { present, live, team, position, course } = seenPoseOf(world, fighter, id);
    const metres = distance(_from, position);
    if (!present || !live || team === fighter.team || metres > COMING.metres) return false;
    return distance(_from, addScaled(copy(_toward, position), _toward, course, metres)) < COMING.missMetres;
  });
}

/** By button a weapon goes to a hand that has room, or else takes the place of its like. */
function keyedSideFor(world: World, fighter: Fighter, weapon: WeaponSpec | undefined): Side {
  const main = mainSideOf(world, fighter);
  const usual = weapon?.offence ? main : otherSide(main);
  return (weapon && roomFor(world, fighter, weapon, usual)) ?? usual;
}

function snatch(world: World, fighter: Fighter, side: Side, id: number): void {
  const object = world.objects[id];
  fighter.hands[side].reachTicks = 0;
  if (object.motion === 'offered') {
    if (fighter.hands[side].grip !== 'open') fighter.hands[side].grip = 'clenched';
    world.mode.takeOffer?.(world, fighter, id);
    return;
  }
  const weapon = weaponIn(world, object);
  if (weapon && object.type === 'item') {
    const item = world.content.items[object.spec];
    Object.assign(object, { type: 'weapon', spec: item.weapon, keenness: item.keenness });
  }
  take(world, fighter, fighter.intent.vr ? side : keyedSideFor(world, fighter, weapon), id);
  // A catch that was in time on the catcher's screen overrules the thrower's contact.
  for (const hit of world.pendingHits.filter((each) => each.object === id && each.target === fighter.id))
    dropHit(world, hit);
}

/** A hand stops closing after a moment, and at once if its owner loses control. */
export function expireReach({ hands, status }: Fighter): void {
  for (const hand of hands)
    hand.reachTicks = status === 'free' || status === 'move' || status === 'cling' ? countDown(hand.reachTicks) : 0;
}

/** Of those who close on one thing on one tick, the nearest gets it. */
export function settleSnatches(world: World): void {
  if (world.broadPhase.loose.length === 0) return;
  const claims = [];
  for (const fighter of world.fighters) {
    for (const side of SIDES) {
      if (fighter.hands[side].reachTicks === 0 || fighter.intent.overdue || !isInArena(fighter)) continue;
      const found = findAtHand(world, fighter, side);
      if (found) claims.push({ ...found, fighter, side });
    }
  }
  claims.sort((a, b) => a.metres - b.metres || a.fighter.position.x - b.fighter.position.x);
  for (const { id, fighter, side } of claims) if (mayBeTaken(world, fighter, id)) snatch(world, fighter, side, id);
}
