import { between } from '../sim/math/random.ts';
import { noise, SAMPLE_RATE } from './synth.ts';

/** Wind has no treble, so it is made short and high and played slowly, at a quarter of the cost. */
export const WIND_PLAYBACK_RATE = 0.25;

const WIND_SECONDS = 3;
const GUST_SECONDS = 1.5;

/** Gusts that overlap, with those that run past the end wrapped round to the start, so that it loops with no seam. */
export function synthesiseWind(): Float32Array<ArrayBuffer> {
  const random = { seed: 3 };
  const length = WIND_SECONDS * SAMPLE_RATE;
  const out = new Float32Array(length + GUST_SECONDS * SAMPLE_RATE);
  for (let atSeconds = 0; atSeconds < WIND_SECONDS; atSeconds += WIND_SECONDS / 8) {
    const hertz = [800, between(random, 1300, 2900), 720] as const;
    noise(out, random, {
      hertz,
      peak: 0.45,
      resonance: between(random, 1, 3),
      seconds: GUST_SECONDS,
      gain: between(random, 0.03, 0.06),
      atSeconds,
    });
  }
  for (let i = length; i < out.length; i++) out[i - length] += out[i];
  return out.slice(0, length);
}
