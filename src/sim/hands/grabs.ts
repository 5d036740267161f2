// Taking hold of a body. A grab beats a guard and loses to a strike. As with a blade, a contact is only a request.
import { firstBodyAlong } from '../abilities/effect-contacts.ts';
import { hasLanded, newAttackId } from '../combat/attack.ts';
import type { Blow } from '../combat/blow.ts';
import { stagger } from '../combat/knockback.ts';
import { request, yawOfBlow } from '../combat/pending.ts';
import { drainStamina } from '../combat/stamina.ts';
import { phaseOf } from '../combat/timeline.ts';
import { otherSide, SIDES, type Side } from '../intent.ts';
import { createMovingCapsule } from '../math/sweep.ts';
import { copy, set, vec3 } from '../math/vec3.ts';
import { castRay } from '../movement/collision.ts';
import { waistOf } from '../objects/loose.ts';
import { poseReader } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import { NONE } from '../specs.ts';
import { areOpponents, type Fighter, isInvulnerable, type Status, setStatus } from '../state/fighter.ts';
import { moveOf, offenceOf, type PendingHit, sideOfMove, terrainOf, type World } from '../state/world.ts';
import { hasFingersFree } from './holdings.ts';

/** How far from the fist the fingers find cloth. A real hand gives no warning, so it has to come nearer. */
const GRASP_METRES = { keyed: 0.3, tracked: 0.2 } as const;
const HOLD_TICKS = { least: 60, perPercent: 0.3 } as const;
export const MAX_HOLD_TICKS = 120;
/** How much control a fighter has after one grab before the next can take hold. */
export const SAFE_TICKS = 60;
const SHRUGGED_TICKS = 26;

const GRABBABLE: readonly Status[] = ['free', 'guard', 'move', 'cast', 'stagger'];

const readArms = poseReader('arms');
const _pose = createPose();
const _fist = createMovingCapsule();
const _waist = vec3();

function isReaching(world: World, fighter: Fighter, side: Side): boolean {
  const { intent, hands, action, item } = fighter;
  if (intent.vr) {
    const isFree = hasFingersFree(world, fighter, side) && world.objects[item]?.hand !== side;
    return fighter.status === 'free' && hands[side].reachTicks > 0 && isFree && !hands[otherSide(side)].steadied;
  }
  const move = moveOf(world, fighter);
  if (move?.verb !== 'grab' || side !== sideOfMove(world, fighter, move)) return false;
  return phaseOf(move, action.ticks) === 'active' && !hasLanded(world, action.attack);
}

export function findGrabs(world: World, fighter: Fighter): void {
  if (!fighter.grounded || (!fighter.intent.vr && fighter.status !== 'move')) return;
  for (const side of SIDES) if (isReaching(world, fighter, side)) reach(world, fighter, side);
}

function reach(world: World, fighter: Fighter, side: Side): void {
  const { vr } = fighter.intent;
  const move = offenceOf(world, fighter).actions.grab;
  const { stamina } = world.content.moves[move];
  if (vr && fighter.stamina < stamina) return;
  _fist.radius = vr ? GRASP_METRES.tracked : GRASP_METRES.keyed;
  copy(_fist.to.pivot, readArms(_pose, world.poses, fighter.id, world.tick).arms[side].end);
  copy(_fist.from.pivot, _fist.to.pivot);
  // People clench as a blow lands, so a real hand does not close on someone who is reeling.
  const isWanted = (other: Fighter): boolean => areOpponents(fighter, other) && !(vr && other.status === 'hitstun');
  const first = firstBodyAlong(world, fighter, _fist, isWanted);
  if (!first || castRay(terrainOf(world), waistOf(_waist, fighter), first.point) < 1) return;
  if (vr) {
    const hand = fighter.hands[side];
    drainStamina(fighter, stamina);
    Object.assign(hand, { reachTicks: 0, attack: 0, grip: hand.grip === 'open' ? 'open' : 'clenched' });
  }
  const { target, point } = first;
  const hit = request(world, fighter, vr ? newAttackId(fighter) : fighter.action.attack, target);
  // A hand on cloth makes no spark.
  Object.assign(hit, { move, hand: side, point, tick: world.tick, power: 1, sparked: true });
  hit.yaw = yawOfBlow(fighter.position, target.position, fighter.yaw);
}

export const isGrab = ({ content }: World, { move }: PendingHit): boolean =>
  move !== NONE && content.moves[move].verb === 'grab';

function isStriking(world: World, fighter: Fighter): boolean {
  const move = moveOf(world, fighter);
  if (!move) return fighter.hands.some(({ attack }) => attack !== 0);
  const phase = phaseOf(move, fighter.action.ticks);
  return move.verb === 'strike' ? phase !== 'recovery' : move.verb === 'grab' && phase === 'active';
}

const canHold = ({ status }: Fighter): boolean => status === 'free' || status === 'move';

export function judgeGrab(world: World, target: Fighter): 'grab' | 'shrug' | 'evade' {
  if (isInvulnerable(target)) return 'evade';
  return GRABBABLE.includes(target.status) && target.clinch.safeTicks === 0 && !isStriking(world, target)
    ? 'grab'
    : 'shrug';
}

export function shrug(_world: World, { attacker }: Blow): void {
  if (canHold(attacker)) stagger(attacker, SHRUGGED_TICKS);
}

export function seize(_world: World, { hit, attacker, target, event }: Blow): void {
  // Another verdict of the same tick may have got to either of them first.
  if (!canHold(attacker) || !GRABBABLE.includes(target.status)) {
    event.kind = 'shrug';
    return;
  }
  const ticks = Math.min(MAX_HOLD_TICKS, Math.round(HOLD_TICKS.least + target.percent * HOLD_TICKS.perPercent));
  setStatus(attacker, 'grab');
  setStatus(target, 'held', ticks);
  Object.assign(attacker.clinch, { partner: target.id, side: hit.hand, ticks: 0 }).hurl.power = 0;
  Object.assign(target.clinch, { partner: attacker.id, side: hit.hand, ticks: 0, safeTicks: SAFE_TICKS });
  for (const { velocity, knockback } of [attacker, target]) {
    set(velocity, 0, Math.min(0, velocity.y), 0);
    set(knockback, 0, 0, 0);
  }
}
