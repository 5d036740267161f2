import type { App } from '../../shell/app.ts';
import { waitingScreen } from '../../shell/screens/waiting.ts';
import type { Transfer } from './transfer.ts';

/** A waiting screen that follows packs on their way, and stops them if the player gives up. */
export class ProgressScreen {
  private readonly app: App;
  private readonly aborter = new AbortController();
  private text = '';

  constructor(app: App, onCancel: () => void) {
    this.app = app;
    const cancel = (): void => {
      this.aborter.abort();
      onCancel();
    };
    app.menus.open(() => waitingScreen('Packs…', this.text, cancel));
  }

  get isCancelled(): boolean {
    return this.aborter.signal.aborted;
  }

  /** `doing` is such as "Fetching the pack". */
  follow(doing: string): Transfer {
    const onProgress = (fraction: number): void => {
      const text = `${doing}: ${Math.floor(100 * fraction)}%.`;
      if (text === this.text || this.isCancelled) return;
      this.text = text;
      this.app.menus.refresh();
    };
    onProgress(0);
    return { signal: this.aborter.signal, onProgress };
  }
}
