// What the music is played on.
import { TURN } from '../../sim/math/trig.ts';
import { bell, crack, metal, play, type Recipe, rush, sound, tone } from '../synthesis/layers.ts';
import { BAR, PLATE, SAMPLE_RATE } from '../synthesis/synth.ts';

export type Instrument = (hertz: number, seconds: number) => Float32Array;

interface Timbre {
  /** The strength of each harmonic at its loudest. As it fades, all but the first fade faster. */
  readonly harmonics: readonly number[];
  readonly attackSeconds: number;
  /** It falls to `sustain` with this time constant. */
  readonly decaySeconds: number;
  readonly sustain: number;
  readonly releaseSeconds: number;
  /** Fractions of the pitch: how far it wavers, and how far a second player is off. */
  readonly vibrato: number;
  readonly detune: number;
}

const TABLE_SIZE = 4096;
const VIBRATO_HERTZ = 5.3;
/** The envelope and the pitch are worked out once in this many samples. */
const BLOCK = 16;

const tableOf = (harmonics: readonly number[]): Float32Array =>
  Float32Array.from({ length: TABLE_SIZE }, (_, i) =>
    harmonics.reduce((sum, strength, n) => sum + strength * Math.sin((TURN * (n + 1) * i) / TABLE_SIZE + n * n), 0),
  );

function pitched(timbre: Timbre): Instrument {
  const { attackSeconds, decaySeconds, sustain, releaseSeconds, vibrato, detune } = timbre;
  let tables: readonly Float32Array[] | undefined;
  return (hertz, heldSeconds) => {
    tables ??= [tableOf(timbre.harmonics.slice(0, 1)), tableOf(timbre.harmonics)];
    const [dull, bright] = tables;
    const out = new Float32Array(Math.ceil(((heldSeconds + releaseSeconds) * SAMPLE_RATE) / BLOCK) * BLOCK);
    let first = 0;
    let second = 0;
    let level = 0;
    for (let from = 0; from < out.length; from += BLOCK) {
      const seconds = (from + BLOCK) / SAMPLE_RATE;
      const released = Math.min(1, Math.max(0, (seconds - heldSeconds) / releaseSeconds));
      const body = sustain + (1 - sustain) * Math.exp(-seconds / decaySeconds);
      const slope = (Math.min(1, seconds / attackSeconds) * body * (1 - released) ** 2 - level) / BLOCK;
      const waver = vibrato * Math.min(1, seconds * 2) * Math.sin(TURN * VIBRATO_HERTZ * seconds);
      const step = (hertz * (1 + waver) * TABLE_SIZE) / SAMPLE_RATE;
      for (let i = from; i < from + BLOCK; i++) {
        first += step;
        second += step * (1 + detune);
        level += slope;
        const a = first & (TABLE_SIZE - 1);
        const b = second & (TABLE_SIZE - 1);
        out[i] = level * ((dull[a] + 0.4 * dull[b]) * (1 - level) + (bright[a] + 0.4 * bright[b]) * level);
      }
    }
    return out;
  };
}

const struck =
  (recipe: Recipe): Instrument =>
  () =>
    play(recipe, 0);

// biome-ignore format: they are easiest to compare as a table.
export const INSTRUMENTS = {
  horn: pitched({ harmonics: [0.6, 0.55, 0.42, 0.3, 0.2, 0.13, 0.08, 0.05, 0.03], attackSeconds: 0.04, decaySeconds: 0.25, sustain: 0.72, releaseSeconds: 0.12, vibrato: 0.004, detune: 0.003 }),
  flute: pitched({ harmonics: [0.9, 0.28, 0.14, 0.04, 0.02], attackSeconds: 0.06, decaySeconds: 0.5, sustain: 0.75, releaseSeconds: 0.16, vibrato: 0.006, detune: 0 }),
  strings: pitched({ harmonics: [0.55, 0.36, 0.25, 0.19, 0.15, 0.12, 0.09, 0.07, 0.05, 0.04], attackSeconds: 0.3, decaySeconds: 1, sustain: 0.8, releaseSeconds: 0.35, vibrato: 0.003, detune: 0.006 }),
  fiddle: pitched({ harmonics: [0.5, 0.4, 0.3, 0.2, 0.18, 0.12, 0.08, 0.05], attackSeconds: 0.012, decaySeconds: 0.08, sustain: 0.45, releaseSeconds: 0.05, vibrato: 0, detune: 0.005 }),
  harp: pitched({ harmonics: [0.8, 0.5, 0.32, 0.12, 0.14, 0.08, 0.04], attackSeconds: 0.003, decaySeconds: 0.3, sustain: 0, releaseSeconds: 0.6, vibrato: 0, detune: 0.001 }),
  // Rich in overtones, by which a phone's speaker suggests a note that it cannot play.
  bass: pitched({ harmonics: [0.7, 0.6, 0.45, 0.3, 0.22, 0.15, 0.1, 0.07], attackSeconds: 0.006, decaySeconds: 0.14, sustain: 0.4, releaseSeconds: 0.06, vibrato: 0, detune: 0 }),
  chime: (hertz) => play(sound(1.6, 1, 1, bell(hertz, 1.6, 0.6)), 0),
  drum: struck(sound(0.45, 1, 1, tone(150, 55, 0.42, 0.8), crack(500, 0.08, 0.5))),
  tom: struck(sound(0.25, 1, 1, tone(260, 147, 0.24, 0.7), crack(900, 0.05, 0.4))),
  snare: struck(sound(0.18, 1, 1, tone(300, 190, 0.06, 0.3), crack(3200, 0.17, 0.7))),
  shaker: struck(sound(0.07, 1, 1, rush([6000, 8000, 7000], 0.25, 1.5, 0.07, 0.5))),
  anvil: struck(sound(0.5, 1, 1, metal(BAR, 880, 0.48, 0.6), crack(2800, 0.03, 0.6))),
  cymbal: struck(sound(1.5, 1, 1, rush([7000, 6500, 4500], 0.01, 0.8, 1.5, 0.5), metal(PLATE, 900, 1, 0.1))),
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;
