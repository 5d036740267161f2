import { button } from '../ui/menu.ts';
import { faultScreen } from '../ui/screens/fault.ts';
import { waitingScreen } from '../ui/screens/waiting.ts';
import type { OnlineModule, OnlinePlay, Venue } from './activity.ts';

const NOT_LOADED = 'The online part of the game could not be loaded. Check the connection and reload.';

/** The way into online play. Those who only play alone never download any of it. */
export class OnlineEntry {
  private online: OnlinePlay | null = null;
  private readonly venue: Venue;
  private readonly load: () => Promise<OnlineModule>;

  constructor(venue: Venue, load: () => Promise<OnlineModule>) {
    this.venue = venue;
    this.load = load;
  }

  async enter(go: (online: OnlinePlay) => void): Promise<void> {
    const { venue } = this;
    let wanted = true;
    const giveUp = (): void => {
      wanted = false;
      venue.showTitle();
    };
    if (!this.online) {
      venue.menus.open(() => waitingScreen('Loading…', 'Fetching the online part of the game.', giveUp));
      const module = await this.load().catch(console.error);
      if (module) this.online ??= module.createOnline(venue);
    }
    if (!wanted) return;
    if (this.online) go(this.online);
    else {
      // Browsers remember a failed import for as long as the page lives, so only a reload can try again.
      const reload = (): void => location.reload();
      venue.menus.open(() =>
        faultScreen('Not loaded', NOT_LOADED, 'Reload', reload, [button('title', 'Main menu', giveUp)]),
      );
    }
  }
}
