import type { Command } from '../../input/virtual-pad.ts';
import type { MatchSetup } from '../../match/setup.ts';
import type { App } from '../../shell/app.ts';
import { LoadedMatch } from '../../shell/loaded-match.ts';
import type { FlatHost, FlatOverlay } from '../../shell/overlay.ts';
import { SoloMatch } from '../../shell/solo-match.ts';
import { setFrozen } from '../../sim/state/world.ts';
import { readBash } from './coach/bash-reading.ts';
import { BladePaths } from './coach/blade-paths.ts';
import { readMove, readParry } from './coach/button-reading.ts';
import { Coach } from './coach/coach.ts';
import { FORCE_COLOURS, type Reading } from './coach/reading.ts';
import { readStroke } from './coach/stroke-reading.ts';
import { type DojoRules, SLOWNESSES } from './dojo-rules.ts';
import { DojoSession } from './dojo-session.ts';
import { DojoOverlay } from './flat/overlay.ts';

const EARLIER_READINGS = 2;
/** A step button that is held repeats as a key does. */
const REPEAT_AFTER_SECONDS = 0.4;
const REPEAT_EVERY_SECONDS = 0.08;

/** The training activity: a solo match with debugging tools, and a coach that reports on each swing. */
export class Dojo extends SoloMatch {
  hitboxes = false;
  /** Replaced whenever anything on it changes. */
  reading: Reading | null = null;
  /** The strokes before it, newest first, so that the return swing does not hide the blow. */
  earlier: readonly Reading[] = [];
  readonly session: DojoSession;
  private readonly paths = new BladePaths(FORCE_COLOURS);
  private readonly coach: Coach;
  private untilRepeatSeconds = Number.POSITIVE_INFINITY;

  /** `previous` is the dojo that is being restarted, if any. */
  constructor(app: App, setup: MatchSetup, previous: Dojo | null) {
    const session = new DojoSession(app.content, setup, (world, you) => this.coach.observe(world, you));
    super(app, new LoadedMatch(app, session, setup));
    this.session = session;
    this.coach = new Coach({
      onAttempt: (attempt) => this.addReading(readStroke(attempt)),
      onBash: (contact) => this.addReading(readBash(contact)),
      onMove: (report) => (this.reading = readMove(report)),
      onParry: (report) => (this.reading = readParry(report)),
      onPath: (path) => this.paths.show(path),
    });
    this.match.view.root.add(this.paths.mesh);
    if (previous) this.inherit(previous);
    this.match.record('dojo');
  }

  /** How much of the match's time the latest frame played. */
  get playedSeconds(): number {
    return this.session.playedSeconds;
  }

  change(change: Partial<DojoRules>): void {
    this.session.change(change);
    if (change.weapon || change.rival) this.faceTheDummy();
    this.app.menus.refresh();
  }

  /** Takes over the drill that was set up in an earlier dojo. */
  private inherit({ session: { rules }, hitboxes }: Dojo): void {
    // Unchanged rules are skipped, since one value may stand for dummies that differ, as in their weapons.
    const changed = Object.entries(rules).filter(
      ([name, value]) => value !== this.session.rules[name as keyof DojoRules],
    );
    this.session.change(Object.fromEntries(changed));
    this.hitboxes = hitboxes;
  }

  run(command: Command): void {
    const { session } = this;
    if (command === 'freeze') session.setStopped(!session.stopped);
    else if (command === 'step') session.stepOnce();
    else if (command === 'hitboxes') this.hitboxes = !this.hitboxes;
    else if (command === 'slow')
      session.change({ slowness: SLOWNESSES.find((next) => next > this.session.rules.slowness) ?? 1 });
    else if (command === 'reset') {
      session.reset();
      this.faceTheDummy();
    }
    if (this.app.menus.isOpen) this.app.menus.refresh();
  }

  holdStep(held: boolean): void {
    this.untilRepeatSeconds = held ? REPEAT_AFTER_SECONDS : Number.POSITIVE_INFINITY;
  }

  override update(elapsedSeconds: number): void {
    super.update(elapsedSeconds);
    this.paths.update(this.session.playedSeconds);
    if (!this.session.stopped || this.app.menus.isOpen) this.holdStep(false);
    this.untilRepeatSeconds -= elapsedSeconds;
    if (this.untilRepeatSeconds > 0) return;
    this.untilRepeatSeconds = REPEAT_EVERY_SECONDS;
    this.session.stepOnce();
  }

  /** A fighter who was frozen in VR keeps that intent, and would ignore the keys. */
  onLeaveVr(): void {
    if (!this.session.stopped) return;
    this.run('freeze');
    setFrozen(this.session.world, this.isPaused);
  }

  createFlatOverlay(host: FlatHost): FlatOverlay {
    return new DojoOverlay(host, this);
  }

  end(): void {
    this.paths.dispose();
  }

  private faceTheDummy(): void {
    this.paths.clear();
    this.app.device.beginMatch(this.session, false);
  }

  private addReading(reading: Reading): void {
    if (this.reading) this.earlier = [this.reading, ...this.earlier].slice(0, EARLIER_READINGS);
    this.reading = reading;
  }
}
