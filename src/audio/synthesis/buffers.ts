import { SAMPLE_RATE } from './synth.ts';

type Samples = Float32Array<ArrayBuffer>;

/** Hands on what a synthesiser makes as a buffer. Null if that was at once. If the synthesiser fails, there is silence. */
export function whenMade(
  context: BaseAudioContext,
  made: Samples | Promise<Samples>,
  take: (buffer: AudioBuffer) => void,
): Promise<void> | null {
  const fill = (samples: Samples): null => {
    const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    take(buffer);
    return null;
  };
  if (!(made instanceof Promise)) return fill(made);
  return made.then(
    (samples) => void fill(samples),
    () => undefined,
  );
}
