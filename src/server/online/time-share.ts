/** A full room takes about a twentieth of the thread, and a Siege a few times that. */
const FRACTION = 0.3;
/** Enough for a navigation mesh that is needed before it is ready. */
const BURST_SECONDS = 1.5;

const cpuSeconds = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
};

/** How much of the rooms' thread one may have that plays a player's packs. No limit on a pack foresees every slow fight. */
export class TimeShare {
  private leftSeconds = BURST_SECONDS;

  /** Does the work, and returns whether the room is still within its share. */
  spend(elapsedSeconds: number, work: () => void): boolean {
    const [startMs, startCpu] = [performance.now(), cpuSeconds()];
    work();
    // The clock also counts other processes, and the processor's time other threads.
    const spent = Math.min((performance.now() - startMs) / 1000, cpuSeconds() - startCpu);
    this.leftSeconds = Math.min(BURST_SECONDS, this.leftSeconds + FRACTION * elapsedSeconds) - spent;
    return this.leftSeconds > 0;
  }
}
