// Whether the player really did what a step asks. It only reads the simulation, so a step cannot be passed by
// anything that would not work in a fight.

import type { GameEvent } from '../../sim/events.ts';
import { isResult } from '../../sim/events.ts';
import { hypot } from '../../sim/math/scalar.ts';
import { levelDistance } from '../../sim/math/vec3.ts';
import { hasGroundBelow } from '../../sim/movement/collision.ts';
import { isSteering } from '../../sim/movement/steering.ts';
import { type Arc, NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { terrainOf, type World } from '../../sim/state/world.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { PhraseWatch } from '../dojo/coach/phrase-watch.ts';
import type { Goal } from './steps.ts';

/** How a try went wrong. An `Arc` is a heavy of that arc, where another was asked for. */
export type Mistake =
  | Arc
  | 'unsteered'
  | 'missed'
  | 'tooHeavy'
  | 'notHeavy'
  | 'struck'
  | 'dodged'
  | 'parried'
  | 'blocked'
  | 'attacked'
  | 'late'
  | 'covered'
  | 'notLow'
  | 'noFeint'
  | 'notGrabbed'
  | 'slipped'
  | 'notThrown'
  | 'wide'
  | 'stillOn'
  | 'fell'
  | 'fellShort';

/** Null while there is nothing to say. */
export type GoalResult = 'met' | Mistake | null;

/** What has been seen of the try that is under way. */
export interface Evidence {
  steeredMetres: number;
  /** Whether the current move could hurt, and has hit nothing so far. */
  swinging: boolean;
  /** Whether the dummy is flying from a hit of the player's, or has been hit by their throw. */
  launched: boolean;
  /** Whether the player has jumped or dashed with no ground below. */
  leapt: boolean;
  readonly phrases: PhraseWatch;
}

export const createEvidence = (): Evidence => ({
  steeredMetres: 0,
  swinging: false,
  launched: false,
  leapt: false,
  phrases: new PhraseWatch(),
});

const ARRIVED_METRES = 1.8;
const WALK_METRES = 1.5;
/** No jump climbs back from this far below the stage, so the rest of the fall is not waited for. */
const LOST_BELOW_METRES = -4.5;

export const isLost = ({ status, position }: Fighter): boolean => status === 'out' || position.y < LOST_BELOW_METRES;

function resultBetween({ events }: World, attacker: Fighter, target: Fighter): GameEvent | null {
  for (const event of events) {
    if (event.attacker === attacker.id && event.target === target.id && isResult(event.kind)) return event;
  }
  return null;
}

/** Whether a button move has just ended without hitting anything. */
function cutAir(evidence: Evidence, { events }: World, attacker: Fighter): boolean {
  for (const { kind, attacker: id } of events) {
    if (id !== attacker.id) continue;
    if (kind === 'swing') evidence.swinging = !attacker.intent.vr;
    else if (isResult(kind)) evidence.swinging = false;
  }
  if (!evidence.swinging || attacker.status === 'move') return false;
  evidence.swinging = false;
  return true;
}

function checkWalk(evidence: Evidence, you: Fighter, dummy: Fighter): GoalResult {
  if (!you.grounded || levelDistance(you.position, dummy.position) > ARRIVED_METRES) return null;
  return evidence.steeredMetres >= WALK_METRES ? 'met' : 'unsteered';
}

/** `arc` is that of the heavy that is wanted, or null for a light. */
function checkStrike(arc: Arc | null, evidence: Evidence, world: World, you: Fighter, dummy: Fighter): GoalResult {
  if (cutAir(evidence, world, you)) return 'missed';
  const blow = resultBetween(world, you, dummy);
  if (blow?.kind !== 'hit') return null;
  if (arc === null) return blow.heavy ? 'tooHeavy' : 'met';
  if (!blow.heavy) return 'notHeavy';
  return blow.arc === arc ? 'met' : blow.arc;
}

const DEFENCES: Partial<Record<GameEvent['kind'], Mistake>> = {
  hit: 'struck',
  guardBreak: 'struck',
  evade: 'dodged',
  block: 'blocked',
  parry: 'parried',
  clash: 'attacked',
};

function checkDefence(
  wanted: Goal['kind'],
  evidence: Evidence,
  world: World,
  you: Fighter,
  dummy: Fighter,
): GoalResult {
  const whiffed = cutAir(evidence, world, dummy);
  const blow = resultBetween(world, dummy, you);
  if (blow) return blow.kind === wanted ? 'met' : (DEFENCES[blow.kind] ?? null);
  if (resultBetween(world, you, dummy)) return 'attacked';
  return whiffed ? 'dodged' : null;
}

function checkRiposte(evidence: Evidence, world: World, you: Fighter, dummy: Fighter): GoalResult {
  const blow = resultBetween(world, you, dummy);
  if (blow?.kind === 'hit' && evidence.phrases.phraseOf(blow, you) === 'riposte') return 'met';
  if (evidence.phrases.parried !== NONE) return dummy.status === 'stagger' ? null : 'late';
  const defence = checkDefence('parry', evidence, world, you, dummy);
  return defence === 'met' ? null : defence;
}

/** Against a dummy that guards. */
function checkOpening(
  wanted: 'lowLine' | 'feint',
  evidence: Evidence,
  world: World,
  you: Fighter,
  dummy: Fighter,
): GoalResult {
  if (cutAir(evidence, world, you)) return 'missed';
  const blow = resultBetween(world, you, dummy);
  if (blow?.kind !== 'hit') return blow && 'covered';
  if (wanted === 'lowLine') return blow.line === 'low' ? 'met' : 'notLow';
  return evidence.phrases.phraseOf(blow, you) === 'feint' ? 'met' : 'noFeint';
}

function checkGrab(world: World, you: Fighter, dummy: Fighter): GoalResult {
  for (const { kind, attacker, target } of world.events) {
    if (attacker !== you.id || target !== dummy.id) continue;
    if (kind === 'throw') return 'met';
    if (kind === 'shrug') return 'slipped';
  }
  return resultBetween(world, you, dummy) && 'notGrabbed';
}

/** It is done once the weapon has hit, and is back in the hand. */
function checkThrow(evidence: Evidence, world: World, you: Fighter, dummy: Fighter): GoalResult {
  const blow = resultBetween(world, you, dummy);
  if (blow?.missile === NONE) return 'notThrown';
  evidence.launched ||= blow !== null;
  if (!world.events.some(({ kind, attacker }) => kind === 'pickUp' && attacker === you.id)) return null;
  return evidence.launched ? 'met' : 'wide';
}

function checkRingOut(evidence: Evidence, world: World, you: Fighter, dummy: Fighter): GoalResult {
  for (const { kind, attacker, target } of world.events) {
    if (kind === 'ko' && target === dummy.id && attacker === you.id) return 'met';
  }
  if (cutAir(evidence, world, you)) return 'missed';
  evidence.launched ||= resultBetween(world, you, dummy)?.kind === 'hit';
  const atRest = dummy.grounded && dummy.status === 'free' && dummy.knockback.x === 0 && dummy.knockback.z === 0;
  if (!evidence.launched || !atRest) return null;
  evidence.launched = false;
  return 'stillOn';
}

function checkRecovery(evidence: Evidence, world: World, you: Fighter): GoalResult {
  if (you.grounded) return evidence.leapt ? 'met' : null;
  for (const { kind, target, point } of world.events) {
    const isLeap = target === you.id && (kind === 'airJump' || kind === 'dash');
    evidence.leapt ||= isLeap && !hasGroundBelow(terrainOf(world), point);
  }
  return null;
}

/** Call it after each tick. It changes nothing but `evidence`. */
export function check(goal: Goal, evidence: Evidence, world: World, you: Fighter, dummy: Fighter): GoalResult {
  const result = checkGoal(goal, evidence, world, you, dummy);
  evidence.phrases.observe(world, you);
  return result;
}

function checkGoal(goal: Goal, evidence: Evidence, world: World, you: Fighter, dummy: Fighter): GoalResult {
  if (isSteering(you)) evidence.steeredMetres += hypot(you.velocity.x, you.velocity.z) * TICK_SECONDS;
  if (isLost(you)) {
    if (goal.kind !== 'recover') return 'fell';
    return evidence.steeredMetres > 0 ? 'fellShort' : 'unsteered';
  }
  switch (goal.kind) {
    case 'walk':
      return checkWalk(evidence, you, dummy);
    case 'light':
      return checkStrike(null, evidence, world, you, dummy);
    case 'heavy':
      return checkStrike(goal.arc, evidence, world, you, dummy);
    case 'block':
    case 'parry':
      return checkDefence(goal.kind, evidence, world, you, dummy);
    case 'riposte':
      return checkRiposte(evidence, world, you, dummy);
    case 'lowLine':
    case 'feint':
      return checkOpening(goal.kind, evidence, world, you, dummy);
    case 'grab':
      return checkGrab(world, you, dummy);
    case 'throw':
      return checkThrow(evidence, world, you, dummy);
    case 'ringOut':
      return checkRingOut(evidence, world, you, dummy);
    case 'recover':
      return checkRecovery(evidence, world, you);
    case 'cast':
      return world.events.some(({ kind, attacker }) => kind === 'cast' && attacker === you.id) ? 'met' : null;
  }
}
