// Every attack has a number of its own, by which a target remembers having met it.

import { type EventKind, emit } from '../events.ts';
import type { Side } from '../intent.ts';
import { poseReader } from '../pose/history.ts';
import { type Arc, NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

const ATTACKS_PER_FIGHTER = 0xffff;

/** It is made from the fighter's own count, so a client can predict it without knowing what others do. */
export function nameAttack(fighter: Fighter): number {
  fighter.attacksMade = (fighter.attacksMade % ATTACKS_PER_FIGHTER) + 1;
  return fighter.id * (ATTACKS_PER_FIGHTER + 1) + fighter.attacksMade;
}

export const hasMet = (target: Fighter, attack: number): boolean => target.met.includes(attack);

export function markMet(target: Fighter, attack: number): void {
  if (hasMet(target, attack)) return;
  target.met[target.metCount] = attack;
  target.metCount = (target.metCount + 1) % target.met.length;
}

const armsAt = poseReader('arms');

/** Tells of something that a fighter's weapon did on its own, such as starting to swing. */
export function announce(world: World, kind: EventKind, { id }: Fighter, side: Side, arc: Arc, heavy: boolean): void {
  const event = emit(world, kind, id, NONE, armsAt(world.poses, id, world.tick - 1).arms[side].end);
  event.hand = side;
  event.arc = arc;
  event.heavy = heavy;
}
