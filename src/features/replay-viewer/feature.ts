import type { Session } from '../../match/session.ts';
import type { Replay } from '../../replay/recording.ts';
import type { Venue, ViewerHost } from '../../shell/activity.ts';
import type { Files } from '../../shell/app.ts';
import type { Bout } from '../../shell/loaded-match.ts';
import { isExpendable, ReplayShelf } from './replay-library.ts';

const NOT_LOADED = 'That part of the game could not be loaded. Check the connection and reload.';

const loadReplays = () => import('./replays.ts');
const loadProfileTransfer = () => import('../../shell/screens/settings/profile-transfer.ts');

const replayOf = ({ replayRecorder }: Bout): Replay | null =>
  replayRecorder && !replayRecorder.isEmpty ? replayRecorder.take() : null;

/** The way to replays and to the profile as a file. All but the shelf is downloaded only once it is asked for. */
export class FileDesk implements Files {
  private readonly venue: Venue;
  private readonly shelf = new ReplayShelf();
  /** An online round goes out of view twice if its replay is watched from its results. */
  private readonly shelved = new WeakSet<Session>();
  /** How far each match has been saved. Its rules are the one record that its world and all its replays share. */
  private readonly savedTicks = new WeakMap<Replay['rules'], number>();

  constructor(venue: Venue) {
    this.venue = venue;
  }

  get hasReplay(): boolean {
    return this.venue.bout.replayRecorder?.isEmpty === false;
  }

  get holdsMatches(): boolean {
    return this.shelf.entries.some(({ file }) => file === null);
  }

  /** Whether the match in view, or one on the shelf, would be gone with the page. */
  get holdsUnsaved(): boolean {
    const { replayRecorder, session } = this.venue.bout;
    if (replayRecorder?.isEmpty === false && !this.isSaved(session.world.rules, replayRecorder.lastTick)) return true;
    return this.shelf.entries.some(
      (entry) => !isExpendable(entry) && !this.isSaved(entry.replay.rules, entry.replay.lastTick),
    );
  }

  markSaved({ rules, lastTick }: Replay): void {
    this.savedTicks.set(rules, lastTick);
  }

  /** Keeps the replay of a match that is going out of view. */
  shelve(bout: Bout): void {
    const replay = this.shelved.has(bout.session) ? null : replayOf(bout);
    if (replay) this.shelf.addMatch(replay);
    this.shelved.add(bout.session);
  }

  async saveReplay(): Promise<void> {
    const replay = replayOf(this.venue.bout);
    if (replay) (await this.fetch(loadReplays))?.save(this.venue, { replay, date: new Date(), file: null });
  }

  watchReplay(): Promise<void> {
    const replay = replayOf(this.venue.bout);
    const { setup } = this.venue.bout;
    return this.goOn(loadReplays, ({ watch }) => {
      if (replay) watch(this.venue, this.shelf, { replay, date: new Date(), file: null }, setup);
    });
  }

  watchWithin(host: ViewerHost): Promise<void> {
    const replay = replayOf(this.venue.bout);
    return this.goOn(loadReplays, ({ watchWithin }) => {
      if (replay) watchWithin(this.venue, host, { replay, date: new Date(), file: null });
    });
  }

  showReplays(): Promise<void> {
    return this.goOn(loadReplays, ({ showReplays }) => showReplays(this.venue, this.shelf));
  }

  /** A dropped file is taken for a replay, unless it falls on the profile's screen or on one that was opened from it. */
  async takeDrop(file: File): Promise<void> {
    const { venue } = this;
    if (venue.menus.popTo('profile')) await (await this.fetch(loadProfileTransfer))?.importProfile(venue, file);
    else await (await this.fetch(loadReplays))?.openFile(venue, this.shelf, file);
  }

  showProfile(): Promise<void> {
    return this.goOn(loadProfileTransfer, ({ showProfile }) => showProfile(this.venue));
  }

  /** Nothing depends on it, so nothing is said if it cannot be had. */
  async showFinale(): Promise<void> {
    const { bout } = this.venue;
    const replay = replayOf(bout);
    const part = await loadReplays().catch(() => null);
    if (replay && part) bout.screening = part.finaleOf(replay);
  }

  private isSaved(rules: Replay['rules'], lastTick: number): boolean {
    return this.savedTicks.get(rules) === lastTick;
  }

  private fetch<Part>(load: () => Promise<Part>): Promise<Part | null> {
    return load().catch(() => {
      this.venue.notices.add(NOT_LOADED);
      return null;
    });
  }

  /** A player who has moved on while it loaded is left where they are. */
  private async goOn<Part>(load: () => Promise<Part>, go: (part: Part) => void): Promise<void> {
    const { menus } = this.venue;
    const asking = menus.shown?.id;
    const part = await this.fetch(load);
    if (part && menus.shown?.id === asking) go(part);
  }
}
