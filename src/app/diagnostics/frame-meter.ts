import { median } from '../../sim/math/scalar.ts';
import type { StatsReadout } from '../../ui/hud/hud.ts';

/** Numbers that changed more often could not be read, and each change costs a texture upload in VR. */
const READING_MS = 300;
const WINDOW_MS = 1000;
/** One second of frames on the fastest screens. */
const KEPT_FRAMES = 256;
/** A frame that takes this many times the median counts as dropped. */
const DROPPED_FACTOR = 1.5;

/** What the renderer drew on one frame, which in VR is both eyes. */
export interface Drawn {
  readonly calls: number;
  readonly triangles: number;
}

/** Collects the statistics of the performance overlay. */
export class FrameMeter {
  /** Replaced at each reading. */
  reading: StatsReadout | null = null;
  private readonly gapsMs = new Float32Array(KEPT_FRAMES);
  private readonly scriptsMs = new Float32Array(KEPT_FRAMES);
  private frames = 0;
  private sinceReadingMs = 0;

  /** `gapMs` is the time since the frame before, and `scriptMs` how much of it the game's own code took. */
  add(gapMs: number, scriptMs: number, drawn: Drawn, quality: string): void {
    if (gapMs <= 0) return;
    this.gapsMs[this.frames % KEPT_FRAMES] = gapMs;
    this.scriptsMs[this.frames++ % KEPT_FRAMES] = scriptMs;
    this.sinceReadingMs += gapMs;
    if (this.sinceReadingMs < READING_MS) return;
    this.sinceReadingMs = 0;
    this.reading = this.read(drawn, quality);
  }

  clear(): void {
    this.reading = null;
    this.frames = 0;
  }

  private read({ calls, triangles }: Drawn, quality: string): StatsReadout {
    const gaps: number[] = [];
    const scripts: number[] = [];
    for (let age = 1, spanMs = 0; age <= Math.min(this.frames, KEPT_FRAMES) && spanMs < WINDOW_MS; age++) {
      const at = (this.frames - age) % KEPT_FRAMES;
      gaps.push(this.gapsMs[at]);
      scripts.push(this.scriptsMs[at]);
      spanMs += this.gapsMs[at];
    }
    return {
      figures: [
        `Frame ${spread(gaps)}`,
        `Script ${spread(scripts)}`,
        `${calls} draws, ${Math.round(triangles / 1000)}k triangles`,
        `${quality} quality`,
      ],
      tooSlow: Math.max(...gaps) > DROPPED_FACTOR * median(gaps),
    };
  }
}

const spread = (ms: number[]): string => `${median(ms).toFixed(1)} ms, worst ${Math.max(...ms).toFixed(1)}`;
