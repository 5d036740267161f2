/** A fade is all but over after this many of its time constants. */
const FADED_AFTER = 6;

/** Plays one recording at a time, and leaves no node behind once it has faded out. */
export class Fader {
  private readonly output: AudioNode;
  private playing: { source: AudioBufferSourceNode; volume: GainNode } | null = null;

  constructor(output: AudioNode) {
    this.output = output;
  }

  /** Does nothing while it is playing. Times are the context's, and a fade's is its time constant. */
  start(buffer: AudioBuffer, atSeconds: number, fadeSeconds: number, offsetSeconds = 0): void {
    if (this.playing) return;
    const { context } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(1, atSeconds, fadeSeconds);
    source.connect(volume).connect(this.output);
    source.onended = () => volume.disconnect();
    source.start(atSeconds, offsetSeconds);
    this.playing = { source, volume };
  }

  stop(atSeconds: number, fadeSeconds: number): void {
    this.playing?.volume.gain.setTargetAtTime(0, atSeconds, fadeSeconds);
    this.playing?.source.stop(atSeconds + FADED_AFTER * fadeSeconds);
    this.playing = null;
  }
}
