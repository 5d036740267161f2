// The layers from which sounds are made, each a way of playing an instrument in synth.ts.
import { between, type Random } from '../../sim/math/random.ts';
import { BELL, glide, master, noise, type Partials, PLATE, ring, SAMPLE_RATE } from './synth.ts';

export type SoundLayer = (out: Float32Array, random: Random) => void;

export interface Recipe {
  readonly seconds: number;
  /** Its loudest sample, which sets its place in the mix. */
  readonly peak: number;
  readonly variants: number;
  readonly layers: readonly SoundLayer[];
}

export const metal =
  (partials: Partials, hertz: number, seconds: number, gain: number, atSeconds = 0): SoundLayer =>
  (out, random) =>
    ring(out, random, { partials, hertz: hertz * between(random, 0.93, 1.07), seconds, gain, atSeconds });

/** Unlike struck steel, a bell keeps its pitch, since bells are played in tunes. */
export const bell =
  (hertz: number, seconds: number, gain: number, atSeconds = 0): SoundLayer =>
  (out, random) =>
    ring(out, random, { partials: BELL, hertz, seconds, gain, atSeconds });

export const tone =
  (from: number, to: number, seconds: number, gain: number, atSeconds = 0): SoundLayer =>
  (out, random) =>
    glide(out, { hertz: [from * between(random, 0.92, 1.08), to], seconds, gain, atSeconds });

export const crack =
  (hertz: number, seconds: number, gain: number, atSeconds = 0): SoundLayer =>
  (out, random) =>
    noise(out, random, { hertz: [hertz, hertz, hertz / 3], peak: 0.02, resonance: 0.7, seconds, gain, atSeconds });

export const rush =
  (
    hertz: readonly [number, number, number],
    peak: number,
    resonance: number,
    seconds: number,
    gain: number,
    atSeconds = 0,
  ): SoundLayer =>
  (out, random) =>
    noise(out, random, { hertz, peak, resonance, seconds, gain, atSeconds });

/** Loose armour: small plates that knock together over `seconds`. */
export const rattle =
  (knocks: number, seconds: number, gain: number): SoundLayer =>
  (out, random) => {
    for (let knock = 0; knock < knocks; knock++) {
      const layer = {
        partials: PLATE,
        hertz: between(random, 1100, 2600),
        seconds: 0.09,
        gain: gain * between(random, 0.4, 1),
      };
      ring(out, random, { ...layer, atSeconds: between(random, 0.01, seconds) });
    }
  };

/** Many small things at random moments within `seconds`, fading: sparks, gravel, bubbles. */
export const scatter =
  (count: number, seconds: number, grain: (pitch: number, gain: number, atSeconds: number) => SoundLayer): SoundLayer =>
  (out, random) => {
    for (let index = 0; index < count; index++) {
      const fraction = (index + between(random, 0.1, 1)) / count;
      grain(between(random, 0.6, 1.5), between(random, 0.5, 1) * (1 - 0.7 * fraction), fraction * seconds)(out, random);
    }
  };

export const crackle = (count: number, hertz: number, seconds: number, gain: number): SoundLayer =>
  scatter(count, seconds, (pitch, fraction, at) => crack(hertz * pitch, 0.035, gain * fraction, at));

/** A bubble rises in pitch as it nears the surface. */
export const bubbles = (count: number, hertz: number, seconds: number, gain: number): SoundLayer =>
  scatter(count, seconds, (pitch, fraction, at) => tone(hertz * pitch * 0.5, hertz * pitch, 0.07, gain * fraction, at));

export const sound = (seconds: number, peak: number, variants: number, ...layers: SoundLayer[]): Recipe => ({
  seconds,
  peak,
  variants,
  layers,
});

/** All that has been laid so far comes back off the walls, duller each time. It goes last in a recipe. */
export const echo =
  (seconds: number, gain: number): SoundLayer =>
  (out) => {
    const near = Math.round(seconds * SAMPLE_RATE);
    const far = Math.round(near * 1.47);
    let dulled = 0;
    for (let i = near; i < out.length; i++) {
      dulled += 0.3 * (out[i - near] + (i < far ? 0 : out[i - far]) - dulled);
      out[i] += (dulled * gain) / 2;
    }
  };

/** The same recipe and variant always give the same samples. */
export function play({ seconds, peak, layers }: Recipe, variant: number): Float32Array<ArrayBuffer> {
  const out = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  const random = { seed: variant + 1 };
  for (const layer of layers) layer(out, random);
  master(out, peak);
  return out;
}
