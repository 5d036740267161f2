import type { MatchScene } from '../../../match/session.ts';
import type { ByWeapon } from '../../../match/skill.ts';
import type { HouseRules, Phrase, RoomView } from '../../../net/wire/protocol.ts';
import type { Persona } from '../../../settings/profile/persona.ts';
import type { App } from '../../../shell/app.ts';
import type { ReplayFeature } from '../../replay-viewer/feature.ts';
import type { ExpeditionLink } from '../expedition-link.ts';
import type { RoomStage } from '../room.ts';
import type { Talk } from '../talk/talk.ts';

/** What the screens before a room may know and ask. */
export interface OnlineContext {
  readonly app: App;
  readonly replays: ReplayFeature;
  readonly persona: Persona;
  changePersona(change: Partial<Persona>): void;

  /** What has been typed of a code, and anything that is wrong or doubtful about it. */
  readonly code: { readonly typed: string; readonly note: string | null };
  typeCode(typed: string): void;
  joinTyped(): void;
  join(destination: { readonly kind: 'new' | 'quick' }): void;
}

/** What the screens of a room may know and ask. The server answers requests by changing `room`. */
export interface RoomContext {
  readonly online: OnlineContext;
  readonly room: RoomView;
  readonly stage: RoomStage;
  readonly scene: MatchScene;
  readonly talk: Talk;
  readonly expedition: Pick<ExpeditionLink, 'run'>;
  /** The player's hits with each weapon when this round began. */
  readonly practiceBefore: ByWeapon;
  /** Whether inviting opens the system's share sheet. Otherwise it copies the link. */
  readonly canShare: boolean;

  invite(): void;
  /** Also closes the screen that it was chosen on. */
  say(phrase: Phrase): void;
  toggleReady(): void;
  setWatching(watching: boolean): void;
  /** With `NONE`, the room deals one. */
  pickTeam(team: number): void;
  changeRules(change: Partial<HouseRules>): void;
  setLocked(locked: boolean): void;
  remove(member: number): void;
  startMatch(): void;
  returnToLobby(): void;
  /** Plays the round that has just ended, while the player stays in the room. */
  watchReplay(): void;
}
