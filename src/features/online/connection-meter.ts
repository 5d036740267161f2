import type { NetStats } from '../../net/client/room-client.ts';
import { MAX_LAG_TICKS, TICK_SECONDS } from '../../sim/time.ts';
import type { StatsReadout } from '../../ui/hud/hud.ts';

/** Numbers that change faster cannot be read. */
const READING_SECONDS = 0.5;
/** A single stall is over before anyone could read of it. */
const SUSTAINED_SECONDS = 2;

const ms = (seconds: number): string => `${Math.round(seconds * 1000)} ms`;

export const TOO_SLOW = `Lag is over ${ms(MAX_LAG_TICKS * TICK_SECONDS)}, so hits and parries may not count.`;

/** Formats a connection's statistics, and decides whether it is too slow. */
export class ConnectionMeter {
  reading: StatsReadout | null = null;
  private tooSlow = false;
  /** For how long the measurements have contradicted `tooSlow`. */
  private doubtSeconds = 0;
  private ageSeconds = READING_SECONDS;

  update({ pingSeconds, lagTicks, mispredictions, errorMetres }: NetStats, elapsedSeconds: number): void {
    this.doubtSeconds = lagTicks > MAX_LAG_TICKS === this.tooSlow ? 0 : this.doubtSeconds + elapsedSeconds;
    if (this.doubtSeconds >= SUSTAINED_SECONDS) this.tooSlow = !this.tooSlow;
    this.ageSeconds += elapsedSeconds;
    if (this.ageSeconds < READING_SECONDS) return;
    this.ageSeconds = 0;
    const error = errorMetres > 0 ? ` (${(errorMetres * 100).toFixed(1)} cm)` : '';
    const { tooSlow } = this;
    const delays = [`Ping ${ms(pingSeconds)}`, `Lag ${ms(lagTicks * TICK_SECONDS)}`];
    this.reading = {
      tooSlow,
      figures: [...delays, `Mispredicted ${mispredictions}${error}`],
      ...(tooSlow && { warning: { tooSlow, figures: delays } }),
    };
  }
}
