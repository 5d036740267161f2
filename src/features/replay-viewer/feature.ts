import type { Session } from '../../match/session.ts';
import type { Replay } from '../../replay/recording.ts';
import type { App } from '../../shell/app.ts';
import type { Feature } from '../../shell/feature.ts';
import { loadOrNotify, loadThen } from '../../shell/lazy-module.ts';
import type { LoadedMatch } from '../../shell/loaded-match.ts';
import type { VrOverlayFactory } from '../../shell/overlay.ts';
import { type ButtonItem, button } from '../../ui/menu/menu.ts';
import { isExpendable, ReplayLibrary, type SavedReplay } from './replay-library.ts';
import type { ViewerHost } from './viewer.ts';

const loadViewer = () => import('./replays.ts');

const replayOf = ({ replayRecorder }: LoadedMatch): Replay | null =>
  replayRecorder && !replayRecorder.isEmpty ? replayRecorder.take() : null;

/** Watching, saving and opening replays. All but the library is downloaded only once it is needed. */
export class ReplayFeature implements Feature {
  readonly buttons = {
    titleExtras: () => [button('replays', 'Replays', () => this.showReplays())],
    pauseFiles: () => this.saveButtons(),
    results: () => [button('watch-replay', 'Watch', () => this.watch()), ...this.saveButtons()],
  };
  private readonly app: App;
  private readonly library = new ReplayLibrary();
  /** An online round is unloaded twice if its replay is watched from its results. */
  private readonly unloaded = new WeakSet<Session>();

  constructor(app: App) {
    this.app = app;
  }

  /** Whether the loaded match has one. */
  get hasReplay(): boolean {
    return this.app.match.replayRecorder?.isEmpty === false;
  }

  get holdsRecordings(): boolean {
    return this.library.entries.some(({ file }) => file === null);
  }

  get hasUnsaved(): boolean {
    const { library } = this;
    const { replayRecorder: recorder, session } = this.app.match;
    if (recorder?.isEmpty === false && !library.isSaved({ rules: session.world.rules, lastTick: recorder.lastTick }))
      return true;
    return library.entries.some((entry) => !isExpendable(entry) && !library.isSaved(entry.replay));
  }

  async loadVrOverlay(): Promise<VrOverlayFactory> {
    const { ReplayVrOverlay } = await import('./vr/vr-overlay.ts');
    return (host) => new ReplayVrOverlay(this.app, host);
  }

  /** Plays the final knockout behind the results. It is only decoration, so a failed download is not reported. */
  async onResults(): Promise<void> {
    const { match } = this.app;
    const replay = replayOf(match);
    const viewer = await loadViewer().catch(() => null);
    if (replay && viewer) match.playback = viewer.killCamOf(replay);
  }

  onUnload(match: LoadedMatch): void {
    const replay = this.unloaded.has(match.session) ? null : replayOf(match);
    if (replay) this.library.addMatch(replay);
    this.unloaded.add(match.session);
  }

  async onFileDropped(file: File): Promise<boolean> {
    await (await loadOrNotify(this.app, loadViewer))?.openFile(this.app, this.library, file);
    return true;
  }

  saveButtons(): ButtonItem[] {
    return this.hasReplay ? [button('save-replay', 'Save replay', () => this.save())] : [];
  }

  showReplays(): Promise<void> {
    return loadThen(this.app, loadViewer, ({ showReplays }) => showReplays(this.app, this.library));
  }

  /** Plays the loaded match's replay without ending the current activity. */
  watchWithin(host: ViewerHost): Promise<void> {
    const entry = this.currentEntry();
    return loadThen(
      this.app,
      loadViewer,
      ({ watchWithin }) => entry && watchWithin(this.app, this.library, host, entry),
    );
  }

  private watch(): Promise<void> {
    const entry = this.currentEntry();
    const { setup } = this.app.match;
    return loadThen(this.app, loadViewer, ({ watch }) => entry && watch(this.app, this.library, entry, setup));
  }

  private async save(): Promise<void> {
    const entry = this.currentEntry();
    if (entry) (await loadOrNotify(this.app, loadViewer))?.save(this.app, this.library, entry);
  }

  private currentEntry(): SavedReplay | null {
    const replay = replayOf(this.app.match);
    return replay && { replay, date: new Date(), file: null };
  }
}
