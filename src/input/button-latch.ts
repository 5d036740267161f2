/**
 * Turns presses, which come at any moment, into the buttons held on each tick. Every press shows as exactly one rising
 * edge, however short it was and however soon after the last.
 */
export class ButtonLatch {
  /** Which `Button` each key, mouse button or finger is holding. */
  private readonly holders = new Map<string, number>();
  private unreported: number[] = [];
  private reported = 0;

  press(holder: string, button: number): void {
    if ((this.held() & button) === 0) this.unreported.push(button);
    this.holders.set(holder, button);
  }

  release(holder: string): void {
    this.holders.delete(holder);
  }

  clear(): void {
    this.holders.clear();
    this.unreported = [];
  }

  /** The buttons for the next tick. */
  sample(): number {
    let buttons = this.reported & this.held();
    let seen = 0;
    const waiting = this.unreported;
    let kept = 0;
    for (const button of waiting) {
      const wasUp = (this.reported & button) === 0;
      if (wasUp && (seen & button) === 0) {
        buttons |= button;
      } else {
        // The simulation must see the button up for a tick before it can see it pressed again.
        if (!wasUp) buttons &= ~button;
        waiting[kept++] = button;
      }
      seen |= button;
    }
    waiting.length = kept;
    this.reported = buttons;
    return buttons;
  }

  private held(): number {
    let buttons = 0;
    for (const button of this.holders.values()) buttons |= button;
    return buttons;
  }
}
