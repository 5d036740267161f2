// Loops are recorded once, so that playing one costs two nodes however many notes it has.
import { SAMPLE_RATE } from '../synthesis/synth.ts';

export interface Note {
  readonly atSeconds: number;
  readonly gain: number;
  /** Strikes with the same key sound alike, and are synthesised once. */
  readonly key: string;
  synthesise(): Float32Array;
}

/** Whatever rings on past its end comes round to its start, so it loops with no seam. */
export interface AudioTrack {
  readonly seconds: number;
  /** Its root mean square, which sets its place in the mix. */
  readonly level: number;
  /** How much of it comes back off the walls. */
  readonly echo: number;
  strikes(): Iterable<Note>;
}

/** In samples. They share no factor, so that no pitch rings more than another. */
const ECHO_DELAYS = [3571, 6007, 9973];

function addRound(out: Float32Array, samples: Float32Array, start: number, gain: number): void {
  const fitting = Math.min(samples.length, out.length - start);
  for (let i = 0; i < fitting; i++) out[start + i] += samples[i] * gain;
  for (let i = fitting; i < samples.length; i++) out[i - fitting] += samples[i] * gain;
}

/** Returns the energy of the result. */
function addEchoes(out: Float32Array, echo: number): number {
  const fraction = echo / ECHO_DELAYS.length;
  let energy = 0;
  for (let i = 0; i < out.length; i++) {
    for (let tap = 0; tap < ECHO_DELAYS.length; tap++) {
      const at = i - ECHO_DELAYS[tap];
      out[i] += fraction * out[at < 0 ? at + out.length : at];
    }
    energy += out[i] * out[i];
  }
  return energy;
}

export function record(track: AudioTrack): Float32Array<ArrayBuffer> {
  const out = new Float32Array(Math.round(track.seconds * SAMPLE_RATE));
  const made = new Map<string, Float32Array>();
  for (const { atSeconds, gain, key, synthesise } of track.strikes()) {
    const samples = made.get(key) ?? synthesise();
    made.set(key, samples);
    addRound(out, samples, Math.round(atSeconds * SAMPLE_RATE) % out.length, gain);
  }
  const gain = track.level / Math.sqrt(addEchoes(out, track.echo) / out.length);
  return out.map((sample) => sample * gain);
}
