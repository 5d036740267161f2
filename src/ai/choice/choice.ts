// What to do next. Reflexes may interrupt a plan; otherwise the next is drawn by weight when the last has run out.

import { phaseOf } from '../../sim/combat/timeline.ts';
import { chance } from '../../sim/math/random.ts';
import { MAX_STAMINA } from '../../sim/state/fighter.ts';
import { moveOf } from '../../sim/state/world.ts';
import { isAttack, PLANS, type Plan } from '../mind.ts';
import { beatTicksOf, isFlurry, isFoeEager, isOutpaced, prefersHeavies } from '../senses/study.ts';
import { lightsLeftOf, moveFor, rangeOf, type Situation } from '../situation.ts';
import { canBlock, defend, isDefending } from './defence.ts';
import { drawIndex } from './draw.ts';
import { isSparing } from './leanings.ts';
import { isClosed, isFoeHelpless, isHemmedIn } from './lines.ts';
import { adopt } from './plans.ts';
import { type Weights, weigh } from './weights.ts';

export const createWeights = (): Weights => Object.fromEntries(PLANS.map((plan) => [plan, 0])) as Weights;

/** Hitstop, and the swing itself. */
const RIPOSTE_TICKS = 14;

/** How much likelier it is to think twice about a gamble than to parry. */
const PATIENCE = 1.25;

const _weights = createWeights();

function draw(situation: Situation): Plan {
  weigh(_weights, situation);
  return PLANS[
    drawIndex(
      situation.mind,
      PLANS.map((plan) => _weights[plan]),
    )
  ];
}

/** With no open line, or with lights that have been failing, it does better to wait for a parry. */
function isWorthHurrying(situation: Situation): boolean {
  const { mind } = situation;
  const { lights } = mind.habits.success;
  return !isClosed(situation, mind.line) && chance(mind, lights * lights * lights);
}

/** A foe who can still act may strike first. A real arm that stops the blow strikes while the bot recoils. */
function isWorthGambling(situation: Situation): boolean {
  const { mind, character } = situation;
  const { gambles } = mind.habits.success;
  // Only one who can parry has anything better to wait for.
  if (!chance(mind, character.temperament.parryChance * PATIENCE)) return true;
  return !(mind.foe.vr && isFoeEager(situation) && isClosed(situation, mind.line)) && chance(mind, gambles * gambles);
}

function punish(situation: Situation, timeForHeavy: boolean): void {
  const { self, mind, character, foeMetres } = situation;
  const isAble = mind.permit.held && self.hesitationTicks === 0 && foeMetres < rangeOf(situation, 'light') + 1;
  if (!isAble || isSparing(situation) || !chance(mind, character.temperament.punishChance)) return;
  const isHurried = !timeForHeavy && isOutpaced(situation);
  const wantsHeavy = !isHurried && prefersHeavies(situation) && self.stamina > MAX_STAMINA / 3;
  const isHeavy = timeForHeavy || lightsLeftOf(situation) <= 0 || wantsHeavy;
  adopt(situation, isHeavy ? 'heavy' : 'combo');
  if (isHeavy) mind.effort = 0;
  const gambles = !isFoeHelpless(situation);
  if ((isHurried && !isWorthHurrying(situation)) || (gambles && !isWorthGambling(situation))) adopt(situation, 'bait');
  else Object.assign(mind, { replies: true, gambles });
}

/** Whether a heavy that is begun after a block lands before the next blow of its foe's beat. */
const hasTimeForHeavy = (situation: Situation): boolean =>
  !isOutpaced(situation) &&
  beatTicksOf(situation) > moveFor(situation, 'vertical').startupTicks + RIPOSTE_TICKS &&
  situation.self.stamina > MAX_STAMINA / 2;

/** What it has itself brought about, by a guard, a step back or a beat, it is ready for. Other openings it has to see. */
function takeOpening(situation: Situation): void {
  const { mind, stopped } = situation;
  const { foe, plan } = mind;
  const open = foe.doing === 'open' || (foe.vr && foe.striking);
  const fresh = open && !mind.sawOpening;
  mind.sawOpening = open;
  // What looks like a real arm's miss may be its way back for the blow that is due.
  const awaitsBlow = foe.vr && isDefending(situation) && mind.anticipatedTick >= situation.tick;
  if (stopped !== 'parry' && isFlurry(situation) && canBlock(situation)) return;
  if (stopped !== 'nothing') punish(situation, stopped === 'parry' || hasTimeForHeavy(situation));
  else if (plan === 'dodge' && mind.replies && isFinished(situation)) punish(situation, true);
  else if ((plan === 'evade' && mind.planTicks <= 1) || (plan === 'beat' && isFinished(situation)))
    punish(situation, false);
  else if (fresh && !mind.replies && !awaitsBlow)
    punish(situation, foe.ticksLeft > moveFor(situation, 'thrust').startupTicks);
}

const isFinished = ({ self: { grounded, action }, mind }: Situation): boolean =>
  mind.struck && grounded && action.bufferTicks === 0 && action.slotBufferTicks === 0;

/** A permit that comes or goes ends a plan that was made for the other case, and so does being crowded. */
function isOutdated(situation: Situation): boolean {
  const { plan, permit, struck, line } = situation.mind;
  if (!isAttack(plan) || struck) return permit.held && plan === 'flank';
  const swings = plan === 'combo' || plan === 'counter' || (plan === 'heavy' && line !== 'centre');
  return !permit.held || (swings && isHemmedIn(situation));
}

function followPlan(situation: Situation): void {
  takeOpening(situation);
  if (--situation.mind.planTicks <= 0 || isFinished(situation) || isOutdated(situation))
    adopt(situation, draw(situation));
}

export function choosePlan(situation: Situation): void {
  const { self, mind } = situation;
  if (self.status === 'hitstun' || self.status === 'stagger' || !situation.aware || mind.fleeing) mind.planTicks = 0;
  if (!situation.aware || mind.fleeing) return;
  const move = moveOf(situation, self);
  if (self.status === 'free' || self.status === 'guard') {
    if (!mind.busy) followPlan(situation);
  } else if (!move || phaseOf(move, self.action.ticks) !== 'recovery' || self.action.queuedLights > 0) {
    return;
  }
  defend(situation);
}
