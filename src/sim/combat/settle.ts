// The one path that every hit takes: request, defence, armour, damage, knockback, and one event with the result.

import { ward } from '../abilities/warding.ts';
import { type EventKind, emit, type GameEvent } from '../events.ts';
import { empty } from '../lists.ts';
import { copy } from '../math/vec3.ts';
import { poseReader } from '../pose/history.ts';
import { NONE } from '../specs.ts';
import { type Fighter, isInArena, isInvulnerable } from '../state/fighter.ts';
import { type PendingHit, specOf, type World } from '../state/world.ts';
import { markMet } from './attack.ts';
import type { Blow } from './blow.ts';
import { rawDamageOf } from './damage.ts';
import { guardSideOf, guardsAgainst } from './guard.ts';
import { hitstop, hitstopOf } from './knockback.ts';
import { block, clash, parry } from './outcomes.ts';
import { dropHit, findHit, impactOf, isRemote } from './pending.ts';
import { seenTickOf } from './sight.ts';
import { wound } from './wound.ts';

const armsAt = poseReader('arms');

const OUTCOMES = { hit: wound, block, parry, clash, evade: null } as const;
type Verdict = keyof typeof OUTCOMES;

const due: PendingHit[] = [];
const verdicts: Verdict[] = [];

/** A hit waits until its target has seen the moment that it arrived. Without lag, that is at once. */
const isDue = (world: World, hit: PendingHit): boolean => seenTickOf(world, world.fighters[hit.target]) >= hit.tick;

export function settleHits(world: World): void {
  if (world.pendingHits.length === 0) return;
  for (const hit of [...world.pendingHits]) {
    if (!isInArena(world.fighters[hit.target])) dropHit(world, hit);
    else if (hit.counterAttack !== 0 && world.pendingHits.includes(hit)) cancelCounter(world, hit);
  }

  // All verdicts come before any outcome, so that a trade is a trade whoever is first in memory.
  empty(due);
  empty(verdicts);
  for (const hit of world.pendingHits) {
    if (isDue(world, hit) && isFirstForTarget(world, hit)) due.push(hit);
    else if (hit.tick === world.tick && !isDue(world, hit)) spark(world, hit);
  }
  for (const hit of due) verdicts.push(defend(world, hit, world.fighters[hit.target]));

  for (let i = 0; i < due.length; i++) {
    const hit = due[i];
    const blow: Blow = {
      hit,
      attacker: world.fighters[hit.attacker],
      target: world.fighters[hit.target],
      impact: impactOf(world, hit),
      event: tell(world, verdicts[i], hit),
    };
    // What a parry sends back has the force of whoever sends it.
    if (verdicts[i] !== 'parry') hit.power *= specOf(world, blow.attacker).enemy?.power ?? 1;
    OUTCOMES[verdicts[i]]?.(world, blow);
    dropHit(world, hit);
  }
}

/** A blade bites at once for whoever swung it, even while the verdict is on its way. */
export function spark(world: World, hit: PendingHit): void {
  const event = tell(world, 'contact', hit);
  if (hit.answer !== 'none') event.guardHand = hit.guardHand;
  else if (!isRemote(world, hit)) hitstop(world.fighters[hit.attacker], hitstopOf(rawDamageOf(world, hit)));
}

/** A stroke that parried or clashed has met its opponent, and makes no request of its own. */
function cancelCounter(world: World, hit: PendingHit): void {
  const counter = findHit(world, hit.counterAttack, hit.attacker);
  if (counter) dropHit(world, counter);
  markMet(world.fighters[hit.attacker], hit.counterAttack);
}

/** A target takes one hit a tick: the one that arrived first. The others wait for the ticks that follow. */
function isFirstForTarget(world: World, hit: PendingHit): boolean {
  for (const other of world.pendingHits) {
    if (other !== hit && other.target === hit.target && isDue(world, other) && precedes(world, other, hit))
      return false;
  }
  return true;
}

/** Ties go to the harder blow, then by direction. Only for twin blows from one spot does the attack's number decide. */
function precedes(world: World, a: PendingHit, b: PendingHit): boolean {
  const harder = impactOf(world, b).damage * b.power - impactOf(world, a).damage * a.power;
  return (a.tick - b.tick || a.moment - b.moment || harder || a.yaw - b.yaw || a.attack - b.attack) < 0;
}

function defend(world: World, hit: PendingHit, target: Fighter): Verdict {
  if (hit.answer !== 'none') return hit.answer;
  if (isInvulnerable(target)) return 'evade';
  if (hit.effect !== NONE && target.intent.vr) return ward(world, hit, target);
  if (!guardsAgainst(target, hit.yaw)) return 'hit';
  const { parryable, blockable } = impactOf(world, hit);
  const parried = parryable && target.action.parryTicks > 0;
  if (!parried && !blockable) return 'hit';
  hit.guardHand = guardSideOf(world, target);
  copy(hit.point, armsAt(world.poses, target.id, world.tick).arms[hit.guardHand].end);
  return parried ? 'parry' : 'block';
}

function tell(world: World, kind: EventKind, hit: PendingHit): GameEvent {
  const event = emit(world, kind, hit.attacker, hit.target, hit.point);
  event.heavy = impactOf(world, hit).heavy;
  event.detail = hit.effect;
  event.glancing = hit.glancing;
  event.arc = hit.arc;
  event.hand = hit.hand;
  if (kind === 'block' || kind === 'parry' || kind === 'clash') event.guardHand = hit.guardHand;
  event.bone = hit.bone;
  return event;
}
