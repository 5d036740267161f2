import { LocalSession } from '../match/local-session.ts';
import type { ByWeapon } from '../match/skill.ts';
import { setFrozen } from '../sim/state/world.ts';
import { isOut } from '../ui/text/participants.ts';
import type { Activity, Phase } from './activity.ts';
import type { App } from './app.ts';
import { LoadedMatch } from './loaded-match.ts';
import { pauseScreen } from './screens/pause.ts';
import { resultsScreen } from './screens/results.ts';
import { waitingScreen } from './screens/waiting.ts';

/** The time that skipping may take of one frame, so that a headset keeps its frame rate and Cancel responds. */
const SKIP_BUDGET = { ms: 6, ticks: 600 };

/** A match that runs in the page, and so can wait for its player. */
export class SoloMatch implements Activity {
  readonly freezesOnPause = true;
  private state: 'playing' | 'paused' | 'skipping' | 'results' = 'playing';
  protected readonly app: App;
  protected match: LoadedMatch;
  private readonly practiceBefore: ByWeapon;

  constructor(app: App, match: LoadedMatch) {
    this.app = app;
    this.match = match;
    this.practiceBefore = app.profile.practice;
  }

  get isPaused(): boolean {
    return this.state === 'paused' || this.state === 'skipping';
  }

  get phase(): Phase {
    return this.isPaused ? 'paused' : this.match.session.world.phase;
  }

  /** It is begun a second time when the player returns from watching its replay. */
  start(): void {
    const isOver = this.state === 'results';
    // Its view was disposed of when the replay was loaded.
    if (isOver) this.match = new LoadedMatch(this.app, this.match.session, this.match.setup).record('local');
    this.app.load(this.match);
    if (isOver) this.showResults();
    else this.app.menus.close();
  }

  update(_elapsedSeconds: number): void {
    if (this.state === 'skipping') this.skipOn();
    if (this.match.isFinished && this.state === 'playing') this.showResults();
  }

  pause(): void {
    if (this.state !== 'playing') return;
    if (this.phase === 'over') {
      this.showResults();
      return;
    }
    setFrozen(this.match.session.world, true);
    this.showPause();
  }

  resume(): void {
    if (!this.isPaused) return;
    this.state = 'playing';
    setFrozen(this.match.session.world, false);
    this.app.menus.close();
  }

  private showPause(): void {
    this.state = 'paused';
    const skip = (): void => {
      this.state = 'skipping';
      this.app.menus.open(() => waitingScreen('Skipping…', 'The others are fighting it out.', () => this.showPause()));
    };
    this.app.menus.open(() => pauseScreen(this.app, isOut(this.match.session) ? skip : null));
  }

  /** The rest is really played, so the result and the replay are those that watching would have given. */
  private skipOn(): void {
    const { session, history } = this.match;
    if (!(session instanceof LocalSession)) return;
    const untilMs = performance.now() + SKIP_BUDGET.ms;
    for (let ticks = 0; ticks < SKIP_BUDGET.ticks && isOut(session) && performance.now() < untilMs; ticks++) {
      session.skipTick();
      history.add(session.world.events);
    }
    if (session.world.phase === 'over') {
      setFrozen(session.world, false);
      this.showResults();
    } else if (!isOut(session)) this.showPause(); // Sudden death has brought the player back.
  }

  private showResults(): void {
    this.state = 'results';
    for (const feature of this.app.features) feature.onResults?.();
    this.app.menus.open(() => resultsScreen(this.app, this.match.session, this.practiceBefore));
  }
}
