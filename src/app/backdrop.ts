import { parseSetup } from '../match/setup.ts';
import type { Activity, Venue } from '../shell/activity.ts';
import { Bout, randomSeed } from '../shell/loaded-match.ts';

/** Two bots, already at it, for the title and its menus to stand in front of. */
export class Backdrop implements Activity {
  readonly phase = 'menu';
  readonly isPaused = false;
  readonly isIdle = true;
  private readonly venue: Venue;

  constructor(venue: Venue) {
    this.venue = venue;
    this.stageFight();
  }

  update(): void {
    if (this.venue.bout.isFinished) this.stageFight();
  }

  private stageFight(): void {
    const { content } = this.venue;
    const seed = randomSeed();
    const [fighter, foe] = [seed, seed + 1].map((turn) => content.roster[turn % content.roster.length].id);
    const setup = parseSetup(content, { mode: 'stock', level: '4', fighter, foe });
    const bout = Bout.local(content, { ...setup, seed, spectate: true });
    while (bout.session.world.phase === 'countdown') bout.session.advance(0.1, () => {});
    this.venue.show(bout);
  }
}
