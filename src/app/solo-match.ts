import type { MatchSetup } from '../host/setup.ts';
import type { ByWeapon } from '../host/skill.ts';
import { setFrozen } from '../sim/state/world.ts';
import { pauseScreen } from '../ui/screens/pause.ts';
import { resultsScreen } from '../ui/screens/results.ts';
import type { Activity, Venue } from './activity.ts';
import { Bout } from './bout.ts';
import { Dojo } from './dojo.ts';
import type { Phase } from './snapshot.ts';

/** A match that runs in the page, and so can wait for its player. */
export class SoloMatch implements Activity {
  readonly waitsForPlayer = true;
  readonly dojo: Dojo | null;
  private place: 'playing' | 'paused' | 'results' = 'playing';
  private readonly venue: Venue;
  private readonly bout: Bout;
  private readonly practiceBefore: ByWeapon;

  constructor(venue: Venue, setup: MatchSetup) {
    this.venue = venue;
    this.dojo = setup.mode === 'training' ? new Dojo(venue, setup) : null;
    this.bout = this.dojo?.bout ?? Bout.local(venue.content, setup, venue.profile.skills);
    this.practiceBefore = venue.profile.practice;
    venue.show(this.bout.record(this.dojo ? 'dojo' : 'local'));
    venue.menus.close();
  }

  get isPaused(): boolean {
    return this.place === 'paused';
  }

  get phase(): Phase {
    return this.isPaused ? 'paused' : this.bout.session.world.phase;
  }

  update(elapsedSeconds: number): void {
    this.dojo?.update(elapsedSeconds);
    if (this.bout.isFinished && this.place === 'playing') this.showResults();
  }

  pause(): void {
    if (this.place !== 'playing') return;
    if (this.phase === 'over') {
      this.showResults();
      return;
    }
    this.place = 'paused';
    setFrozen(this.bout.session.world, true);
    this.venue.menus.open(() => pauseScreen(this.venue));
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

  private showResults(): void {
    this.place = 'results';
    this.venue.files.showFinale();
    this.venue.menus.open(() => resultsScreen(this.venue, this.bout.session, this.practiceBefore));
  }
}
