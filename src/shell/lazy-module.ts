import { button } from '../ui/menu/menu.ts';
import type { App } from './app.ts';
import { errorScreen } from './screens/error.ts';
import { waitingScreen } from './screens/waiting.ts';

const NOT_LOADED = 'That part of the game could not be loaded. Check the connection and reload.';

/** Downloads code with no waiting screen. If that fails, it shows a notice and gives null. */
export const loadOrNotify = <Part>({ notices }: App, load: () => Promise<Part>): Promise<Part | null> =>
  load().catch(() => {
    notices.add(NOT_LOADED);
    return null;
  });

/** The same, and then calls `go`, unless the player has left the screen in the meantime. */
export async function loadThen<Part>(app: App, load: () => Promise<Part>, go: (part: Part) => void): Promise<void> {
  const screenId = app.menus.shown?.id;
  const part = await loadOrNotify(app, load);
  if (part && app.menus.shown?.id === screenId) go(part);
}

/** Code that is downloaded behind a waiting screen, when a player first asks for it. */
export class LazyModule<Part> {
  part: Part | null = null;
  private readonly app: App;
  private readonly name: string;
  private readonly load: () => Promise<Part>;

  /** `name` goes into a sentence after "the". */
  constructor(app: App, name: string, load: () => Promise<Part>) {
    this.app = app;
    this.name = name;
    this.load = load;
  }

  /** Downloads it with no waiting screen. `part` stays null if that fails. */
  async fetch(): Promise<void> {
    const part = await this.load().catch(console.error);
    if (part) this.part ??= part;
  }

  async enter(go: (part: Part) => void): Promise<void> {
    const { app, name } = this;
    let wanted = true;
    const giveUp = (): void => {
      wanted = false;
      app.showTitle();
    };
    if (!this.part) {
      app.menus.open(() => waitingScreen('Loading…', `Fetching the ${name}.`, giveUp));
      await this.fetch();
    }
    if (!wanted) return;
    if (this.part) go(this.part);
    else {
      const text = `The ${name} could not be loaded. Check the connection and reload.`;
      // Browsers remember a failed import for as long as the page lives, so only a reload can try again.
      const reload = (): void => location.reload();
      app.menus.open(() => errorScreen('Not loaded', text, 'Reload', reload, [button('title', 'Main menu', giveUp)]));
    }
  }
}
