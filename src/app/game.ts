import type { Catalogue } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import type { Dojo } from '../features/dojo/dojo.ts';
import { isLessonDue, lessonOfferScreen } from '../features/lesson/lesson-screens.ts';
import { ClipShelf } from '../features/motion-clips/feature.ts';
import { FileDesk } from '../features/replay-viewer/feature.ts';
import { MEASURING_SCREEN } from '../input/vr/measuring.ts';
import { rematchOf } from '../match/match.ts';
import type { MatchSetup } from '../match/setup.ts';
import { practisedIn } from '../match/skill.ts';
import { readChoices, storedChoices } from '../settings/profile/choices.ts';
import { mainSideIn, type SettingName, type Settings, type SettingValue } from '../settings/settings.ts';
import type { Activity, OnlineModule, OnlinePlay, Venue } from '../shell/activity.ts';
import type { Pastime, VrOffer } from '../shell/app.ts';
import type { Device } from '../shell/device.ts';
import { LazyPart } from '../shell/lazy-part.ts';
import { forgetLink, noticeOfLink, readLink, readRoom } from '../shell/link.ts';
import { type Bout, randomSeed } from '../shell/loaded-match.ts';
import { faultScreen } from '../shell/screens/fault.ts';
import { pauseScreen } from '../shell/screens/pause.ts';
import { welcomeScreen } from '../shell/screens/settings/welcome.ts';
import { titleScreen } from '../shell/screens/title.ts';
import { SoloMatch } from '../shell/solo-match.ts';
import { setFrozen } from '../sim/state/world.ts';
import type { Notices } from '../ui/hud/notices.ts';
import type { MenuSound, Screen } from '../ui/menu/menu.ts';
import { MenuStack } from '../ui/menu/menu-stack.ts';
import { Backdrop } from './backdrop.ts';
import type { Phase } from './snapshot.ts';

export interface FlowHost {
  readonly device: Device;
  readonly vr: VrOffer;
  readonly notices: Notices;
  readonly profile: Venue['profile'];
  readonly settings: Readonly<Settings>;
  changeSetting(name: SettingName, value: SettingValue): void;
  playUi: Venue['playUi'];
  saveDeviceReport(): void;
  /** Puts a new match in view. */
  show(bout: Bout): void;
}

/** Takes the player from one activity to the next. */
export class Flow implements Venue {
  readonly content: Catalogue;
  readonly menus = new MenuStack((screen) => this.host.device.showMenu(screen));
  readonly clips = new ClipShelf(() => this.bout.motionRecorder);
  readonly files = new FileDesk(this);
  bout!: Bout;
  activity!: Activity;
  private readonly host: FlowHost;
  private readonly online: LazyPart<OnlinePlay>;
  private readonly lesson = new LazyPart(this, 'lesson', () => import('../features/lesson/lesson.ts'));
  /** Until the title has been shown, the player is where a link sent them, and is asked no questions. */
  private seenTitle = false;

  constructor(content: Catalogue, host: FlowHost, loadOnline: () => Promise<OnlineModule>) {
    this.content = content;
    this.host = host;
    this.online = new LazyPart(this, 'online part of the game', async () => (await loadOnline()).createOnline(this));
  }

  get device(): Device {
    return this.host.device;
  }

  get vr(): VrOffer {
    return this.host.vr;
  }

  get notices(): Notices {
    return this.host.notices;
  }

  get profile(): Venue['profile'] {
    return this.host.profile;
  }

  get settings(): Readonly<Settings> {
    return this.host.settings;
  }

  get dojo(): Dojo | null {
    return this.activity.dojo ?? null;
  }

  get phase(): Phase {
    return this.activity.phase;
  }

  get isIdle(): boolean {
    return this.activity.isIdle === true;
  }

  /** Whether the page holds a match or a clip that may be saved nowhere. */
  get holdsRecordings(): boolean {
    return this.files.holdsMatches || this.clips.saved.length > 0;
  }

  /** What leaving the page would throw away, if anything. */
  get stake(): 'match' | 'recordings' | null {
    if (!this.isIdle && this.phase !== 'over') return 'match';
    return this.files.holdsUnsaved || this.clips.saved.length > 0 ? 'recordings' : null;
  }

  get isAtTitle(): boolean {
    return this.menus.shown?.look === 'cover';
  }

  /** Starts what the page's address asks for. */
  follow(search: string): void {
    const code = readRoom(search);
    if (code !== null) {
      this.showBackdrop();
      void this.online.enter((online) => online.follow(code));
      return;
    }
    try {
      const setup = readLink(this.content, search);
      if (setup) this.begin(new SoloMatch(this, setup));
      else this.showTitle();
      const notice = setup && noticeOfLink(this.content, setup, search);
      if (notice) this.notices.add(notice);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.showBackdrop();
      this.menus.open(() => faultScreen('This link is wrong', error.message, 'Main menu', () => this.showTitle()));
    }
  }

  update(elapsedSeconds: number): void {
    this.countPractice();
    this.activity.update(elapsedSeconds);
    this.bout.session.suit?.(mainSideIn(this.settings), this.settings.slowOpponents);
  }

  begin(activity: Activity): void {
    this.activity?.end?.();
    this.activity = activity;
  }

  show(bout: Bout): void {
    if (this.bout) this.files.shelve(this.bout);
    const last: Bout | undefined = this.bout;
    this.bout = bout;
    this.host.show(bout);
    // Only now that the new view has taken up its shaders, which would otherwise be deleted and compiled again.
    last?.view.dispose();
  }

  showBackdrop(): void {
    if (!(this.activity instanceof Backdrop)) this.begin(new Backdrop(this));
  }

  showTitle(): void {
    forgetLink();
    this.showBackdrop();
    this.seenTitle = true;
    this.menus.open(() => this.frontScreen());
  }

  /** Going into VR carries straight on, unless the match can wait for a newcomer to choose their presets. */
  greetHeadset(): void {
    const waits = this.activity.waitsForPlayer && this.activity.isPaused;
    if (!(waits && this.seenTitle && this.owesWelcome)) this.resume();
    else this.menus.open(() => (this.owesWelcome ? welcomeScreen(this, () => this.resume()) : pauseScreen(this)));
  }

  /** Play waits, and what only a headset can go on with ends. */
  leaveHeadset(): void {
    if (this.menus.shown?.id === MEASURING_SCREEN) this.menus.pop();
    // A fighter who was stopped in VR is stepped as it stood, whatever the keys say.
    if (this.dojo?.stopped) {
      this.dojo.run('freeze');
      setFrozen(this.bout.session.world, this.activity.isPaused);
    }
    this.pause();
  }

  goOnline(): void {
    void this.online.enter((online) => online.showMenu());
  }

  changeSetting(name: SettingName, value: SettingValue): void {
    this.host.changeSetting(name, value);
    if (name === 'mainHand') this.activity.changeHands?.();
    this.menus.refresh();
  }

  setupFor(pastime: Pastime): MatchSetup {
    return readChoices(this.content, pastime, this.profile.choices);
  }

  choose(pastime: Pastime, change: Partial<MatchSetup>): void {
    this.profile.changeChoices(storedChoices(pastime, change));
    this.menus.refresh();
  }

  play(pastime: Pastime): void {
    this.begin(new SoloMatch(this, { ...this.setupFor(pastime), seed: randomSeed() }));
  }

  learn(): Promise<void> {
    return this.lesson.enter(({ Lesson }) => this.begin(new Lesson(this)));
  }

  playUi(sound: MenuSound): void {
    this.host.playUi(sound);
  }

  saveDeviceReport(): void {
    this.host.saveDeviceReport();
  }

  rematch(setup = this.bout.setup): void {
    if (setup) this.begin(new SoloMatch(this, rematchOf(this.content, setup), this.dojo));
  }

  pause(): void {
    this.activity.pause?.();
  }

  resume(): void {
    this.activity.resume?.();
  }

  private countPractice(): void {
    const { world, events, you } = this.bout.session;
    for (const event of events) {
      const weapon = practisedIn(world, event, you);
      if (weapon) this.profile.practise(weapon.id);
    }
  }

  private get owesWelcome(): boolean {
    return this.device.kind === 'vr' && !this.settings.welcomed;
  }

  /** The title, after each first-run step that is still due, in order. */
  private frontScreen(): Screen {
    if (this.owesWelcome) return welcomeScreen(this);
    if (this.device.kind === 'vr' && isLessonDue(this)) return lessonOfferScreen(this);
    return titleScreen(this);
  }
}
