export const clamp = (value: number, min: number, max: number): number => (value <= min ? min : Math.min(value, max));

export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

export const within = (range: readonly [number, number], t: number): number => lerp(range[0], range[1], t);

/** Where `value` lies between two bounds, from 0 to 1. */
export const inverseLerp = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

export const smoothstep = (t: number): number => t * t * (3 - 2 * t);

export const approach = (value: number, target: number, maxChange: number): number =>
  value + clamp(target - value, -maxChange, maxChange);

/** Stands in for `Math.hypot`, whose last bits differ between engines. */
export const hypot = (a: number, b: number): number => Math.sqrt(a * a + b * b);

/** Of an even number of values, the upper of the middle two. It sorts them in place. */
export const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];
