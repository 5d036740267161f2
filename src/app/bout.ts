import type { Catalogue } from '../content/index.ts';
import { LocalSession } from '../host/local-session.ts';
import type { Session } from '../host/session.ts';
import { type MatchSetup, parseSetup } from '../host/setup.ts';
import { HudReader } from '../ui/hud-reader.ts';
import { MatchView } from '../view/match-view.ts';
import type { Device } from './device.ts';
import { EventHistory } from './snapshot.ts';

/** Long enough to see the last knockout, and to stop pressing buttons before a menu appears under them. */
const OUTRO_SECONDS = 2.4;

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);

/** One match as the page has it: the session, and everything that is made anew with each. */
export class Bout {
  readonly setup: MatchSetup;
  readonly session: Session;
  readonly view: MatchView;
  readonly reader = new HudReader();
  readonly history = new EventHistory();
  private secondsOver = 0;

  constructor(content: Catalogue, setup: MatchSetup) {
    this.setup = setup;
    this.session = new LocalSession(content, setup);
    this.view = new MatchView(this.session.world);
  }

  /** Two bots, already at it, for the title to stand in front of. */
  static backdrop(content: Catalogue): Bout {
    const setup = parseSetup(content, { mode: 'stock', level: '4' });
    const bout = new Bout(content, { ...setup, seed: randomSeed(), spectate: true });
    while (bout.session.world.phase === 'countdown') bout.session.advance(0.1, () => {});
    return bout;
  }

  get isBackdrop(): boolean {
    return this.setup.spectate;
  }

  get isFinished(): boolean {
    return this.secondsOver >= OUTRO_SECONDS;
  }

  advance(device: Device, elapsedSeconds: number): void {
    const { session } = this;
    session.advance(elapsedSeconds, (out, secondsAgo) => device.fillIntent(out, secondsAgo));
    this.history.add(session.events);
    this.reader.update(session, elapsedSeconds);
    if (session.world.phase === 'over') this.secondsOver += elapsedSeconds;
  }
}
