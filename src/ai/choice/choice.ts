// What to do next. Reflexes may interrupt a plan; otherwise the next is drawn by weight when the last has run out.

import { CHARGE_TICKS } from '../../sim/combat/charge.ts';
import { PARRY_TICKS } from '../../sim/combat/guard.ts';
import { between, chance, nextRandom } from '../../sim/math/random.ts';
import { within } from '../../sim/math/scalar.ts';
import { isAttack, PLANS, type Plan } from '../mind.ts';
import { recklessnessOf } from '../morale.ts';
import { BEYOND_WEAPON_METRES, moveFor, rangeOf, type Situation } from '../situation.ts';
import { dodgeChanceOf, guardChanceOf } from './leanings.ts';
import { type Weights, weigh } from './weights.ts';

/** How long each plan that is no attack is followed, from shortest to longest. An attack that has begun is seen through. */
const PLAN_TICKS: Readonly<Partial<Record<Plan, readonly [number, number]>>> = {
  circle: [20, 55],
  flank: [30, 60],
  retreat: [20, 45],
  guard: [30, 55],
  dodge: [16, 16],
  help: [100, 140],
};
const ATTACK_TICKS = [90, 90] as const;

const CHARGE_CHANCE = 0.2;
/** An attack from this far beyond its reach is still taken seriously, since it may lunge. */
const WARY_METRES = 1.15;
/** A guard is held this long past the blow that it was raised for. */
const GUARD_AFTER_TICKS = 14;

/** A dodge sets off this long before the blow, so that it lasts through it. */
const DODGE_LEAD_TICKS = 6;
const FULL_COMBO = 3;

export const createWeights = (): Weights => Object.fromEntries(PLANS.map((plan) => [plan, 0])) as Weights;

function comboLengthOf({ mind, character }: Situation): number {
  const { temperament, openness } = character;
  if (chance(mind, temperament.punishChance * 2 * openness)) return FULL_COMBO;
  return Math.min(FULL_COMBO, 1 + Math.floor(between(mind, 0, FULL_COMBO * (0.5 + openness))));
}

function adopt(situation: Situation, plan: Plan): void {
  const { mind } = situation;
  mind.plan = plan;
  mind.planTicks = Math.round(within(PLAN_TICKS[plan] ?? ATTACK_TICKS, nextRandom(mind)));
  mind.waitTicks = 0;
  mind.struck = false;
  mind.parries = false;
  mind.turning = chance(mind, 0.5) ? 1 : -1;
  mind.rangeError = Math.round(between(mind, -100, 100));
  if (plan === 'combo') mind.effort = comboLengthOf(situation);
  else mind.effort = chance(mind, CHARGE_CHANCE) ? CHARGE_TICKS + Math.floor(between(mind, 0, CHARGE_TICKS)) : 0;
}

const _weights = createWeights();

function draw(situation: Situation): Plan {
  weigh(_weights, situation);
  let total = 0;
  for (const plan of PLANS) total += _weights[plan];
  let roll = nextRandom(situation.mind) * total;
  for (const plan of PLANS) {
    roll -= _weights[plan];
    if (roll < 0) return plan;
  }
  return 'circle';
}

/** Each attack that the bot sees coming gets one decision. */
function answerThreat(situation: Situation): void {
  const { mind, character, foeMetres } = situation;
  const { foe } = mind;
  const threatening = foe.doing === 'attacking' && foeMetres < foe.reachMetres + BEYOND_WEAPON_METRES + WARY_METRES;
  if (!threatening || foe.attack + 1 === mind.answered || foe.ticksLeft < 1) return;
  mind.answered = foe.attack + 1;
  const parries = chance(mind, character.temperament.parryChance * (1 - recklessnessOf(situation)));
  // A guard raised at the last moment would be a parry, which takes more skill than a block.
  const blocks = foe.ticksLeft > PARRY_TICKS && chance(mind, guardChanceOf(situation));
  if ((parries || blocks) && !foe.unblockable) {
    adopt(situation, 'guard');
    mind.parries = parries;
    mind.waitTicks = parries ? Math.max(0, foe.ticksLeft - PARRY_TICKS / 2) : 0;
    mind.planTicks = foe.ticksLeft + GUARD_AFTER_TICKS;
  } else if (parries || blocks || chance(mind, dodgeChanceOf(situation))) {
    adopt(situation, 'dodge');
    mind.waitTicks = Math.max(0, foe.ticksLeft - DODGE_LEAD_TICKS);
    mind.planTicks += mind.waitTicks;
  }
}

function takeOpening(situation: Situation): void {
  const { mind, character, foeMetres } = situation;
  const open = mind.foe.doing === 'open';
  const fresh = open && !mind.sawOpening;
  mind.sawOpening = open;
  if (!fresh || !mind.permit.held || foeMetres > rangeOf(situation, 'light') + 1) return;
  if (!chance(mind, character.temperament.punishChance)) return;
  const timeForHeavy =
    mind.foe.ticksLeft > moveFor(situation, 'thrust').startupTicks && foeMetres < rangeOf(situation, 'thrust') + 1;
  adopt(situation, timeForHeavy ? 'thrust' : 'combo');
  if (timeForHeavy) mind.effort = 0;
}

/** A permit that comes or goes ends a plan that was made for the other case. */
const isOutdated = ({ mind: { plan, permit, struck } }: Situation): boolean =>
  permit.held ? plan === 'flank' : isAttack(plan) && !struck;

export function choosePlan(situation: Situation): void {
  const { self, mind } = situation;
  if (self.status === 'hitstun' || self.status === 'stagger' || !situation.aware || mind.fleeing) mind.planTicks = 0;
  if (!situation.aware || mind.fleeing || mind.busy || (self.status !== 'free' && self.status !== 'guard')) return;
  const finished = mind.struck && self.grounded && self.action.bufferTicks === 0 && self.action.slotBufferTicks === 0;
  if (--mind.planTicks <= 0 || finished || isOutdated(situation)) adopt(situation, draw(situation));
  if (self.hesitationTicks === 0) takeOpening(situation);
  answerThreat(situation);
}
