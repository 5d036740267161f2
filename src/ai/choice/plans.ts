// Taking up a plan: how long it lasts, and the details that are drawn with it.
import { CHARGE_TICKS } from '../../sim/combat/charge.ts';
import { between, chance, nextRandom } from '../../sim/math/random.ts';
import { within } from '../../sim/math/scalar.ts';
import type { Plan } from '../mind.ts';
import { bitOf } from '../senses/cover.ts';
import { lightsLeftOf, moveFor, type Situation } from '../situation.ts';
import { drawLightLine, drawLine } from './lines.ts';

/** How long each plan that is no attack is followed, from shortest to longest. An attack that has begun is seen through. */
const PLAN_TICKS: Readonly<Partial<Record<Plan, readonly [number, number]>>> = {
  circle: [20, 55],
  flank: [30, 60],
  retreat: [20, 45],
  guard: [30, 55],
  bait: [20, 40],
  dodge: [16, 16],
  help: [100, 140],
};
const ATTACK_TICKS = [90, 90] as const;

const CHARGE_CHANCE = 0.2;
const FULL_COMBO = 3;
/** A feint is shown for long enough to be seen and answered. */
const FEINT_TICKS = [18, 28] as const;

function comboLengthOf({ mind, character }: Situation): number {
  const { temperament, openness } = character;
  if (chance(mind, temperament.punishChance * 2 * openness)) return FULL_COMBO;
  return Math.min(FULL_COMBO, 1 + Math.floor(between(mind, 0, FULL_COMBO * (0.5 + openness))));
}

export function adopt(situation: Situation, plan: Plan): void {
  const { mind } = situation;
  mind.plan = plan;
  mind.planTicks = Math.round(within(PLAN_TICKS[plan] ?? ATTACK_TICKS, nextRandom(mind)));
  mind.waitTicks = 0;
  mind.struck = false;
  mind.parries = false;
  mind.replies = false;
  mind.gambles = false;
  mind.turning = chance(mind, 0.5) ? 1 : -1;
  mind.rangeError = Math.round(between(mind, -100, 100));
  mind.effort = chance(mind, CHARGE_CHANCE) ? CHARGE_TICKS + Math.floor(between(mind, 0, CHARGE_TICKS)) : 0;
  if (plan === 'feint') mind.effort = Math.round(within(FEINT_TICKS, nextRandom(mind)));
  // Against a headset the shins are often all that is open, so a feint keeps them for the real blow.
  if (plan === 'feint' && mind.foe.vr) mind.line = drawLine(situation, bitOf('low'));
  else if (plan === 'heavy' || plan === 'feint') mind.line = drawLine(situation);
  if (plan !== 'combo') return;
  mind.line = drawLightLine(situation, moveFor(situation, 'light').line);
  mind.effort = mind.line === 'low' ? 1 : Math.min(comboLengthOf(situation), lightsLeftOf(situation));
}
