import type { MatchSetup } from '../../match/setup.ts';
import type { MenuContext } from '../../shell/app.ts';
import type { Device } from '../../shell/device.ts';
import { Bout } from '../../shell/loaded-match.ts';
import { BladePaths } from './coach/blade-paths.ts';
import { readMove, readParry } from './coach/button-reading.ts';
import { Coach } from './coach/coach.ts';
import { FORCE_COLOURS, type Reading } from './coach/reading.ts';
import { readStroke } from './coach/stroke-reading.ts';
import type { DojoCommand, DojoControls } from './dojo-controls.ts';
import { type DojoRules, SLOWNESSES } from './dojo-rules.ts';
import { DojoSession } from './dojo-session.ts';

/** What the dojo asks of the page. */
type Venue = Pick<MenuContext, 'content' | 'menus'> & { readonly device: Device };

const EARLIER_READINGS = 2;
/** A step button that is held repeats as a key does. */
const REPEAT_AFTER_SECONDS = 0.4;
const REPEAT_EVERY_SECONDS = 0.08;

/** Training as the page has it: the match that bends to its player, the coach, and what the two show. */
export class Dojo implements DojoControls {
  readonly bout: Bout;
  hitboxes = false;
  reading: Reading | null = null;
  earlier: readonly Reading[] = [];
  private readonly venue: Venue;
  private readonly session: DojoSession;
  private readonly paths = new BladePaths(FORCE_COLOURS);
  private untilRepeatSeconds = Number.POSITIVE_INFINITY;

  constructor(venue: Venue, setup: MatchSetup) {
    const coach = new Coach({
      onAttempt: (attempt) => {
        if (this.reading) this.earlier = [this.reading, ...this.earlier].slice(0, EARLIER_READINGS);
        this.reading = readStroke(attempt);
      },
      onMove: (report) => (this.reading = readMove(report)),
      onParry: (report) => (this.reading = readParry(report)),
      onPath: (path) => this.paths.show(path),
    });
    this.venue = venue;
    this.session = new DojoSession(venue.content, setup, (world, you) => coach.observe(world, you));
    this.bout = new Bout(this.session, setup);
    this.bout.view.root.add(this.paths.mesh);
  }

  get rules(): DojoRules {
    return this.session.rules;
  }

  get stopped(): boolean {
    return this.session.stopped;
  }

  /** How much of the match's time the latest frame played. */
  get playedSeconds(): number {
    return this.session.playedSeconds;
  }

  change(change: Partial<DojoRules>): void {
    this.session.change(change);
    if (change.weapon || change.rival) this.faceTheDummy();
    this.venue.menus.refresh();
  }

  /** Takes over the drill that was set up in an earlier dojo. */
  inherit({ rules, hitboxes }: Dojo): void {
    // A rule that was never changed is left alone, since it may stand for dummies that differ, as in their weapons.
    const changed = Object.entries(rules).filter(([name, value]) => value !== this.rules[name as keyof DojoRules]);
    this.session.change(Object.fromEntries(changed));
    this.hitboxes = hitboxes;
  }

  run(command: DojoCommand): void {
    const { session } = this;
    if (command === 'freeze') session.setStopped(!session.stopped);
    else if (command === 'step') session.stepOnce();
    else if (command === 'hitboxes') this.hitboxes = !this.hitboxes;
    else if (command === 'slow')
      session.change({ slowness: SLOWNESSES.find((next) => next > this.rules.slowness) ?? 1 });
    else {
      session.reset();
      this.faceTheDummy();
    }
    if (this.venue.menus.isOpen) this.venue.menus.refresh();
  }

  holdStep(held: boolean): void {
    this.untilRepeatSeconds = held ? REPEAT_AFTER_SECONDS : Number.POSITIVE_INFINITY;
  }

  update(elapsedSeconds: number): void {
    this.paths.update(this.session.playedSeconds);
    if (!this.stopped || this.venue.menus.isOpen) this.holdStep(false);
    this.untilRepeatSeconds -= elapsedSeconds;
    if (this.untilRepeatSeconds > 0) return;
    this.untilRepeatSeconds = REPEAT_EVERY_SECONDS;
    this.session.stepOnce();
  }

  dispose(): void {
    this.paths.dispose();
  }

  private faceTheDummy(): void {
    this.paths.clear();
    this.venue.device.beginMatch(this.session, false);
  }
}
