import { button } from '../ui/menu/menu.ts';
import type { Venue } from './activity.ts';
import { faultScreen } from './screens/fault.ts';
import { waitingScreen } from './screens/waiting.ts';

/** A part of the game that is downloaded only once a player asks for it. */
export class LazyPart<Part> {
  private part: Part | null = null;
  private readonly venue: Venue;
  private readonly name: string;
  private readonly load: () => Promise<Part>;

  /** `name` goes into a sentence after "the". */
  constructor(venue: Venue, name: string, load: () => Promise<Part>) {
    this.venue = venue;
    this.name = name;
    this.load = load;
  }

  async enter(go: (part: Part) => void): Promise<void> {
    const { venue, name } = this;
    let wanted = true;
    const giveUp = (): void => {
      wanted = false;
      venue.showTitle();
    };
    if (!this.part) {
      venue.menus.open(() => waitingScreen('Loading…', `Fetching the ${name}.`, giveUp));
      const part = await this.load().catch(console.error);
      if (part) this.part ??= part;
    }
    if (!wanted) return;
    if (this.part) go(this.part);
    else {
      const text = `The ${name} could not be loaded. Check the connection and reload.`;
      // Browsers remember a failed import for as long as the page lives, so only a reload can try again.
      const reload = (): void => location.reload();
      venue.menus.open(() => faultScreen('Not loaded', text, 'Reload', reload, [button('title', 'Main menu', giveUp)]));
    }
  }
}
