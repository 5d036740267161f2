// Learns a foe's habits from the sightings as they arrive, and says what to expect.
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { dot, heading, vec3 } from '../../sim/math/vec3.ts';
import { LINES, type Line, type MoveSpec, NONE } from '../../sim/specs.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { guardChanceOf } from '../choice/leanings.ts';
import { countBlow, countLine, habitsShape } from '../habits.ts';
import type { Sighting } from '../mind.ts';
import type { Situation } from '../situation.ts';
import { oncomingSpeedOf, presentMetresOf } from './course.ts';
import { bitOf } from './cover.ts';

/** An outstretched arm, half a body and a step. */
const BEYOND_REACH_METRES = 1.2;
/** Two who near each other at this speed are closing. */
const CLOSING_SPEED = 1;
/** A foe who lets this long go by in range is not so eager after all. */
const PATIENT_TICKS = 100;
const PATIENT_FRACTION = 0.3;
const SUCCESS_RATE = 0.25;
const FORGIVING_RATE = 0.05;
const ANSWERS = ['lights', 'heavies', 'lows', 'gambles', 'parries', 'guards'] as const;
const MAX_FLIGHT_TICKS = 12;
/** Blows that reach it closer together than `least` are one blow. It allows `easing` longer for the next after each that was slower. */
const TEMPO_TICKS = { least: 20, easing: 3 } as const;
/** A riposte that is blocked leaves it open for about this long after the blow that it answered. */
const FAILED_RIPOSTE_TICKS = 58;
/** Between blows that come sooner than this, even a riposte that lands is often a trade. */
const FLURRY_TICKS = 42;

/** The heights between which a guard is at its best. */
const COVER_METRES = { standingFrom: 0.8, crouchingTo: 0.9 } as const;

const _way = vec3();

/** From how far its foe can strike. */
export const dangerMetresOf = ({ reachMetres }: Sighting): number => reachMetres + BEYOND_REACH_METRES;

/** Works out when the two will have closed to the distance from which its foe likes to strike. */
function watchMeasure(situation: Situation): void {
  const { self, mind, tick } = situation;
  const { habits } = mind;
  if (!believes(situation, habits.measures.evidence)) return;
  const metres = presentMetresOf(situation) - habits.measures.next / 100;
  const speed = oncomingSpeedOf(situation) + dot(self.velocity, heading(_way, situation.foeYaw));
  if (metres > 0)
    habits.drawnTick =
      speed > CLOSING_SPEED ? tick + Math.round(metres / speed / TICK_SECONDS) + habits.flightTicks : 0;
}

/** Call it when a sighting has just arrived. */
export function study(situation: Situation): void {
  const { mind, character, tick } = situation;
  const { foe } = mind;
  const { learning, reactionTicks } = character.temperament;
  if (learning === 0) return;
  if (mind.habits.of !== foe.id) mind.habits = { ...habitsShape.create(), of: foe.id };
  const { habits } = mind;
  const seenTick = tick - reactionTicks;
  const isNear = foe.metres < dangerMetresOf(foe);
  const isClosing = habits.metres - foe.metres > CLOSING_SPEED * TICK_SECONDS;
  habits.metres = foe.metres;
  watchMeasure(situation);
  const couldStrike = situation.active && isNear && foe.doing !== 'open' && foe.doing !== 'reeling';
  if (couldStrike && ++habits.quietTicks % PATIENT_TICKS === 0) habits.eagerness *= PATIENT_FRACTION;
  // A real arm's line is not plain until the blow is well on its way.
  if (!foe.striking || foe.attack !== habits.attack) countLine(habits);
  if (foe.striking) habits.line = LINES.indexOf(foe.line);
  if (!foe.striking || foe.attack === habits.attack) return;
  habits.attack = foe.attack;
  countBlow(habits, seenTick, isClosing ? foe.metres : null);
  const flightTicks = mind.jarredTick - seenTick;
  if (flightTicks === clamp(flightTicks, 0, MAX_FLIGHT_TICKS)) habits.flightTicks = flightTicks;
}

function judgeOwnBlow({ self, mode, mind }: Situation, { line, heavy }: MoveSpec): void {
  const { foe, habits, tally, gambles } = mind;
  const hasLanded = self.score.hits > tally.hits;
  if (self.status === 'stagger') habits.stoppedLines |= bitOf(line);
  else if (hasLanded) habits.stoppedLines &= ~bitOf(line);
  // Where one touch scores, being stopped by a real arm is as bad as being struck.
  const hasFailed = self.status === 'hitstun' || (self.status === 'stagger' && mode.race !== undefined && foe.vr);
  if (!hasLanded && !hasFailed) return;
  const { success } = habits;
  const tried = heavy ? 'heavies' : 'lights';
  success[tried] = lerp(success[tried], Number(hasLanded), SUCCESS_RATE);
  if (gambles) success.gambles = lerp(success.gambles, Number(hasLanded), 2 * SUCCESS_RATE);
  if (line === 'low') success.lows = lerp(success.lows, Number(hasLanded), 2 * SUCCESS_RATE);
  // Failures fade, so that everything is tried again.
  for (const each of ANSWERS) success[each] = lerp(success[each], 1, FORGIVING_RATE);
}

/** Whether its lights have been cut short more than its heavies, which a real arm's lights cannot interrupt. */
export const prefersHeavies = ({ mind: { foe, habits } }: Situation): boolean =>
  foe.vr && habits.success.heavies > habits.success.lights + SUCCESS_RATE / 2;

/** Whether its foe strikes again so soon that a riposte which failed would cost it a touch. */
export const isOutpaced = ({ mode, mind: { foe, habits } }: Situation): boolean =>
  mode.race !== undefined && foe.vr && habits.quickestTicks < FAILED_RIPOSTE_TICKS;

/** Whether a real arm keeps up so quick a beat that only a parry makes an opening in it. */
export function isFlurry(situation: Situation): boolean {
  const beatTicks = beatTicksOf(situation);
  return situation.mind.foe.vr && beatTicks > 0 && beatTicks < FLURRY_TICKS && !isFoeHarmless(situation);
}

function feelTempo({ self, mind: { habits, tally, jarredTick }, stopped, tick }: Situation): void {
  const isReached = stopped !== 'nothing' || self.score.damageTaken > tally.damageTaken;
  if (isReached && tick - jarredTick > TEMPO_TICKS.least)
    habits.quickestTicks = Math.min(tick - jarredTick, habits.quickestTicks + TEMPO_TICKS.easing);
}

/** A real arm can also get round a guard at the right height, so it goes by where it was hit. */
function wasAtWrongHeight(situation: Situation): boolean {
  const { self, mind, character } = situation;
  if (!mind.foe.vr || character.temperament.learning === 0) return false;
  return shouldDuck(situation)
    ? self.woundMetres > COVER_METRES.crouchingTo
    : self.woundMetres < COVER_METRES.standingFrom;
}

/** Learns from what its own arms feel: what a block cost, whether its guard was at the wrong height, and whether its own blow was stopped or landed. */
export function feelSteel(situation: Situation): void {
  const { self, mind, content, stopped } = situation;
  const { habits, tally } = mind;
  const isGotRound = tally.guarded && self.status === 'hitstun' && mind.foe.vr && isFoeEager(situation);
  if (tally.guarded && self.status === 'hitstun' && wasAtWrongHeight(situation))
    habits.ducks ^= bitOf(expectedLineOf(situation));
  if (mind.parries && (isGotRound || stopped !== 'nothing'))
    habits.success.parries = lerp(habits.success.parries, Number(!isGotRound), SUCCESS_RATE);
  if (isGotRound || stopped !== 'nothing')
    habits.success.guards = lerp(habits.success.guards, Number(!isGotRound), SUCCESS_RATE);
  if (tally.guarded && self.status === 'stagger') habits.blockStamina = Math.max(habits.blockStamina, tally.stamina);
  else if (stopped === 'block') habits.blockStamina = tally.stamina - self.stamina;
  feelTempo(situation);
  if (tally.move !== NONE) judgeOwnBlow(situation, content.moves[tally.move]);
  tally.guarded = self.status === 'guard';
  tally.stamina = self.stamina;
  tally.move = self.action.move;
}

const believes = ({ character }: Situation, evidence: number): boolean =>
  evidence * character.temperament.learning >= 1;

/** Whether the blow that it expects would not score. A real arm's wind-up tells too little of its line to go by. */
export function isFoeHarmless(situation: Situation): boolean {
  const { foe, habits } = situation.mind;
  const isSeen = !foe.vr && foe.doing === 'attacking';
  const line = isSeen ? foe.line : LINES[habits.lines.next];
  return (situation.foeDeadLines & bitOf(line)) !== 0 && (isSeen || believes(situation, habits.lines.evidence));
}

/** The gap that it expects between its foe's last blow and the next, or 0. */
export function beatTicksOf(situation: Situation): number {
  const { gaps } = situation.mind.habits;
  return believes(situation, gaps.evidence) ? gaps.next : 0;
}

/** How long until the blow that habit foretells would land, by the beat or by the distance. It is less than 0 if none is. */
export function ticksUntilBlow(situation: Situation): number {
  const { blowTick, flightTicks, drawnTick } = situation.mind.habits;
  if (isFoeHarmless(situation)) return -1;
  return Math.max(blowTick + beatTicksOf(situation) + flightTicks, drawnTick) - situation.tick;
}

/** Whether it takes its foe to strike at whoever is in range. One that seldom guards never does, and so stays easy to hit. */
export const isFoeEager = (situation: Situation): boolean =>
  !isFoeHarmless(situation) && believes(situation, situation.mind.habits.eagerness * guardChanceOf(situation));

/** Whether to meet the next blow crouching. */
export const shouldDuck = (situation: Situation): boolean =>
  ((situation.mind.habits.ducks ^ bitOf('low')) & bitOf(expectedLineOf(situation))) !== 0;

/** The line of the keyed blow that it sees wound up, or else of the one that habit suggests. */
export function expectedLineOf(situation: Situation): Line {
  const { foe, habits } = situation.mind;
  const isShown = !foe.vr && foe.doing === 'attacking';
  // By the time that a real arm's blow is seen it is over, and says nothing of the next.
  const goesByHabit = (foe.vr && foe.striking) || (!isShown && believes(situation, habits.lines.evidence));
  return goesByHabit ? LINES[habits.lines.next] : foe.line;
}
