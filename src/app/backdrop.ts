import { parseSetup } from '../match/setup.ts';
import type { Activity } from '../shell/activity.ts';
import type { App } from '../shell/app.ts';
import { LoadedMatch, randomSeed } from '../shell/loaded-match.ts';

/** The attract mode: two bots fight behind the title and its menus. */
export class Backdrop implements Activity {
  readonly phase = 'menu';
  readonly isPaused = false;
  readonly isIdle = true;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  pause(): void {}

  resume(): void {}

  update(): void {
    if (this.app.match.isFinished) this.start();
  }

  start(): void {
    const { content } = this.app;
    const seed = randomSeed();
    const [fighter, foe] = [seed, seed + 1].map((turn) => content.roster[turn % content.roster.length].id);
    const setup = parseSetup(content, { mode: 'stock', level: '4', fighter, foe });
    const match = LoadedMatch.local(this.app, { ...setup, seed, spectate: true });
    while (match.session.world.phase === 'countdown') match.session.advance(0.1, () => {});
    this.app.load(match);
  }
}
