// V8 always inlines a function of under 28 bytes of bytecode, and these are written to stay so small. A call that is not
// inlined allocates each fraction that it passes or returns.
const sqrt = Math.sqrt;

export const clamp = (value: number, min: number, max: number): number =>
  // biome-ignore lint/complexity/useMathMinMax: the call would make it too large.
  value <= min ? min : value > max ? max : value;

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const within = (range: readonly [number, number], share: number): number => lerp(range[0], range[1], share);

/** Where `value` lies between two bounds, from 0 to 1. */
export const shareBetween = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

export const smoothstep = (share: number): number => share * share * (3 - 2 * share);

export const approach = (value: number, target: number, maxChange: number): number =>
  value + clamp(target - value, -maxChange, maxChange);

/** Stands in for `Math.hypot`, whose last bits differ between engines. */
export const hypot = (a: number, b: number): number => sqrt(a * a + b * b);

/** Of an even number of values, the upper of the middle two. It sorts them in place. */
export const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];
