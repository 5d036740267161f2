// Which line to attack in, and which to show first.
import { chance } from '../../sim/math/random.ts';
import { STRIKING_METRES } from '../../sim/movement/crowding.ts';
import { LINES, type Line } from '../../sim/specs.ts';
import { oncomingSpeedOf } from '../senses/course.ts';
import { bitOf } from '../senses/cover.ts';
import { haftMetresOf, heavyFor, type Situation } from '../situation.ts';
import { drawIndex } from './draw.ts';

/** A cut at the shins does little harm, so it is for when the rest is closed. */
const LOW_FRACTION = 0.15;
/** What a closed line is worth to a bot with the best eye for openings. */
const CLOSED_FRACTION = 0.01;
const DUCKING_FRACTION = 0.95;
/** An opening that lasts longer than this is still there when a heavy lands. */
const HELPLESS_TICKS = 28;
/** How far beyond the haft a long weapon needs its target to be. */
const HEMMED_METRES = 0.35;
/** A haft does not stop on legs, so the head of a low cut passes behind whoever is less than this beyond it. */
const SHINS_METRES = 0.8;

export const isFoeHelpless = ({ mind: { foe }, stopped }: Situation): boolean =>
  stopped === 'parry' || (foe.doing === 'open' && foe.ticksLeft > HELPLESS_TICKS);

/** A real arm covers more than can be told by looking, so a line in which it has just stopped a blow counts as closed too. */
export function closedLinesOf(situation: Situation): number {
  const { foe, habits } = situation.mind;
  if (isFoeHelpless(situation)) return 0;
  return foe.cover | (foe.vr && habits.of === foe.id ? habits.stoppedLines & ~bitOf('low') : 0);
}

export const isClosed = (situation: Situation, line: Line): boolean => (closedLinesOf(situation) & bitOf(line)) !== 0;

const isDead = ({ deadLines }: Situation, line: Line): boolean => (deadLines & bitOf(line)) !== 0;

/** Whether a headset is, or is coming, so far inside a long weapon's reach that any swing of it would be wound up out of view. */
export function isHemmedIn(situation: Situation): boolean {
  const { mind, foeMetres } = situation;
  if (!mind.foe.vr) return false;
  // Someone who has just struck has stopped where they meant to.
  const isComing = !mind.replies && situation.stopped === 'nothing' && oncomingSpeedOf(situation) > 1;
  const metres = isComing ? Math.min(foeMetres, STRIKING_METRES) : foeMetres;
  return metres < haftMetresOf(situation) + HEMMED_METRES;
}

/** Only a real arm can walk in under a blow as it strikes. */
function canReachShins(situation: Situation): boolean {
  const haftMetres = haftMetresOf(situation);
  return !situation.mind.foe.vr || haftMetres <= 0 || situation.foeMetres > haftMetres + SHINS_METRES;
}

/** How well a heavy suits what the opponent is doing, going by what that move is good for. */
function aptness(situation: Situation, line: Line, closed: number): number {
  const { mind, character } = situation;
  const { carries, spike, guardDamage, pierce } = heavyFor(situation, line);
  const plain = (mind.foe.airborne && spike > 0 ? 2 : carries ? 0.8 : 1) * (line === 'low' ? LOW_FRACTION : 1);
  if (isDead(situation, line)) return 0;
  if ((line !== 'centre' && isHemmedIn(situation)) || (line === 'low' && !canReachShins(situation))) return 0;
  if ((closed & bitOf(line)) === 0) return plain;
  return plain * (guardDamage + 2 * pierce) * Math.max(CLOSED_FRACTION, 1 - character.temperament.punishChance);
}

export function drawLine(situation: Situation, closed = closedLinesOf(situation)): Line {
  const weights = LINES.map((line) => aptness(situation, line, closed));
  return LINES[drawIndex(situation.mind, weights)];
}

/** A light has one line standing and another crouching. */
export function drawLightLine(situation: Situation, standing: Line): Line {
  const { mind, character } = situation;
  if (isDead(situation, standing)) return 'low';
  const ducks =
    isClosed(situation, standing) &&
    !isClosed(situation, 'low') &&
    !isDead(situation, 'low') &&
    canReachShins(situation);
  const { lows } = mind.habits.success;
  const trust = mind.foe.vr ? lows * lows : 1;
  return ducks && chance(mind, character.temperament.punishChance * DUCKING_FRACTION * trust) ? 'low' : standing;
}
