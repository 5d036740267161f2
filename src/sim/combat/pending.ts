import type { Side } from '../intent.ts';
import { levelDistance, yawTowards } from '../math/vec3.ts';
import type { Pose } from '../pose/pose.ts';
import type { Fighter } from '../state/fighter.ts';
import { type PendingHit, pendingHitCodec, type World } from '../state/world.ts';
import { markMet } from './attack.ts';

/** With one fighter straight above the other, a blow goes the way that the attacker faces. */
const MIN_APART_METRES = 0.05;

/** Opens the one request that an attack makes of a target. The caller adds when and where it arrived. */
export function openHit(
  world: World,
  attacker: Fighter,
  side: Side,
  from: Pose,
  target: Fighter,
  to: Pose,
): PendingHit {
  const { attack, move, arc, power } = from.held[side];
  const hit = pendingHitCodec.create();
  hit.attack = attack;
  hit.attacker = attacker.id;
  hit.hand = side;
  hit.move = move;
  hit.arc = arc;
  hit.power = power;
  hit.target = target.id;
  hit.yaw = levelDistance(from.feet, to.feet) < MIN_APART_METRES ? from.yaw : yawTowards(from.feet, to.feet);
  markMet(target, attack);
  world.pendingHits.push(hit);
  return hit;
}

export function findHit({ pendingHits }: World, attack: number, target: number): PendingHit | null {
  for (const hit of pendingHits) if (hit.attack === attack && hit.target === target) return hit;
  return null;
}

export function dropHit({ pendingHits }: World, hit: PendingHit): void {
  pendingHits.splice(pendingHits.indexOf(hit), 1);
}
