import type { Catalogue } from '../../content/index.ts';
import type { Command } from '../../input/virtual-pad.ts';
import type { MatchScene, Session } from '../../match/session.ts';
import type { ByWeapon } from '../../match/skill.ts';
import type { NetStats } from '../../net/client/room-client.ts';
import type { HouseRules, Phrase, Request, RoomView, RoundView } from '../../net/wire/protocol.ts';
import type { Activity, Phase } from '../../shell/activity.ts';
import type { App } from '../../shell/app.ts';
import { LoadedMatch } from '../../shell/loaded-match.ts';
import type { FlatHost, FlatOverlay } from '../../shell/overlay.ts';
import { NONE } from '../../sim/specs.ts';
import type { ViewerHost } from '../replay-viewer/viewer.ts';
import { ConnectionMeter, TOO_SLOW } from './connection-meter.ts';
import { departures } from './departures.ts';
import { ExpeditionLink } from './expedition-link.ts';
import { RoomOverlay } from './flat/overlay.ts';
import { identityOf } from './identity.ts';
import { canShare, invite } from './invite.ts';
import type { RoomStage } from './room.ts';
import { describeRoom, type RoomBanner } from './room-banner.ts';
import type { RoomConnection } from './room-connection.ts';
import type { OnlineContext, RoomContext } from './screens/context.ts';
import { roomResultsScreen } from './screens/results.ts';
import { roomScreen } from './screens/room.ts';
import { Talk } from './talk/talk.ts';

const RECONNECTING = 'Reconnecting… Your place is being kept.';
const REPEATABLE: readonly Request['type'][] = ['identity', 'ready', 'voice'];

/** Being in an online room, through all its rounds. The server runs the match, so no menu freezes it. */
export class RoomActivity implements Activity, RoomContext, ViewerHost {
  readonly online: OnlineContext;
  readonly talk: Talk;
  readonly expedition: ExpeditionLink;
  practiceBefore: ByWeapon;
  banner: RoomBanner | null = null;
  private readonly app: App;
  private readonly link: RoomConnection;
  private readonly meter = new ConnectionMeter();
  private view: RoomView;
  /** The round that is shown. `view` announces the next one before its first snapshot arrives. */
  private round: RoundView;
  private session!: Session;
  /** Shows the last match until the next begins. Meanwhile the round only takes in snapshots, as in a hidden tab. */
  private viewer: Activity | null = null;
  private menu: 'none' | 'room' | 'results' = 'none';
  /** The host's changes that the server has not confirmed. Each step of a choice builds on the one before. */
  private draft: HouseRules | null = null;
  /** The skill levels last sent to the room. A seat that is resumed after a reload may have older ones. */
  private sentSkills = '';
  private lastNews = '';
  /** By type, the latest of the requests that can be made again with no harm. */
  private readonly repeatable = new Map<Request['type'], Request>();
  /** The stage that the banner was written for, or null if it is out of date. */
  private bannerStage: RoomStage | null = null;

  constructor(app: App, online: OnlineContext, link: RoomConnection, view: RoomView) {
    this.app = app;
    this.online = online;
    this.link = link;
    this.view = view;
    this.round = view.round;
    this.practiceBefore = app.profile.practice;
    this.talk = new Talk(
      app,
      {
        request: (request) => this.request(request),
        sendVoice: (sequence, opus) => link.client.sendVoice(sequence, opus),
      },
      view,
    );
    this.expedition = new ExpeditionLink(app, (request) => this.request(request));
    void this.expedition.takeRoom(view);
  }

  get content(): Catalogue {
    return this.link.content;
  }

  get room(): RoomView {
    return { ...this.view, rules: this.draft ?? this.view.rules };
  }

  get scene(): MatchScene {
    return this.session;
  }

  get phase(): Phase {
    return this.round.lobby ? 'lobby' : this.scene.world.phase;
  }

  get stage(): RoomStage {
    if (this.round.lobby) return 'lobby';
    return this.phase === 'over' ? 'results' : 'match';
  }

  get isPaused(): boolean {
    return this.viewer?.isPaused ?? this.menu === 'room';
  }

  get netStats(): NetStats {
    return this.link.client.stats;
  }

  get canShare(): boolean {
    return canShare(this.app);
  }

  takeRoom(view: RoomView): void {
    this.tell(departures(this.view, view).at(-1));
    this.view = view;
    this.talk.takeRoom(view);
    void this.expedition.takeRoom(view);
    const asked = this.repeatable.get('ready');
    if (asked?.type === 'ready' && asked.ready === view.members[view.you].ready) this.repeatable.delete('ready');
    const granted = JSON.stringify(view.rules) === JSON.stringify(this.draft);
    if (granted || !view.members[view.you].host) this.draft = null;
    this.bannerStage = null;
    this.app.menus.refresh();
  }

  takeSession(session: Session): void {
    const { round } = this.view;
    // A host who changes the arena, or someone who chooses to watch, is still busy in the menu.
    const movedOn = round.number !== this.round.number && (!round.lobby || this.menu === 'results');
    this.round = round;
    this.session = session;
    this.practiceBefore = this.app.profile.practice;
    if (this.viewer && round.lobby) return;
    this.showRound();
    if (movedOn || this.menu === 'none') this.closeMenus();
    else this.app.menus.refresh();
  }

  watchReplay(): void {
    this.online.replays.watchWithin(this);
  }

  takeViewer(viewer: Activity): void {
    this.viewer = viewer;
    this.menu = 'none';
    this.bannerStage = null;
  }

  dropViewer(): void {
    this.showRound();
    if (this.stage === 'results') this.showResults();
    else this.closeMenus();
  }

  showInterruption(interrupted: boolean): void {
    // What was sent just before the link dropped may never have arrived.
    if (interrupted && this.draft) this.changeRules({});
    if (interrupted) for (const request of this.repeatable.values()) this.request(request);
    if (interrupted) this.app.notices.add(RECONNECTING, Number.POSITIVE_INFINITY);
    else this.app.notices.remove(RECONNECTING);
  }

  update(elapsedSeconds: number): void {
    this.viewer?.update(elapsedSeconds);
    const { link, app, stage, viewer } = this;
    link.outbox.update(elapsedSeconds);
    if (!viewer && app.match.isFinished && this.menu !== 'results') this.showResults();
    this.talk.update(viewer ? null : this.scene, elapsedSeconds);
    const isLive = this.talk.microphoneState === 'on';
    if (stage !== this.bannerStage || isLive !== this.banner?.isMicrophoneLive) {
      const banner = describeRoom(this.app.content, this.view, stage, this.scene.world, isLive);
      this.banner = viewer ? { ...banner, ready: null } : banner;
      if (stage !== 'match') this.sendSkills();
    }
    this.bannerStage = stage;
    if (viewer) return;
    this.measureLink(elapsedSeconds);
    app.match.reader.awayIds = this.view.members.flatMap(({ connected, slot }) => (connected ? [] : slot));
  }

  afterTicks(): void {
    this.expedition.run?.afterTicks(this.scene);
  }

  pause(): void {
    this.viewer?.pause();
    if (this.viewer || this.menu !== 'none') return;
    if (this.stage === 'results') {
      this.showResults();
      return;
    }
    this.menu = 'room';
    this.app.menus.open(() => roomScreen(this));
  }

  resume(): void {
    if (this.viewer) this.viewer.resume();
    else if (this.isPaused) this.closeMenus();
  }

  end(): void {
    this.viewer?.end?.();
    this.talk.end();
    this.link.close();
    for (const text of [RECONNECTING, TOO_SLOW]) this.app.notices.remove(text);
  }

  createFlatOverlay(host: FlatHost): FlatOverlay {
    return new RoomOverlay(host, this);
  }

  invite(): void {
    void invite(this.app, this.view.code);
  }

  run(command: Command): void {
    if (command === 'ready') this.toggleReady();
  }

  toggleReady(): void {
    const { ready, watching, benched } = this.view.members[this.view.you];
    if (watching || benched || this.viewer || this.stage === 'match') return;
    this.request({ type: 'ready', ready: !ready, round: this.view.round.number });
  }

  /** Tells the room of the player's latest name, fighter and weapon. */
  sendIdentity(): void {
    this.setWatching(this.view.members[this.view.you].watching);
  }

  onHandChanged(): void {
    this.sendIdentity();
  }

  setWatching(watching: boolean): void {
    this.request({ type: 'identity', identity: identityOf(this.online.persona, this.app, watching) });
  }

  say(phrase: Phrase): void {
    this.talk.say(phrase);
    if (this.menu === 'room') this.closeMenus();
    else this.app.menus.pop();
  }

  pickTeam(team: number): void {
    this.request({ type: 'team', team });
  }

  changeRules(change: Partial<HouseRules>): void {
    this.draft = { ...this.room.rules, ...change };
    this.request({ type: 'rules', rules: this.draft });
    this.app.menus.refresh();
  }

  setLocked(locked: boolean): void {
    this.request({ type: 'lock', locked });
  }

  remove(member: number): void {
    this.request({ type: 'remove', member });
  }

  startMatch(): void {
    this.request({ type: 'start' });
  }

  returnToLobby(): void {
    this.request({ type: 'lobby', round: this.round.number });
  }

  /** Only the latest is shown, since a phone has room for no more. */
  private tell(news: string | undefined): void {
    if (news === undefined) return;
    this.app.notices.remove(this.lastNews);
    this.app.notices.add(news);
    this.lastNews = news;
  }

  private measureLink(elapsedSeconds: number): void {
    const { link, meter, app } = this;
    const wasTooSlow = meter.reading?.tooSlow;
    if (!link.outbox.held) meter.update(link.client.stats, elapsedSeconds);
    if (!meter.reading?.tooSlow) app.notices.remove(TOO_SLOW);
    else if (!wasTooSlow && this.scene.you !== NONE) app.notices.add(TOO_SLOW);
    app.match.reader.hud.link = meter.reading;
  }

  /** A level that was gained in one match counts from the next. */
  private sendSkills(): void {
    const skills = JSON.stringify(this.app.profile.skills);
    if (skills !== this.sentSkills) this.sendIdentity();
    this.sentSkills = skills;
  }

  private request(request: Request): void {
    if (REPEATABLE.includes(request.type)) this.repeatable.set(request.type, request);
    this.link.outbox.post(request);
  }

  private showRound(): void {
    this.viewer?.end?.();
    this.viewer = null;
    this.bannerStage = null;
    const match = new LoadedMatch(this.app, this.session).record('online');
    match.adjustIntent = (intent) => this.talk.gestures.applyTo(intent);
    this.app.load(match);
  }

  private showResults(): void {
    this.menu = 'results';
    void this.online.replays.onResults();
    this.app.menus.open(() => roomResultsScreen(this));
  }

  private closeMenus(): void {
    this.menu = 'none';
    this.app.menus.close();
  }
}
