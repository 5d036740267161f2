/** No hand speeds up by this much from one report to the next. */
const SUDDEN_COUNTS = 220;
const SUDDEN_FACTOR = 4;

/**
 * Browsers now and then report a locked pointer leaping across the screen, most often with a 1,000 Hz mouse. A leap
 * stands alone, while a real flick goes on the same way, so a flick loses at most its first report.
 */
export class JumpFilter {
  private lastX = 0;
  private lastY = 0;
  private lastWasFalse = false;
  private trustedCounts = 0;

  accepts(x: number, y: number): boolean {
    const counts = Math.hypot(x, y);
    const sudden = counts > SUDDEN_COUNTS + SUDDEN_FACTOR * this.trustedCounts;
    const goesOn = this.lastWasFalse && x * this.lastX + y * this.lastY > 0;
    this.lastX = x;
    this.lastY = y;
    this.lastWasFalse = sudden && !goesOn;
    if (!this.lastWasFalse) this.trustedCounts = counts;
    return !this.lastWasFalse;
  }
}
