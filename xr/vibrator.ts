/** A vibration, or with no strength a silence. */
type Pulse = readonly [strength: number, ms: number];

export interface Pattern {
  /** A pattern is never cut short by one of lower priority. */
  readonly priority: number;
  readonly pulses: readonly Pulse[];
}

/** Plays patterns on a motor that knows only single pulses. Frames pace it, since timers are throttled in VR. */
export class Vibrator {
  private pattern: Pattern | null = null;
  private nextPulse = 0;
  private waitMs = 0;
  private readonly drive: (strength: number, ms: number) => void;

  constructor(drive: (strength: number, ms: number) => void) {
    this.drive = drive;
  }

  get isIdle(): boolean {
    return this.pattern === null;
  }

  play(pattern: Pattern): void {
    if (this.pattern && this.pattern.priority > pattern.priority) return;
    this.pattern = pattern;
    this.nextPulse = 0;
    this.waitMs = 0;
    this.update(0);
  }

  update(elapsedSeconds: number): void {
    this.waitMs -= elapsedSeconds * 1000;
    if (!this.pattern || this.waitMs > 0) return;
    if (this.nextPulse === this.pattern.pulses.length) {
      this.pattern = null;
      return;
    }
    const [strength, ms] = this.pattern.pulses[this.nextPulse++];
    if (strength > 0) this.drive(strength, ms);
    this.waitMs = ms;
  }
}
