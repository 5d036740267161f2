/** A rate limit that lets a burst through, as when a stalled link delivers all that it held. */
export class TokenBucket {
  private left: number;
  private readonly perSecond: number;
  private readonly burst: number;

  constructor(perSecond: number, burst: number) {
    this.perSecond = perSecond;
    this.burst = burst;
    this.left = burst;
  }

  refill(seconds: number): void {
    this.left = Math.min(this.burst, this.left + seconds * this.perSecond);
  }

  /** Returns whether there was any left to take. */
  take(): boolean {
    if (this.left < 1) return false;
    this.left--;
    return true;
  }
}
