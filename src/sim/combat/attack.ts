// Every attack has an id, by which a target remembers that it has been hit.

import { type EventKind, emit } from '../events.ts';
import type { Side } from '../intent.ts';
import { poseReader } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import { type Arc, NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

const ATTACKS_PER_FIGHTER = 0xffff;

/** It is made from the fighter's own count, so a client can predict it without knowing what others do. */
export function newAttackId(fighter: Fighter): number {
  fighter.attacksMade = (fighter.attacksMade % ATTACKS_PER_FIGHTER) + 1;
  return fighter.id * (ATTACKS_PER_FIGHTER + 1) + fighter.attacksMade;
}

export const hasBeenHitBy = (target: Fighter, attack: number): boolean => target.alreadyHit.includes(attack);

export const hasLanded = ({ fighters }: World, attack: number): boolean =>
  fighters.some((each) => hasBeenHitBy(each, attack));

export function markHitBy(target: Fighter, attack: number): void {
  if (hasBeenHitBy(target, attack)) return;
  target.alreadyHit[target.alreadyHitNext] = attack;
  target.alreadyHitNext = (target.alreadyHitNext + 1) % target.alreadyHit.length;
}

const readArms = poseReader('arms');
const _pose = createPose();

/** Tells of something that a fighter's weapon did on its own, such as starting to swing. */
export function emitWeaponEvent(
  world: World,
  kind: EventKind,
  { id }: Fighter,
  side: Side,
  arc: Arc,
  heavy: boolean,
): void {
  const event = emit(world, kind, id, NONE, readArms(_pose, world.poses, id, world.tick - 1).arms[side].end);
  event.hand = side;
  event.arc = arc;
  event.heavy = heavy;
}
