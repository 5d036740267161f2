const BINS_PER_MS = 10;
/** Longer frames go in the last bucket. The maximum is kept exactly. */
const LONGEST_MS = 250;

/** A histogram, which takes the same memory however long the visit is. */
export class FrameTimes {
  count = 0;
  private worstMs = 0;
  private readonly bins = new Uint32Array(LONGEST_MS * BINS_PER_MS + 1);

  add(ms: number): void {
    this.count++;
    this.worstMs = Math.max(this.worstMs, ms);
    this.bins[Math.round(Math.min(ms, LONGEST_MS) * BINS_PER_MS)]++;
  }

  report(): Record<'median' | 'p95' | 'p99' | 'worst', number> {
    const worst = Math.round(this.worstMs * BINS_PER_MS) / BINS_PER_MS;
    return { median: this.percentile(50), p95: this.percentile(95), p99: this.percentile(99), worst };
  }

  private percentile(percent: number): number {
    let below = 0;
    const bin = this.bins.findIndex((frames) => {
      below += frames;
      return 100 * below >= percent * this.count;
    });
    return bin / BINS_PER_MS;
  }
}
