import { clearLine, cursorTo } from 'node:readline';

const REDRAW_MS = 200;

/** One line on stderr that is rewritten in place. Unless stderr is a terminal, it shows nothing. */
export class ProgressLine {
  private readonly isEnabled: boolean;
  private drawnAtMs: number | null = null;

  constructor(isWanted: boolean) {
    this.isEnabled = isWanted && process.stderr.isTTY && process.env.TERM !== 'dumb';
  }

  show(text: string): void {
    const nowMs = performance.now();
    if (!this.isEnabled || (this.drawnAtMs !== null && nowMs - this.drawnAtMs < REDRAW_MS)) return;
    this.clear();
    // A line that wrapped could not be cleared.
    process.stderr.write(text.slice(0, (process.stderr.columns || 80) - 1));
    this.drawnAtMs = nowMs;
  }

  clear(): void {
    if (this.drawnAtMs === null) return;
    cursorTo(process.stderr, 0);
    clearLine(process.stderr, 1);
    this.drawnAtMs = null;
  }
}
