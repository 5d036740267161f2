/** As in a real blink, the eyes shut faster than they open. */
const CLOSING_SECONDS = 0.04;
const OPENING_SECONDS = 0.12;

/** A moment of darkness, in which the view can be moved without being seen to move. */
export class Blink {
  /** From 0 for open to 1 for shut. */
  shade = 0;
  closing = false;

  begin(): void {
    this.closing = true;
  }

  /** For a move that cannot wait. */
  shutNow(): void {
    this.shade = 1;
    this.closing = false;
  }

  /** Returns true on the one frame on which a blink that was begun is fully shut. */
  update(elapsedSeconds: number): boolean {
    if (!this.closing) {
      this.shade = Math.max(0, this.shade - elapsedSeconds / OPENING_SECONDS);
      return false;
    }
    this.shade = Math.min(1, this.shade + elapsedSeconds / CLOSING_SECONDS);
    this.closing = this.shade < 1;
    return !this.closing;
  }
}
