// The instruments. Each adds its sound to a buffer of mono samples, and knows nothing of Web Audio.

import { between, type Random } from '../../sim/math/random.ts';
import { lerp } from '../../sim/math/scalar.ts';
import { TURN } from '../../sim/math/trig.ts';

export const SAMPLE_RATE = 32000;

/** Where and how loud a layer is within its sound. */
interface LayerMix {
  readonly gain: number;
  readonly atSeconds?: number;
}

/** Each partial's pitch against the lowest, and its strength. */
export type Partials = readonly (readonly [ratio: number, strength: number])[];

/** The modes of a free bar, which is what a blade is. */
export const BAR: Partials = [
  [1, 0.7],
  [2.756, 1],
  [5.404, 0.8],
  [8.933, 0.55],
  [13.34, 0.35],
];
export const PLATE: Partials = [
  [1, 1],
  [1.59, 0.8],
  [2.14, 0.75],
  [2.65, 0.6],
  [3.5, 0.55],
  [4.83, 0.45],
  [6.9, 0.3],
  [9.7, 0.2],
];
/** Hum, prime, minor third, fifth and nominal, as a founder tunes them, and three above. */
export const BELL: Partials = [
  [0.5, 0.55],
  [1, 0.8],
  [1.19, 0.7],
  [1.5, 0.3],
  [2, 1],
  [2.98, 0.5],
  [4.1, 0.35],
  [5.4, 0.2],
];

/** An exponential decay is 60 dB down after this many time constants. */
const SILENT_AFTER = 6.9;

const startOf = ({ atSeconds = 0 }: LayerMix): number => Math.round(atSeconds * SAMPLE_RATE);

/** A sine that dies away, by a recurrence that costs two multiplications a sample. */
function addMode(out: Float32Array, start: number, hertz: number, seconds: number, gain: number): void {
  if (hertz > SAMPLE_RATE * 0.45) return;
  const step = (TURN * hertz) / SAMPLE_RATE;
  const keep = Math.exp(-SILENT_AFTER / (seconds * SAMPLE_RATE));
  const [a, b] = [2 * keep * Math.cos(step), keep * keep];
  const end = Math.min(out.length, start + seconds * SAMPLE_RATE);
  let before = 0;
  let now = gain * Math.sin(step);
  for (let i = start + 1; i < end; i++) {
    out[i] += now;
    const next = a * now - b * before;
    before = now;
    now = next;
  }
}

/** Struck metal. Each partial is a close pair, whose beating is the shimmer, and the higher ones die first. */
export function ring(
  out: Float32Array,
  random: Random,
  layer: LayerMix & { partials: Partials; hertz: number; seconds: number },
): void {
  for (const [ratio, strength] of layer.partials) {
    const hertz = layer.hertz * ratio * between(random, 0.996, 1.004);
    const seconds = layer.seconds / Math.max(1, ratio) ** 0.45;
    const gain = (layer.gain * strength * between(random, 0.7, 1)) / 3;
    addMode(out, startOf(layer), hertz, seconds, gain);
    addMode(out, startOf(layer), hertz + between(random, 1.5, 6), seconds * 0.8, gain * 0.5);
  }
}

/** A tone that glides. Falling fast, it is a thud. */
export function glide(
  out: Float32Array,
  layer: LayerMix & { hertz: readonly [number, number]; seconds: number },
): void {
  const [from, to] = layer.hertz;
  const start = startOf(layer);
  const length = Math.min(out.length - start, layer.seconds * SAMPLE_RATE);
  let phase = 0;
  for (let i = 0; i < length; i++) {
    const fraction = i / length;
    phase += (TURN * (to + (from - to) * (1 - fraction) ** 4)) / SAMPLE_RATE;
    // Overdriving it adds the overtones by which a phone's speaker suggests a bass that it cannot play.
    out[start + i] += layer.gain * Math.tanh(2.2 * Math.sin(phase) * Math.min(1, i / 40) * (1 - fraction) ** 3);
  }
}

interface Noise extends LayerMix {
  readonly seconds: number;
  /** The centre of the band at its start, at its loudest, and at its end. */
  readonly hertz: readonly [number, number, number];
  /** When it is loudest, as a fraction of its length: near 0 for an impact, near the middle for a swing. */
  readonly peak: number;
  /** From about 0.5, a hiss, to about 8, a whistle. */
  readonly resonance: number;
}

/** Noise through a band that sweeps: a state-variable filter, which stays stable however fast it is retuned. */
export function noise(out: Float32Array, random: Random, layer: Noise): void {
  const { hertz, peak, resonance } = layer;
  const start = startOf(layer);
  const length = Math.min(out.length - start, layer.seconds * SAMPLE_RATE);
  let band = 0;
  let low = 0;
  let tuning = 0;
  let level = 0;
  for (let i = 0; i < length; i++) {
    const fraction = i / length;
    const swell = fraction < peak ? fraction / peak : (1 - fraction) / (1 - peak);
    if (i % 16 === 0) {
      const edge = fraction < peak ? hertz[0] : hertz[2];
      const centre = edge * (hertz[1] / edge) ** swell;
      tuning = Math.tan((Math.PI * centre) / SAMPLE_RATE);
      // A narrower or lower band passes less of the noise. This keeps `gain` meaning the same for all.
      level = layer.gain * Math.sqrt(SAMPLE_RATE / (centre * resonance)) * 0.35;
    }
    const passed = (band + tuning * (between(random, -1, 1) - low)) / (1 + tuning * (tuning + 1 / resonance));
    band = 2 * passed - band;
    low += 2 * tuning * passed;
    out[start + i] += passed * level * swell * swell * (fraction < peak ? 1 : swell);
  }
}

/** The two resonances of a mouth that make a vowel. */
export type Vowel = readonly [number, number];

export interface Cry extends LayerMix {
  readonly seconds: number;
  /** Its pitch at the start, a quarter of the way through, and at the end. */
  readonly hertz: readonly [number, number, number];
  readonly vowels: readonly [Vowel, Vowel];
  /** From 0 to 1: how much it shakes, and how hoarse it is. */
  readonly quaver: number;
  readonly rasp: number;
}

const QUAVER_HERTZ = 8;
const MOUTH_RESONANCE = 5;

/** A voice: a sawtooth and breath through a mouth that moves. The breath gives the treble by which ears place a sound. */
export function cry(out: Float32Array, random: Random, layer: Cry): void {
  const { hertz, vowels, quaver, rasp } = layer;
  const start = startOf(layer);
  const length = Math.min(out.length - start, layer.seconds * SAMPLE_RATE);
  const bands = [0, 0];
  const lows = [0, 0];
  let phase = 0;
  for (let i = 0; i < length; i++) {
    const fraction = i / length;
    const shake = quaver * Math.sin((TURN * QUAVER_HERTZ * i) / SAMPLE_RATE);
    const pitch =
      fraction < 0.25
        ? lerp(hertz[0], hertz[1], fraction * 4)
        : lerp(hertz[1], hertz[2], ((fraction - 0.25) / 0.75) ** 2);
    phase = (phase + (pitch * (1 + 0.08 * shake + rasp * between(random, -0.9, 0.9))) / SAMPLE_RATE) % 1;
    const breath = between(random, -1, 1);
    const throat = 2 * phase - 1 + rasp * breath;
    let sample = 0.05 * throat;
    for (let formant = 0; formant < 2; formant++) {
      const tuning = (Math.PI * lerp(vowels[0][formant], vowels[1][formant], fraction)) / SAMPLE_RATE;
      const passed =
        (bands[formant] + tuning * (throat - lows[formant])) / (1 + tuning * (tuning + 1 / MOUTH_RESONANCE));
      bands[formant] = 2 * passed - bands[formant];
      lows[formant] += 2 * tuning * passed;
      sample += passed / 2;
    }
    out[start + i] += layer.gain * sample * Math.min(1, fraction * 16, (1 - fraction) * 3) * (1 + 0.6 * shake);
  }
}

/** Rounds off the peaks, sets the loudest sample to `peak`, and fades the end so that it cannot click. */
export function master(out: Float32Array, peak: number): void {
  let loudest = 0;
  for (let i = 0; i < out.length; i++) {
    out[i] = Math.tanh(out[i]) * Math.min(1, (out.length - 1 - i) / (0.02 * SAMPLE_RATE));
    loudest = Math.max(loudest, Math.abs(out[i]));
  }
  for (let i = 0; i < out.length; i++) out[i] *= peak / loudest;
}
