const cpuSeconds = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
};

/** A token bucket of the rooms' thread's time, for work that players' packs cause. No limit on a pack foresees all of it. */
export class TimeShare {
  private readonly fraction: number;
  private readonly burstSeconds: number;
  private leftSeconds: number;
  private refilledMs = performance.now();

  constructor(fraction: number, burstSeconds: number) {
    this.fraction = fraction;
    this.burstSeconds = this.leftSeconds = burstSeconds;
  }

  /** Whether the work so far has been within the share. */
  hasTimeLeft(): boolean {
    const nowMs = performance.now();
    this.leftSeconds = Math.min(
      this.burstSeconds,
      this.leftSeconds + (this.fraction * (nowMs - this.refilledMs)) / 1000,
    );
    this.refilledMs = nowMs;
    return this.leftSeconds > 0;
  }

  spend<T>(work: () => T): T {
    const [startMs, startCpu] = [performance.now(), cpuSeconds()];
    try {
      return work();
    } finally {
      // The clock also counts other processes, and the processor's time other threads.
      this.leftSeconds -= Math.min((performance.now() - startMs) / 1000, cpuSeconds() - startCpu);
    }
  }
}
