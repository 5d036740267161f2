import { nextRandom, type Random } from '../../sim/math/random.ts';

/** Draws an index by weight, or 0 if there is no weight at all. */
export function drawIndex(random: Random, weights: readonly number[]): number {
  let roll = nextRandom(random) * weights.reduce((sum, weight) => sum + weight);
  for (const [index, weight] of weights.entries()) {
    roll -= weight;
    if (roll < 0) return index;
  }
  return 0;
}
