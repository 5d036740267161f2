import type { Screen } from './menu.ts';

/** Builds a screen from the current state. It is called again after every change. */
export type ScreenSource = () => Screen;

/** The screens that a player has opened, one on top of another. */
export class MenuStack {
  shown: Screen | null = null;
  private sources: ScreenSource[] = [];
  private readonly show: (screen: Screen | null) => void;

  constructor(show: (screen: Screen | null) => void) {
    this.show = show;
  }

  get isOpen(): boolean {
    return this.sources.length > 0;
  }

  /** Replaces whatever was open. */
  open(source: ScreenSource): void {
    this.sources = [source];
    this.refresh();
  }

  push(source: ScreenSource): void {
    this.sources.push(source);
    this.refresh();
  }

  pop(): void {
    this.sources.pop();
    this.refresh();
  }

  /** Goes back to the screen with this id. Returns false, and closes nothing, if it is not open. */
  popTo(id: string): boolean {
    const index = this.sources.findLastIndex((source) => source().id === id);
    if (index < 0) return false;
    this.sources.length = index + 1;
    this.refresh();
    return true;
  }

  close(): void {
    this.sources = [];
    this.refresh();
  }

  refresh(): void {
    this.shown = this.sources.at(-1)?.() ?? null;
    this.show(this.shown);
  }
}
