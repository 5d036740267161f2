import type { Phase } from '../../app/snapshot.ts';
import type { Scene, Session } from '../../match/session.ts';
import type { ByWeapon } from '../../match/skill.ts';
import type { Request, RoomView, RoundView } from '../../net/wire/protocol.ts';
import { identityOf } from '../../settings/profile/persona.ts';
import type { Activity, Venue, ViewerHost } from '../../shell/activity.ts';
import { Bout } from '../../shell/loaded-match.ts';
import { NONE } from '../../sim/specs.ts';
import { canShare, invite } from './invite.ts';
import { LinkMeter, TOO_SLOW } from './link-meter.ts';
import type { Room, RoomRules, RoomStage } from './room.ts';
import { describeRoom } from './room-banner.ts';
import type { RoomLink } from './room-link.ts';
import type { OnlineContext, RoomContext } from './screens/context.ts';
import { roomResultsScreen } from './screens/results.ts';
import { roomScreen } from './screens/room.ts';

const RECONNECTING = 'Reconnecting… Your place is being kept.';

/** A stay in an online room, through all its rounds. The room waits for nobody, so no menu freezes it. */
export class RoomVisit implements Activity, RoomContext, ViewerHost {
  readonly online: OnlineContext;
  practiceBefore: ByWeapon;
  private readonly venue: Venue;
  private readonly link: RoomLink;
  private readonly meter = new LinkMeter();
  private view: RoomView;
  /** The round that is on show. News of the next one comes before its first snapshot. */
  private round: RoundView;
  private session!: Session;
  /** Shows the last match until the next begins. Meanwhile the round only takes in snapshots, as in a hidden tab. */
  private viewer: Activity | null = null;
  private menu: 'none' | 'room' | 'results' = 'none';
  /** The host's latest changes, until the server has them: each step of a choice builds on the one before. */
  private draft: RoomRules | null = null;
  /** The levels that the room is known to have. A seat that a reload has found again may have older ones. */
  private toldSkills = '';
  private introduction: Request | null = null;
  /** The stage that the banner was written for, or null if it is out of date. */
  private bannerStage: RoomStage | null = null;

  constructor(venue: Venue, online: OnlineContext, link: RoomLink, view: RoomView) {
    this.venue = venue;
    this.online = online;
    this.link = link;
    this.view = view;
    this.round = view.round;
    this.practiceBefore = venue.profile.practice;
  }

  get room(): Room {
    return { ...this.view, rules: this.draft ?? this.view.rules };
  }

  get scene(): Scene {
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

  get shares(): boolean {
    return canShare(this.venue);
  }

  takeRoom(view: RoomView): void {
    this.view = view;
    const granted = JSON.stringify(view.rules) === JSON.stringify(this.draft);
    if (granted || !view.members[view.you].host) this.draft = null;
    this.bannerStage = null;
    this.venue.menus.refresh();
  }

  takeSession(session: Session): void {
    const { round } = this.view;
    // A host who changes the arena, or someone who chooses to watch, is still busy in the menu.
    const movedOn = round.number !== this.round.number && (!round.lobby || this.menu === 'results');
    this.round = round;
    this.session = session;
    this.practiceBefore = this.venue.profile.practice;
    if (this.viewer && round.lobby) return;
    this.showRound();
    if (movedOn || this.menu === 'none') this.closeMenus();
    else this.venue.menus.refresh();
  }

  watchReplay(): void {
    this.venue.files.watchWithin(this);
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
    if (interrupted && this.introduction) this.request(this.introduction);
    if (interrupted) this.venue.notices.add(RECONNECTING, Number.POSITIVE_INFINITY);
    else this.venue.notices.remove(RECONNECTING);
  }

  update(elapsedSeconds: number): void {
    this.viewer?.update(elapsedSeconds);
    const { link, venue, stage, viewer } = this;
    const { hud } = venue.bout.reader;
    link.outbox.update(elapsedSeconds);
    if (!viewer && venue.bout.isFinished && this.menu !== 'results') this.showResults();
    if (stage !== this.bannerStage) {
      const banner = describeRoom(this.venue.content, this.view, stage, this.scene.world);
      hud.room = viewer ? { ...banner, ready: null } : banner;
      if (stage !== 'match') this.tellSkills();
    }
    this.bannerStage = stage;
    if (!viewer) this.measureLink(elapsedSeconds);
  }

  pause(): void {
    this.viewer?.pause?.();
    if (this.viewer || this.menu !== 'none') return;
    if (this.stage === 'results') {
      this.showResults();
      return;
    }
    this.menu = 'room';
    this.venue.menus.open(() => roomScreen(this));
  }

  resume(): void {
    if (this.viewer) this.viewer.resume?.();
    else if (this.isPaused) this.closeMenus();
  }

  end(): void {
    this.viewer?.end?.();
    this.link.close();
    for (const text of [RECONNECTING, TOO_SLOW]) this.venue.notices.remove(text);
  }

  invite(): void {
    void invite(this.venue, this.view.code);
  }

  toggleReady(): void {
    const { ready, watching, benched } = this.view.members[this.view.you];
    if (watching || benched || this.viewer || this.stage === 'match') return;
    this.request({ type: 'ready', ready: !ready });
  }

  /** Tells the room of the player's latest name, fighter and weapon. */
  introduce(): void {
    this.setWatching(this.view.members[this.view.you].watching);
  }

  changeHands(): void {
    this.introduce();
  }

  setWatching(watching: boolean): void {
    this.introduction = { type: 'identity', identity: identityOf(this.online.persona, this.venue, watching) };
    this.request(this.introduction);
  }

  pickTeam(team: number): void {
    this.request({ type: 'team', team });
  }

  changeRules(change: Partial<RoomRules>): void {
    this.draft = { ...this.room.rules, ...change };
    this.request({ type: 'rules', rules: this.draft });
    this.venue.menus.refresh();
  }

  startMatch(): void {
    this.request({ type: 'start' });
  }

  returnToLobby(): void {
    this.request({ type: 'lobby', round: this.round.number });
  }

  private measureLink(elapsedSeconds: number): void {
    const { link, meter, venue } = this;
    const wasTooSlow = meter.reading?.tooSlow;
    if (!link.outbox.held) meter.update(link.client.figures, elapsedSeconds);
    if (!meter.reading?.tooSlow) venue.notices.remove(TOO_SLOW);
    else if (!wasTooSlow && this.scene.you !== NONE) venue.notices.add(TOO_SLOW);
    venue.bout.reader.hud.link = meter.reading;
  }

  /** A level that was gained in one match counts from the next. */
  private tellSkills(): void {
    const skills = JSON.stringify(this.venue.profile.skills);
    if (skills !== this.toldSkills) this.introduce();
    this.toldSkills = skills;
  }

  private request(request: Request): void {
    this.link.outbox.post(request);
  }

  private showRound(): void {
    this.viewer?.end?.();
    this.viewer = null;
    this.bannerStage = null;
    this.venue.show(new Bout(this.session).record('online'));
  }

  private showResults(): void {
    this.menu = 'results';
    this.venue.files.showFinale();
    this.venue.menus.open(() => roomResultsScreen(this));
  }

  private closeMenus(): void {
    this.menu = 'none';
    this.venue.menus.close();
  }
}
