// The one path that every hit takes: request, defence, armour, damage, knockback, and one event with the result.

import { deflect } from '../abilities/deflection.ts';
import { type EventKind, emit, type GameEvent } from '../events.ts';
import { isGrab, judgeGrab, seize, shrug } from '../hands/grabs.ts';
import { copy } from '../math/vec3.ts';
import { poseReader } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import { type Fighter, isInArena, isInvulnerable } from '../state/fighter.ts';
import { type PendingHit, specOf, type World } from '../state/world.ts';
import { markHitBy } from './attack.ts';
import { rawDamageOf } from './damage.ts';
import { covers, guardSideOf, guardsAgainst } from './guard.ts';
import { drawGuard } from './guard-aim.ts';
import { hitstop, hitstopOf } from './knockback.ts';
import { block, clash, parry, recoil } from './outcomes.ts';
import { dropHit, findHit, impactOf, isMelee, isRemote } from './pending.ts';
import { seenTickOf } from './sight.ts';
import { SHAKEN_POWER } from './strokes.ts';
import { applyHit } from './wound.ts';

const readArms = poseReader('arms', 'guard', 'yaw');
const _pose = createPose();

const OUTCOMES = { hit: applyHit, block, parry, clash, grab: seize, shrug, evade: null } as const;
type HitOutcome = keyof typeof OUTCOMES;

/** Whether `hit` was struck by someone whom `earlier` had already reached. Without lag they might never have struck it. */
const isStruckAfter = (world: World, hit: PendingHit, earlier: PendingHit): boolean =>
  earlier.target === hit.attacker && earlier.tick < hit.tick && earlier.defence === 'none' && !isRemote(world, hit);

/** A hit waits until its target has seen the moment that it arrived, and for the verdict on any that may have stopped it. */
const isDue = (world: World, hit: PendingHit): boolean =>
  seenTickOf(world, world.fighters[hit.target]) >= hit.tick &&
  (hit.defence !== 'none' || !world.pendingHits.some((earlier) => isStruckAfter(world, hit, earlier)));

export function settleHits(world: World): void {
  if (world.pendingHits.length === 0) return;
  for (const hit of [...world.pendingHits]) {
    if (!isInArena(world.fighters[hit.target])) dropHit(world, hit);
    else if (hit.counterAttack !== 0 && world.pendingHits.includes(hit)) cancelCounter(world, hit);
  }

  const due = world.pendingHits.filter((hit) => isDue(world, hit) && isFirstForTarget(world, hit));
  for (const hit of world.pendingHits)
    if (hit.tick === world.tick && !hit.sparked && !due.includes(hit)) spark(world, hit);

  // All verdicts come before any outcome, so that a trade is a trade whoever is first in memory.
  const verdicts = due.map((hit) => defend(world, hit, world.fighters[hit.target]));
  for (const [index, hit] of due.entries()) {
    const verdict = verdicts[index];
    const attacker = world.fighters[hit.attacker];
    if (hit.guarding === 'drawn') drawGuard(world, world.fighters[hit.target], hit.point);
    const event = emitOutcome(world, verdict, hit);
    // What a parry sends back has the force of whoever sends it.
    if (verdict !== 'parry') hit.power *= specOf(world, attacker).enemy?.power ?? 1;
    OUTCOMES[verdict]?.(world, {
      hit,
      attacker,
      target: world.fighters[hit.target],
      impact: impactOf(world, hit),
      event,
    });
    dropHit(world, hit);
    if (verdict === 'hit' || verdict === 'grab') interrupt(world, hit);
  }
}

/** What a fighter struck while the verdict on a hit waited for them is undone, so that lag buys nothing in a trade. */
function interrupt(world: World, earlier: PendingHit): void {
  const { status, flinching } = world.fighters[earlier.target];
  if (status !== 'hitstun' && status !== 'held') return;
  for (const hit of world.pendingHits.filter(
    (each) => each.defence === 'none' && isStruckAfter(world, each, earlier),
  )) {
    if (flinching) {
      Object.assign(hit, { flaw: 'shaken', power: hit.power * SHAKEN_POWER });
    } else {
      emitOutcome(world, 'pass', hit).flaw = 'ghostly';
      dropHit(world, hit);
    }
  }
}

/** The attacker gets feedback at once, even while the verdict waits for a lagging target or an earlier hit. */
export function spark(world: World, hit: PendingHit): void {
  const event = emitOutcome(world, 'contact', hit);
  const attacker = world.fighters[hit.attacker];
  hit.sparked = true;
  if (hit.defence !== 'none') event.guardHand = hit.guardHand;
  if (hit.stopped) recoil(world, attacker, hit.hand, hit.attack, hit.defence === 'block' && event.heavy);
  else if (hit.defence === 'none' && !isRemote(world, hit)) {
    hitstop(attacker, hitstopOf(rawDamageOf(world, hit)));
  }
}

/** A stroke that parried or clashed cannot also hit. */
function cancelCounter(world: World, hit: PendingHit): void {
  const counter = findHit(world, hit.counterAttack, hit.attacker);
  if (counter) dropHit(world, counter);
  markHitBy(world.fighters[hit.attacker], hit.counterAttack);
}

/** A target takes one hit a tick: the one that arrived first. The others wait for the ticks that follow. */
function isFirstForTarget(world: World, hit: PendingHit): boolean {
  for (const other of world.pendingHits) {
    if (other !== hit && other.target === hit.target && isDue(world, other) && precedes(world, other, hit))
      return false;
  }
  return true;
}

/** Ties go to the harder blow, then by direction. Only for twin blows from one spot does the attack's id decide. */
function precedes(world: World, a: PendingHit, b: PendingHit): boolean {
  const harder = impactOf(world, b).damage * b.power - impactOf(world, a).damage * a.power;
  return (a.tick - b.tick || a.moment - b.moment || harder || a.yaw - b.yaw || a.attack - b.attack) < 0;
}

function defend(world: World, hit: PendingHit, target: Fighter): HitOutcome {
  if (hit.defence !== 'none') return hit.defence;
  if (isGrab(world, hit)) return judgeGrab(world, target);
  if (isInvulnerable(target)) return 'evade';
  if (!isMelee(hit) && target.intent.vr) return deflect(world, hit, target);
  // What is left is an ability, a missile, or a keyed blow at a guard that went up where the attacker could not yet see it.
  const pose = readArms(_pose, world.poses, target.id, world.tick);
  const isBlade = isMelee(hit);
  if (isBlade && (world.fighters[hit.attacker].intent.vr || !covers(pose, hit.line))) return 'hit';
  if (!guardsAgainst(pose, hit.yaw)) return 'hit';
  const { parryable, blockable } = impactOf(world, hit);
  const parried = parryable && target.action.parryTicks > 0;
  if (!parried && !blockable) return 'hit';
  hit.guardHand = guardSideOf(world, target);
  if (isBlade) hit.guarding = 'drawn';
  else copy(hit.point, pose.arms[hit.guardHand].end);
  return parried ? 'parry' : 'block';
}

export function emitOutcome(world: World, kind: EventKind, hit: PendingHit): GameEvent {
  const event = emit(world, kind, hit.attacker, hit.target, hit.point);
  event.heavy = impactOf(world, hit).heavy;
  event.detail = hit.effect;
  event.missile = hit.missile;
  event.glancing = hit.glancing;
  event.flaw = hit.flaw;
  event.arc = hit.arc;
  event.line = hit.line;
  event.hand = hit.hand;
  if (kind === 'block' || kind === 'parry' || kind === 'clash') event.guardHand = hit.guardHand;
  event.bone = hit.bone;
  return event;
}
