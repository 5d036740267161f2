/** Where every frame has a tick, what can wait does so for no longer than this. */
const PATIENCE_SECONDS = 0.03;

/** Picks the frames on which to do what can wait, so that those which play a tick are no longer than they must be. */
export class IdleFrames {
  /** Whether this frame has played no tick. At 90 Hz, that is one in three. */
  isIdle = false;
  /** Whether this frame is to do what has waited. */
  isDue = false;
  private tick = 0;
  private waitedSeconds = 0;

  update(tick: number, elapsedSeconds: number): void {
    this.waitedSeconds += elapsedSeconds;
    this.isIdle = tick === this.tick;
    this.isDue = this.isIdle || this.waitedSeconds > PATIENCE_SECONDS;
    this.tick = tick;
    if (this.isDue) this.waitedSeconds = 0;
  }
}
