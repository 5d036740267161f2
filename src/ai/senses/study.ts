// Learns a foe's habits from the sightings as they arrive, and says what to expect.
import { clamp } from '../../sim/math/scalar.ts';
import { LINES, type Line } from '../../sim/specs.ts';
import { countBlow, habitsShape } from '../habits.ts';
import type { Sighting } from '../mind.ts';
import type { Situation } from '../situation.ts';

/** An outstretched arm, half a body and a step. */
const BEYOND_REACH_METRES = 1.2;
/** A blow that sets off this soon after the two came into range was drawn by that. */
const DRAWN_TICKS = 24;
/** A foe who lets this long go by in range is not so eager after all. */
const PATIENT_TICKS = 100;
const PATIENT_FRACTION = 0.3;
const MAX_FLIGHT_TICKS = 12;

/** From how far its foe can strike. */
export const dangerMetresOf = ({ reachMetres }: Sighting): number => reachMetres + BEYOND_REACH_METRES;

/** Call it when a sighting has just arrived. */
export function study({ mind, character, tick }: Situation): void {
  const { foe } = mind;
  const { learning, reactionTicks } = character.temperament;
  if (learning === 0) return;
  if (mind.habits.of !== foe.id) mind.habits = { ...habitsShape.create(), of: foe.id };
  const { habits } = mind;
  const seenTick = tick - reactionTicks;
  const isNear = foe.metres < dangerMetresOf(foe);
  habits.nearTicks = isNear ? habits.nearTicks + 1 : 0;
  if (isNear && foe.doing !== 'open' && foe.doing !== 'reeling' && ++habits.quietTicks % PATIENT_TICKS === 0)
    habits.eagerness *= PATIENT_FRACTION;
  if (!foe.striking || foe.attack === habits.attack) return;
  habits.attack = foe.attack;
  countBlow(habits, foe.line, seenTick, habits.nearTicks < DRAWN_TICKS);
  const flightTicks = mind.jarredTick - seenTick;
  if (flightTicks === clamp(flightTicks, 0, MAX_FLIGHT_TICKS)) habits.flightTicks = flightTicks;
}

const believes = ({ character }: Situation, evidence: number): boolean =>
  evidence * character.temperament.learning >= 1;

/** How long until the next blow on its foe's beat lands. It is less than 0 if there is no beat, or that has gone by. */
export function ticksUntilBeat(situation: Situation): number {
  const { gaps, blowTick, flightTicks } = situation.mind.habits;
  return believes(situation, gaps.evidence) ? blowTick + gaps.next + flightTicks - situation.tick : -1;
}

/** Whether its foe strikes at whoever is in range. That matters only of a real arm, whose blows come too fast to be seen. */
export const isFoeEager = (situation: Situation): boolean =>
  situation.mind.foe.vr && believes(situation, situation.mind.habits.eagerness);

/** The line of the blow that it sees wound up, or else of the one that habit suggests. */
export function expectedLineOf(situation: Situation): Line {
  const { foe, habits } = situation.mind;
  const isPlain = foe.doing === 'attacking' && !foe.vr;
  return !isPlain && believes(situation, habits.lines.evidence) ? LINES[habits.lines.next] : foe.line;
}
