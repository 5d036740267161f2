// Learns a foe's habits from the sightings as they arrive, and says what to expect.
import { clamp } from '../../sim/math/scalar.ts';
import { addScaled, dot, normalize, subtract, vec3 } from '../../sim/math/vec3.ts';
import { LINES, type Line, NONE } from '../../sim/specs.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { countBlow, habitsShape } from '../habits.ts';
import type { Sighting } from '../mind.ts';
import type { Situation } from '../situation.ts';
import { bitOf } from './cover.ts';

/** An outstretched arm, half a body and a step. */
const BEYOND_REACH_METRES = 1.2;
/** Two who near each other at this speed are closing. */
const CLOSING_SPEED = 1;
/** A foe who lets this long go by in range is not so eager after all. */
const PATIENT_TICKS = 100;
const PATIENT_FRACTION = 0.3;
const MAX_FLIGHT_TICKS = 12;

const _apart = vec3();
const _way = vec3();

/** From how far its foe can strike. */
export const dangerMetresOf = ({ reachMetres }: Sighting): number => reachMetres + BEYOND_REACH_METRES;

/** Works out when the two will have closed to the distance from which its foe likes to strike. */
function watchMeasure(situation: Situation): void {
  const { self, mind, character, tick } = situation;
  const { habits, foe } = mind;
  if (!believes(situation, habits.measures.evidence)) return;
  addScaled(_apart, foe.position, foe.velocity, character.temperament.reactionTicks * TICK_SECONDS);
  subtract(_apart, self.position, _apart).y = 0;
  // Someone who was last seen running in may by now seem to have run past.
  const metres = dot(_apart, normalize(_way, subtract(_way, self.position, foe.position))) - habits.measures.next / 100;
  const speed = dot(foe.velocity, _way) - dot(self.velocity, _way);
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
  if (isNear && foe.doing !== 'open' && foe.doing !== 'reeling' && ++habits.quietTicks % PATIENT_TICKS === 0)
    habits.eagerness *= PATIENT_FRACTION;
  if (!foe.striking || foe.attack === habits.attack) return;
  habits.attack = foe.attack;
  countBlow(habits, foe.line, seenTick, isClosing ? foe.metres : null);
  const flightTicks = mind.jarredTick - seenTick;
  if (flightTicks === clamp(flightTicks, 0, MAX_FLIGHT_TICKS)) habits.flightTicks = flightTicks;
}

/** Learns from what its own arms feel: what a block cost, and whether its own blow was stopped or landed. */
export function feelSteel({ self, mind: { habits, tally }, content, stopped }: Situation): void {
  if (stopped === 'block') habits.blockStamina = tally.stamina - self.stamina;
  if (tally.move !== NONE) {
    const bit = bitOf(content.moves[tally.move].line);
    if (self.status === 'stagger') habits.stoppedLines |= bit;
    else if (self.score.hits > tally.hits) habits.stoppedLines &= ~bit;
  }
  tally.stamina = self.stamina;
  tally.move = self.action.move;
}

const believes = ({ character }: Situation, evidence: number): boolean =>
  evidence * character.temperament.learning >= 1;

/** The gap that it expects between its foe's last blow and the next, or 0. */
export function beatTicksOf(situation: Situation): number {
  const { gaps } = situation.mind.habits;
  return believes(situation, gaps.evidence) ? gaps.next : 0;
}

/** How long until the blow that habit foretells would land, by the beat or by the distance. It is less than 0 if none is. */
export function ticksUntilBlow(situation: Situation): number {
  const { blowTick, flightTicks, drawnTick } = situation.mind.habits;
  return Math.max(blowTick + beatTicksOf(situation) + flightTicks, drawnTick) - situation.tick;
}

/** Whether its foe strikes at whoever is in range. */
export const isFoeEager = (situation: Situation): boolean => believes(situation, situation.mind.habits.eagerness);

/** The line of the blow that it sees wound up, or else of the one that habit suggests. */
export function expectedLineOf(situation: Situation): Line {
  const { foe, habits } = situation.mind;
  const isPlain = foe.doing === 'attacking' && !foe.vr;
  return !isPlain && believes(situation, habits.lines.evidence) ? LINES[habits.lines.next] : foe.line;
}
