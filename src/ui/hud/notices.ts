import type { Message } from './hud.ts';

/** Long enough to notice, and then to read slowly. */
const secondsToRead = (text: string): number => 4 + text.length / 15;

/** Sentences that show for a while and go away by themselves. */
export class Notices {
  shown: readonly Message[] = [];
  private readonly deadlines = new Map<string, number>();
  private seconds = 0;
  private serial = 0;

  /** Saying the same thing again only keeps it up for longer. */
  add(text: string, seconds = secondsToRead(text)): void {
    if (!this.deadlines.has(text)) this.shown = [...this.shown, { serial: ++this.serial, text, tone: 'plain' }];
    this.deadlines.set(text, this.seconds + seconds);
  }

  remove(text: string): void {
    if (this.deadlines.delete(text)) this.shown = this.shown.filter((notice) => notice.text !== text);
  }

  update(elapsedSeconds: number): void {
    this.seconds += elapsedSeconds;
    for (const [text, deadline] of this.deadlines) if (deadline <= this.seconds) this.remove(text);
  }
}
