import { followsCaster } from '../abilities/trajectory.ts';
import type { Side } from '../intent.ts';
import { levelDistance, type Vec3, yawTowards } from '../math/vec3.ts';
import type { Pose } from '../pose/pose.ts';
import { type Impact, NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { type PendingHit, pendingHitCodec, type World } from '../state/world.ts';
import { markHitBy } from './attack.ts';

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
  const { attack, move, arc, line, power, flaw } = from.held[side];
  const hit = request(world, attacker, attack, target);
  hit.hand = side;
  hit.move = move;
  hit.arc = arc;
  hit.line = line;
  hit.power = power * (1 + (world.objects[attacker.held[side]]?.keenness ?? 0));
  hit.flaw = flaw;
  hit.yaw = yawOfBlow(from.feet, to.feet, from.yaw);
  return hit;
}

/** The same for any attack. The caller adds all that is particular to it. */
export function request(world: World, attacker: Fighter, attack: number, target: Fighter): PendingHit {
  const hit = pendingHitCodec.create();
  hit.attack = attack;
  hit.attacker = attacker.id;
  hit.target = target.id;
  markHitBy(target, attack);
  world.pendingHits.push(hit);
  return hit;
}

export const yawOfBlow = (from: Vec3, to: Vec3, facing: number): number =>
  levelDistance(from, to) < MIN_APART_METRES ? facing : yawTowards(from, to);

export function impactOf({ content }: World, { move, effect, missile }: PendingHit): Impact {
  if (move !== NONE) return content.moves[move];
  const spec = missile === NONE ? content.effects[effect] : content.missiles[missile];
  if (!('impact' in spec) || !spec.impact) throw new Error(`effect ${effect} or missile ${missile} strikes nobody`);
  return spec.impact;
}

/** Whether it is struck with what is in the hand, and is neither an ability's nor a throw's. */
export const isMelee = ({ move }: Pick<PendingHit, 'move'>): boolean => move !== NONE;

/** Whether it has left its attacker, who then feels nothing of its end. */
export const isRemote = ({ content }: World, { effect, missile }: PendingHit): boolean =>
  missile !== NONE || (effect !== NONE && !followsCaster(content.effects[effect]));

export function findHit({ pendingHits }: World, attack: number, target: number): PendingHit | null {
  for (const hit of pendingHits) if (hit.attack === attack && hit.target === target) return hit;
  return null;
}

export function dropHit({ pendingHits }: World, hit: PendingHit): void {
  pendingHits.splice(pendingHits.indexOf(hit), 1);
}
