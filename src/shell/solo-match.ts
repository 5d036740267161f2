import type { Phase } from '../app/snapshot.ts';
import { Dojo } from '../features/dojo/dojo.ts';
import { LocalSession } from '../match/local-session.ts';
import { modeNamed } from '../match/rules.ts';
import type { MatchSetup } from '../match/setup.ts';
import type { ByWeapon } from '../match/skill.ts';
import { setFrozen } from '../sim/state/world.ts';
import { isOut } from '../ui/text/participants.ts';
import type { Activity, Venue } from './activity.ts';
import { Bout } from './loaded-match.ts';
import { pauseScreen } from './screens/pause.ts';
import { resultsScreen } from './screens/results.ts';
import { waitingScreen } from './screens/waiting.ts';

/** What skipping may take of one frame, so that a headset keeps up and Cancel still answers. */
const SKIP_BUDGET = { ms: 6, ticks: 600 };

/** A match that runs in the page, and so can wait for its player. */
export class SoloMatch implements Activity {
  readonly waitsForPlayer = true;
  readonly dojo: Dojo | null;
  private place: 'playing' | 'paused' | 'skipping' | 'results' = 'playing';
  private readonly venue: Venue;
  private bout: Bout;
  private readonly practiceBefore: ByWeapon;

  /** `lastDojo` is the one that is being restarted, if any. */
  constructor(venue: Venue, setup: MatchSetup, lastDojo: Dojo | null = null) {
    this.venue = venue;
    this.dojo = modeNamed(venue.content, setup.mode).category === 'training' ? new Dojo(venue, setup) : null;
    if (lastDojo) this.dojo?.inherit(lastDojo);
    this.bout = this.dojo?.bout ?? Bout.local(venue.content, setup, venue.profile.skills);
    this.practiceBefore = venue.profile.practice;
    venue.show(this.bout.record(this.dojo ? 'dojo' : 'local'));
    venue.menus.close();
  }

  get isPaused(): boolean {
    return this.place === 'paused' || this.place === 'skipping';
  }

  get phase(): Phase {
    return this.isPaused ? 'paused' : this.bout.session.world.phase;
  }

  update(elapsedSeconds: number): void {
    this.dojo?.update(elapsedSeconds);
    if (this.place === 'skipping') this.skipOn();
    if (this.bout.isFinished && this.place === 'playing') this.showResults();
  }

  pause(): void {
    if (this.place !== 'playing') return;
    if (this.phase === 'over') {
      this.showResults();
      return;
    }
    setFrozen(this.bout.session.world, true);
    this.showPause();
  }

  resume(): void {
    if (!this.isPaused) return;
    this.place = 'playing';
    setFrozen(this.bout.session.world, false);
    this.venue.menus.close();
  }

  end(): void {
    this.dojo?.dispose();
  }

  returnToResults(): void {
    this.venue.begin(this);
    // The view of a match is disposed of when another takes its place.
    this.bout = new Bout(this.bout.session, this.bout.setup).record('local');
    this.venue.show(this.bout);
    this.showResults();
  }

  private showPause(): void {
    this.place = 'paused';
    const skip = (): void => {
      this.place = 'skipping';
      this.venue.menus.open(() =>
        waitingScreen('Skipping…', 'The others are fighting it out.', () => this.showPause()),
      );
    };
    this.venue.menus.open(() => pauseScreen(this.venue, isOut(this.bout.session) ? skip : null));
  }

  /** The rest is really played, so the result and the replay are those that watching would have given. */
  private skipOn(): void {
    const { session, history } = this.bout;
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
    this.place = 'results';
    this.venue.files.showFinale();
    this.venue.menus.open(() => resultsScreen(this.venue, this.bout.session, this.practiceBefore));
  }
}
