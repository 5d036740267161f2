import { QUALITIES, type Quality } from './qualities.ts';

const LOWEST = QUALITIES.length - 1;
const WINDOW_MS = 1000;
/** A single longer gap is a hidden tab or a stall, and is ignored. A run of them means a very slow device. */
const MAX_GAP_MS = 250;
/** Quality is never lowered to reach a higher rate than this. */
const FLAT_FRAME_MS = 1000 / 60;
/** A window's mean frame against the screen's: over the first it is slow, and under the second it is smooth. */
const SLOW = 1.12;
const SMOOTH = 1.03;
const SLOW_WINDOWS = 2;
/** Smooth windows before a step up. Each step up that has to be taken back doubles the wait. */
const PATIENCE = { least: 8, most: 256 };
/** The lowest quality must bring frames down to this fraction, or else drawing is not what slows them. */
const HELPED_FRACTION = 0.92;

/** Chooses a quality from the times of frames alone. It reads no clock. */
export class Governor {
  private level = 0;
  private frames = 0;
  private lastGapMs = 0;
  private gapsMs = 0;
  private scriptsMs = 0;
  private isSettling = true;
  private slowWindows = 0;
  private smoothWindows = 0;
  private patience = PATIENCE.least;
  private hasRisen = false;
  /** A flat screen does not tell its rate, and a browser that saves power may hold it at 30 Hz. */
  private flatFrameMs = FLAT_FRAME_MS;
  /** While the lowest quality is on trial: the level and the mean frame before it. */
  private trial: { level: number; meanMs: number } | null = null;
  private isKnownToHelp = false;

  get quality(): Quality {
    return QUALITIES[this.level];
  }

  /** `gapMs` is the time since the last frame, `scriptMs` what this one took, and `hertz` the screen's rate, if known. */
  add(gapMs: number, scriptMs: number, hertz: number | null): void {
    const isStall = gapMs > MAX_GAP_MS && gapMs > 2 * this.lastGapMs;
    this.lastGapMs = gapMs;
    if (gapMs <= 0 || isStall) {
      this.rest();
      return;
    }
    this.frames++;
    this.gapsMs += gapMs;
    this.scriptsMs += scriptMs;
    if (this.gapsMs < WINDOW_MS) return;
    const meanMs = this.gapsMs / this.frames;
    // A clock that stands still within a frame is virtual, so its gaps do not measure cost.
    const counts = !this.isSettling && this.scriptsMs > 0;
    this.rest();
    this.isSettling = false;
    if (counts) this.judge(meanMs, hertz);
  }

  /** Ignores the next second, since something has just been loaded or changed. */
  rest(): void {
    this.frames = 0;
    this.gapsMs = 0;
    this.scriptsMs = 0;
    this.isSettling = true;
  }

  private judge(meanMs: number, hertz: number | null): void {
    if (this.trial) {
      this.isKnownToHelp = meanMs < this.trial.meanMs * HELPED_FRACTION;
      if (!this.isKnownToHelp) this.flatFrameMs = this.trial.meanMs;
      this.moveTo(this.trial.level + (this.isKnownToHelp ? 1 : 0));
      this.trial = null;
      return;
    }
    if (meanMs < this.flatFrameMs / SLOW) this.flatFrameMs = Math.max(FLAT_FRAME_MS, meanMs);
    const fraction = meanMs / (hertz ? 1000 / hertz : this.flatFrameMs);
    this.slowWindows = fraction > SLOW ? this.slowWindows + 1 : 0;
    this.smoothWindows = fraction < SMOOTH ? this.smoothWindows + 1 : 0;
    if (this.smoothWindows >= PATIENCE.least) {
      this.hasRisen = false;
      this.isKnownToHelp = false;
    }
    if (this.slowWindows >= SLOW_WINDOWS && this.level < LOWEST) this.lower(meanMs, hertz);
    else if (this.smoothWindows >= this.patience && this.level > 0) {
      this.hasRisen = true;
      this.moveTo(this.level - 1);
    }
  }

  private lower(meanMs: number, hertz: number | null): void {
    if (this.hasRisen) this.patience = Math.min(PATIENCE.most, 2 * this.patience);
    const isSure = hertz !== null || this.isKnownToHelp || this.hasRisen;
    this.hasRisen = false;
    if (!isSure) this.trial = { level: this.level, meanMs };
    this.moveTo(isSure ? this.level + 1 : LOWEST);
  }

  private moveTo(level: number): void {
    this.level = level;
    this.slowWindows = 0;
    this.smoothWindows = 0;
    this.rest();
  }
}
