// A bot's mind in words and fractions.
import { createWeights } from '../../ai/choice/choice.ts';
import { weigh } from '../../ai/choice/weights.ts';
import { PLANS } from '../../ai/mind.ts';
import { moodOf } from '../../ai/morale.ts';
import type { Situation } from '../../ai/situation.ts';
import { NONE } from '../../sim/specs.ts';
import { specOf } from '../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Seat } from '../session.ts';

export interface MindRow {
  readonly text: string;
  /** From 0 to 1, for a row that is drawn with a bar. */
  readonly fraction?: number;
  readonly chosen?: boolean;
}

export const MAX_WEIGHT_ROWS = 6;

const _weights = createWeights();

const secondsOf = (ticks: number): string => `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;

function memoryOf({ mind: { foe, unseenTicks } }: Situation, seats: readonly Seat[]): string {
  if (foe.id === NONE) return 'Knows of nobody';
  const name = seats[foe.id].name || `fighter ${foe.id}`;
  return unseenTicks === 0 ? `Sees ${name}: ${foe.doing}` : `Saw ${name} ${secondsOf(unseenTicks)} ago`;
}

function permitOf({ mind: { permit } }: Situation): string {
  if (permit.held) return 'Holds a permit';
  return permit.contested ? `Has waited ${secondsOf(permit.waitedTicks)} for a permit` : 'No permit';
}

/** What it would draw from if it chose now, the likeliest first. */
function weightRowsOf(situation: Situation): MindRow[] {
  if (!situation.aware) return [{ text: `On duty: ${situation.character.duty}` }];
  weigh(_weights, situation);
  const total = PLANS.reduce((sum, plan) => sum + _weights[plan], 0);
  const isChosen = (plan: string): boolean => plan === situation.mind.plan;
  return PLANS.filter((plan) => _weights[plan] > 0 || isChosen(plan))
    .sort((a, b) => Number(isChosen(b)) - Number(isChosen(a)) || _weights[b] - _weights[a])
    .slice(0, MAX_WEIGHT_ROWS)
    .map((plan) => ({
      text: `${plan} ${_weights[plan].toFixed(2)}`,
      fraction: _weights[plan] / total,
      chosen: isChosen(plan),
    }));
}

export const readMind = (situation: Situation, seats: readonly Seat[]): MindRow[] => [
  { text: `${specOf(situation, situation.self).name}, fighter ${situation.self.id}` },
  { text: memoryOf(situation, seats) },
  { text: permitOf(situation) },
  { text: `Morale ${situation.mind.morale.toFixed(2)}, ${moodOf(situation)}`, fraction: situation.mind.morale },
  ...weightRowsOf(situation),
];
