import type { Soundscape } from '../audio/soundscape.ts';
import type { Catalogue } from '../content/index.ts';
import { MEASURING_SCREEN } from '../input/vr/measuring.ts';
import { rematchOf } from '../match/match.ts';
import type { MatchSetup } from '../match/setup.ts';
import { practisedIn } from '../match/skill.ts';
import type { Stage } from '../render/stage.ts';
import { type ModeCategory, readChoices } from '../settings/profile/choices.ts';
import type { Profile } from '../settings/profile/profile.ts';
import { mainSideIn, type SettingName, type SettingValue } from '../settings/settings.ts';
import type { Activity } from '../shell/activity.ts';
import type { App, VrStatus } from '../shell/app.ts';
import type { Device } from '../shell/device.ts';
import type { Download, Feature } from '../shell/feature.ts';
import { forgetLink, type Link, noticeOfLink } from '../shell/link.ts';
import { LoadedMatch, randomSeed } from '../shell/loaded-match.ts';
import { errorScreen } from '../shell/screens/error.ts';
import { pauseScreen } from '../shell/screens/pause.ts';
import { importDroppedProfile } from '../shell/screens/settings/settings.ts';
import { welcomeScreen } from '../shell/screens/settings/welcome.ts';
import { titleScreen } from '../shell/screens/title.ts';
import { SoloMatch } from '../shell/solo-match.ts';
import type { Notices } from '../ui/hud/notices.ts';
import type { Screen } from '../ui/menu/menu.ts';
import { MenuStack } from '../ui/menu/menu-stack.ts';
import { Backdrop } from './backdrop.ts';
import { DeviceReport } from './diagnostics/device-report.ts';
import { createFeatures } from './features.ts';
import { QualityControl } from './quality-control.ts';

const REPORT_SAVED = 'The report is in your downloads. It holds nothing personal, and has been sent nowhere.';

/** The page's state, and the changes from one activity, match or device to the next. `GameLoop` drives it. */
export class Game implements App {
  readonly profile: Profile;
  readonly stage: Stage;
  readonly audio: Soundscape;
  readonly notices: Notices;
  readonly menus = new MenuStack((screen) => this.device.showMenu(screen));
  readonly features: readonly Feature[];
  readonly quality = new QualityControl();
  readonly report = new DeviceReport();
  vr: VrStatus = { state: 'none' };
  /** `start` sets these three. */
  device!: Device;
  activity!: Activity;
  match!: LoadedMatch;
  private ownContent: Catalogue;
  /** Until the title has been shown, the player is where a link sent them, and gets no first-run screens. */
  private hasShownTitle = false;

  constructor(parts: Pick<App, 'content' | 'profile' | 'stage' | 'audio' | 'notices'>) {
    this.ownContent = parts.content;
    this.profile = parts.profile;
    this.stage = parts.stage;
    this.audio = parts.audio;
    this.notices = parts.notices;
    this.features = createFeatures(this);
  }

  get content(): Catalogue {
    return this.activity?.content ?? this.ownContent;
  }

  get holdsRecordings(): boolean {
    return this.features.some((feature) => feature.holdsRecordings);
  }

  /** What leaving the page would lose, if anything. */
  get unsavedWork(): 'match' | 'recordings' | null {
    if (!this.activity.isIdle && this.activity.phase !== 'over') return 'match';
    return this.features.some((feature) => feature.hasUnsaved) ? 'recordings' : null;
  }

  get isAtTitle(): boolean {
    return this.menus.shown?.look === 'cover';
  }

  /** Downloads what a link's match needs, so that `start` goes straight to it and builds no backdrop to wait in front of. */
  async preload({ setup }: Link): Promise<void> {
    if (setup) await this.moduleMissingFor(setup)?.fetch();
  }

  start(device: Device, link: Link): void {
    this.device = device;
    device.activate();
    this.follow(link);
  }

  useContent(content: Catalogue): void {
    this.ownContent = content;
    if (this.device) this.menus.refresh();
  }

  follow(link: Link): void {
    const { query, setup, fault } = link;
    const featured = this.features.find((feature) => feature.link && query.has(feature.link.key))?.link;
    if (featured) {
      this.showBackdrop();
      featured.follow(query.get(featured.key) ?? '');
    } else if (fault) {
      this.showBackdrop();
      this.menus.open(() => errorScreen('This link is wrong', fault, 'Main menu', () => this.showTitle()));
    } else if (setup) {
      this.startMatch(setup);
      const notice = noticeOfLink(this.content, link);
      if (notice) this.notices.add(notice);
    } else this.showTitle();
  }

  update(elapsedSeconds: number): void {
    this.countPractice();
    for (const feature of this.features) feature.update?.();
    this.activity.update(elapsedSeconds);
    const { settings } = this.profile;
    this.match.session.applyAssists?.(mainSideIn(settings), settings.slowOpponents);
  }

  begin(activity: Activity): void {
    const previous: Activity | undefined = this.activity;
    this.activity = activity;
    activity.start?.();
    previous?.end?.();
  }

  load(match: LoadedMatch): void {
    const previous: LoadedMatch | undefined = this.match;
    if (previous) for (const feature of this.features) feature.onUnload?.(previous);
    this.match = match;
    this.stage.scene.add(match.view.root);
    previous?.view.root.removeFromParent();
    match.view.load(
      () => this.stage.compile(),
      (error) => this.showFailure(error),
    );
    this.quality.rest(this.device);
    this.device.beginMatch(match.session, match.isBackdrop);
    // Disposed of last, or the shaders that both views use would be deleted and compiled again.
    if (!match.view.loading) previous?.view.dispose();
    void match.view.loading?.catch((error) => this.showFailure(error)).then(() => previous?.view.dispose());
  }

  play(category: ModeCategory): void {
    this.startMatch({ ...readChoices(this.content, category, this.profile.choices), seed: randomSeed() });
  }

  rematch(setup = this.match.setup): void {
    if (setup) this.startMatch(rematchOf(this.content, setup), true);
  }

  showBackdrop(): void {
    if (!(this.activity instanceof Backdrop)) this.begin(new Backdrop(this));
  }

  showTitle(): void {
    forgetLink(this.features);
    this.showBackdrop();
    this.hasShownTitle = true;
    this.menus.open(() => this.firstRunScreen() ?? titleScreen(this));
  }

  changeSetting(name: SettingName, value: SettingValue): void {
    this.profile.change(name, value);
    if (name === 'mainHand') this.activity.onHandChanged?.();
    this.menus.refresh();
  }

  saveDeviceReport(): void {
    this.report.save(this.stage);
    this.notices.add(REPORT_SAVED);
  }

  /** Switches into VR or out of it, and keeps the match. */
  useDevice(device: Device): void {
    if (device === this.device) return;
    if (device.kind !== 'vr') this.onLeaveVr();
    this.device.deactivate();
    this.device = device;
    device.activate();
    void this.stage.compile();
    device.beginMatch(this.match.session, this.match.isBackdrop);
    if (device.kind === 'vr') this.onEnterVr();
    this.menus.refresh();
  }

  /** A dropped file is a profile if it falls on the profile's screen, or on one that was opened from it. */
  async onFileDropped(file: File, folder?: FileSystemDirectoryEntry): Promise<void> {
    if (this.menus.popTo('profile')) await importDroppedProfile(this, file);
    else for (const feature of this.features) if (await feature.onFileDropped?.(file, folder)) return;
  }

  private showFailure(error: unknown): void {
    const text = error instanceof Error ? error.message : `${error}`;
    this.report.errors.add(text);
    this.menus.open(() => errorScreen('Not loaded', text, 'Reload', () => location.reload()));
  }

  private moduleMissingFor(setup: MatchSetup): Download | null | undefined {
    return this.features.map((feature) => feature.moduleFor?.(setup)).find((module) => module && !module.part);
  }

  private startMatch(setup: MatchSetup, isRematch = false): void {
    const missing = this.moduleMissingFor(setup);
    if (missing) {
      this.showBackdrop();
      void missing.enter(() => this.startMatch(setup, isRematch));
      return;
    }
    let activity: Activity | null | undefined;
    for (const feature of this.features) activity ??= feature.activityFor?.(setup, isRematch);
    activity ??= new SoloMatch(this, LoadedMatch.local(this, setup, this.profile.skills).record('local'));
    this.begin(activity);
  }

  /** Play resumes at once, unless the match can wait while a newcomer chooses their comfort settings. */
  private onEnterVr(): void {
    const { activity } = this;
    if (activity.freezesOnPause && activity.isPaused && this.hasShownTitle && this.needsWelcome) {
      this.menus.open(() => (this.needsWelcome ? welcomeScreen(this, () => activity.resume()) : pauseScreen(this)));
    } else activity.resume();
  }

  /** Pauses, since the player needs time to find the keyboard. */
  private onLeaveVr(): void {
    if (this.menus.shown?.id === MEASURING_SCREEN) this.menus.pop();
    this.activity.onLeaveVr?.();
    this.activity.pause();
  }

  private countPractice(): void {
    const { world, events, you } = this.match.session;
    for (const event of events) {
      const weapon = practisedIn(world, event, you);
      if (weapon) this.profile.practise(weapon.id);
    }
  }

  private get needsWelcome(): boolean {
    return this.device.kind === 'vr' && !this.profile.settings.welcomed;
  }

  private firstRunScreen(): Screen | null | undefined {
    let screen: Screen | null | undefined = this.needsWelcome ? welcomeScreen(this) : null;
    for (const feature of this.features) screen ??= feature.firstRunScreen?.();
    return screen;
  }
}
