// Loops are recorded once, a slice on each frame, so that playing one costs two nodes however many notes it has.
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

/** Work is counted in samples added. A synthesised sample costs about this many. */
const SYNTHESIS_COST = 12;
const WORK_PER_FRAME = 200_000;
const SLICE = 20_000;
/** In samples. They share no factor, so that no pitch rings more than another. */
const ECHO_DELAYS = [3571, 6007, 9973];

function addRound(out: Float32Array, samples: Float32Array, start: number, gain: number): void {
  const fitting = Math.min(samples.length, out.length - start);
  for (let i = 0; i < fitting; i++) out[start + i] += samples[i] * gain;
  for (let i = fitting; i < samples.length; i++) out[i - fitting] += samples[i] * gain;
}

/** Returns the energy of the slice. */
function addEchoes(out: Float32Array, from: number, to: number, echo: number): number {
  const fraction = echo / ECHO_DELAYS.length;
  let energy = 0;
  for (let i = from; i < to; i++) {
    for (let tap = 0; tap < ECHO_DELAYS.length; tap++) {
      const at = i - ECHO_DELAYS[tap];
      out[i] += fraction * out[at < 0 ? at + out.length : at];
    }
    energy += out[i] * out[i];
  }
  return energy;
}

function amplify(out: Float32Array, from: number, to: number, gain: number): void {
  for (let i = from; i < to; i++) out[i] *= gain;
}

export const lengthOf = ({ seconds }: AudioTrack): number => Math.round(seconds * SAMPLE_RATE);

/** Fills `out`, and yields the work done by each step. */
export function* record(track: AudioTrack, out: Float32Array): Generator<number, void> {
  const made = new Map<string, Float32Array>();
  for (const { atSeconds, gain, key, synthesise } of track.strikes()) {
    const known = made.get(key);
    const samples = known ?? synthesise();
    made.set(key, samples);
    addRound(out, samples, Math.round(atSeconds * SAMPLE_RATE) % out.length, gain);
    yield samples.length * (known ? 1 : SYNTHESIS_COST);
  }
  let energy = 0;
  for (let from = 0; from < out.length; from += SLICE) {
    energy += addEchoes(out, from, Math.min(out.length, from + SLICE), track.echo);
    yield SLICE * ECHO_DELAYS.length;
  }
  for (let from = 0; from < out.length; from += SLICE) {
    amplify(out, from, Math.min(out.length, from + SLICE), track.level / Math.sqrt(energy / out.length));
    yield SLICE;
  }
}

export class Studio {
  private readonly context: BaseAudioContext;
  /** Null while it waits its turn. */
  private readonly recordings = new Map<AudioTrack, AudioBuffer | null>();
  private readonly queue: Generator<number, void>[] = [];

  constructor(context: BaseAudioContext) {
    this.context = context;
  }

  /** Null until it has been recorded, which the first call asks for. */
  recordingOf(track: AudioTrack): AudioBuffer | null {
    if (!this.recordings.has(track)) {
      this.recordings.set(track, null);
      this.queue.push(this.session(track));
    }
    return this.recordings.get(track) ?? null;
  }

  work(): boolean {
    const { queue } = this;
    for (let done = 0; done < WORK_PER_FRAME && queue.length > 0; ) {
      const step = queue[0].next();
      if (step.done) queue.shift();
      else done += step.value;
    }
    return queue.length > 0;
  }

  private *session(track: AudioTrack): Generator<number, void> {
    const buffer = this.context.createBuffer(1, lengthOf(track), SAMPLE_RATE);
    yield* record(track, buffer.getChannelData(0));
    this.recordings.set(track, buffer);
  }
}
