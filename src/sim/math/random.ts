/** A stream of pseudo-random numbers whose whole state is one integer, so that it can be saved and rewound. */
export interface Random {
  seed: number;
}

/** Spreads every bit of a 32-bit integer over all the others (the finaliser of MurmurHash3). */
export function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** From 0 up to but not including 1. */
export function nextRandom(random: Random): number {
  random.seed = (random.seed + 0x9e3779b9) | 0;
  return (scramble(random.seed) >>> 0) / 0x100000000;
}

export const chance = (random: Random, probability: number): boolean => nextRandom(random) < probability;

export const between = (random: Random, min: number, max: number): number => min + (max - min) * nextRandom(random);
