import * as v from 'valibot';
import { MAX_REACTION_TICKS, type Temperament } from '../ai/mind.ts';
import { InputError } from './input-error.ts';
import { type Assets, fields, label, number, whole } from './validate.ts';

const MAX_WARNING_TICKS = 60;

const fraction = number(0, 1);

export const temperamentSchema = fields({
  name: label,
  level: whole(1, 99),
  reactionTicks: whole(1, MAX_REACTION_TICKS),
  guardChance: fraction,
  parryChance: fraction,
  dodgeChance: fraction,
  punishChance: fraction,
  evadeChance: v.optional(fraction, 0),
  feintChance: v.optional(fraction, 0),
  learning: v.optional(fraction, 0),
  warningTicks: v.optional(whole(0, MAX_WARNING_TICKS), 0),
  aggression: fraction,
  rangeErrorMetres: number(0, 2),
  recoveryDelayTicks: whole(0, 60),
});

/** The bots' levels, easiest first. */
export function readTemperaments(unsorted: Assets<typeof temperamentSchema>): Temperament[] {
  const assets = unsorted.toSorted((a, b) => a.data.level - b.data.level);
  return assets.map(({ id, file, data }, index) => {
    if (data.level === index + 1) return { ...data, id };
    throw new InputError(`${file}: level cannot be ${data.level}; levels run from 1 to ${assets.length}, each once`);
  });
}
