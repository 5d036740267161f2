/** Chrome refuses a new lock for 1.25 s after Esc, and honours the click that asked for it for 5 s. */
const RETRY_MS = 700;
const RETRIES = 3;

export class PointerLock {
  private readonly target: HTMLElement;
  private wanted = false;
  private retriesLeft = 0;
  private retryTimer = 0;
  /** Whether the system may be able to leave out its mouse acceleration. */
  private rawMovement = true;
  private promises = true;

  /** `onEscape` is called when the player takes the pointer back; browsers keep that press of Esc to themselves. */
  constructor(target: HTMLElement, onEscape: () => void) {
    this.target = target;
    document.addEventListener('pointerlockchange', () => {
      if (this.isHeld && !this.wanted) document.exitPointerLock();
      else if (!this.isHeld && this.wanted) onEscape();
    });
    // Older browsers return no promise, and tell of a refusal only by this.
    document.addEventListener('pointerlockerror', () => this.promises || this.retry());
  }

  get isHeld(): boolean {
    return document.pointerLockElement === this.target;
  }

  /** False on an iPad with a trackpad, for one. */
  get isSupported(): boolean {
    return 'requestPointerLock' in this.target;
  }

  take(): void {
    if (!this.isSupported) return;
    this.wanted = true;
    this.retriesLeft = RETRIES;
    void this.request();
  }

  free(): void {
    this.wanted = false;
    window.clearTimeout(this.retryTimer);
    if (this.isHeld) document.exitPointerLock();
  }

  private async request(): Promise<void> {
    window.clearTimeout(this.retryTimer);
    if (!this.wanted || this.isHeld) return;
    const raw = this.rawMovement;
    try {
      const answer = this.target.requestPointerLock(raw ? { unadjustedMovement: true } : undefined);
      this.promises = answer !== undefined;
      await answer;
    } catch (error) {
      if (raw && error instanceof DOMException && error.name === 'NotSupportedError') {
        this.rawMovement = false;
        await this.request();
      } else {
        this.retry();
      }
    }
  }

  private retry(): void {
    if (this.retriesLeft-- > 0) this.retryTimer = window.setTimeout(() => this.request(), RETRY_MS);
  }
}
