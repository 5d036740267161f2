// A sighting arrives after a reaction time, and when no more follow it fades to a last known position.

import { addScaled, levelDistance, yawTowards } from '../../sim/math/vec3.ts';
import { NONE } from '../../sim/specs.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { readGlimpse, sightingCodec } from '../mind.ts';
import type { Situation } from '../situation.ts';
import { followCourse, isChasing, predictCourse } from './course.ts';
import { followOrbit, isCircled, predictOrbit } from './orbit.ts';
import { study } from './study.ts';

/** Out of sight this long, a foe is searched for rather than fought, and after this long it is forgotten. */
export const FIGHTING_MEMORY_TICKS = 45;
export const MEMORY_TICKS = 600;
/** People do not carry on as they were, so only this much of the reaction time is made up for, */
const LEAD_FRACTION = 0.5;
/** and one who has vanished is taken to go on for no longer than this. */
const MAX_GUESS_TICKS = 20;
/** A runner is fought where they will be when a blow that is begun now arrives. */
export const BLOW_TICKS = 21;

const _arrived = sightingCodec.create();

export function remember(situation: Situation): void {
  const { self, mind, character, tick, foeAt } = situation;
  const { foe } = mind;
  const { reactionTicks } = character.temperament;
  readGlimpse(_arrived, situation, tick - reactionTicks);
  if (_arrived.doing !== 'down' && _arrived.id === mind.spared) mind.spared = NONE;
  if (_arrived.id === NONE || _arrived.id === mind.spared) {
    mind.unseenTicks = Math.min(MEMORY_TICKS, mind.unseenTicks + 1);
  } else {
    followCourse(situation, _arrived);
    followOrbit(situation, _arrived);
    sightingCodec.copy(foe, _arrived);
    foe.ticksLeft -= reactionTicks;
    mind.unseenTicks = 0;
    study(situation);
  }

  mind.fallenTicks = foe.id !== NONE && foe.doing === 'down' ? mind.fallenTicks + 1 : 0;
  const done = character.strikesFallenTicks >= 0 && mind.fallenTicks > character.strikesFallenTicks;
  if (done) mind.spared = foe.id;
  if (done || foe.doing === 'gone' || mind.unseenTicks === MEMORY_TICKS) foe.id = NONE;

  const guessTicks = LEAD_FRACTION * reactionTicks + Math.min(MAX_GUESS_TICKS, mind.unseenTicks);
  addScaled(foeAt, foe.position, foe.velocity, guessTicks * TICK_SECONDS).y = foe.position.y;
  situation.aware = foe.id !== NONE && mind.unseenTicks < FIGHTING_MEMORY_TICKS;
  if (situation.aware && isChasing(situation)) predictCourse(foeAt, situation, BLOW_TICKS);
  else if (situation.aware && isCircled(situation)) predictOrbit(foeAt, situation);
  situation.foeMetres = levelDistance(self.position, foeAt);
  situation.foeYaw = yawTowards(self.position, foeAt);
}
