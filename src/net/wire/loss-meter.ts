/** About the last five seconds of messages count. */
const WINDOW = 256;

/** Tells from their sequence numbers how many messages a link loses. One that is overtaken counts as lost. */
export class LossMeter {
  /** In all. */
  expected = 0;
  lost = 0;
  /** Of late, from 0 to 1. */
  fraction = 0;
  private next: number | null = null;

  note(sequence: number): void {
    const missed = (sequence - (this.next ?? sequence)) & 0xff;
    if (missed >= 0x80) return;
    this.next = sequence + 1;
    this.expected += missed + 1;
    this.lost += missed;
    this.fraction += (missed - this.fraction * (missed + 1)) / Math.min(WINDOW, this.expected);
  }

  /** The link has been made anew, and what it missed meanwhile was not lost on the way. */
  restart(): void {
    this.next = null;
  }
}
