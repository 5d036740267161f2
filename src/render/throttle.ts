const INTERVAL_SECONDS = 0.03;

/** Passes about 30 frames a second, for work that is slow to call and need not keep up with the display. */
export class Throttle {
  private waitedSeconds = 0;

  isDue(elapsedSeconds: number): boolean {
    this.waitedSeconds += elapsedSeconds;
    if (this.waitedSeconds < INTERVAL_SECONDS) return false;
    this.waitedSeconds = 0;
    return true;
  }
}
