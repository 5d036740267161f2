import type { Phase } from '../app/snapshot.ts';
import type { Dojo } from '../features/dojo/dojo.ts';
import type { Replay } from '../replay/recording.ts';
import type { Profile } from '../settings/profile/profile.ts';
import type { MenuSound } from '../ui/menu/menu.ts';
import type { Files, MenuContext } from './app.ts';
import type { Device } from './device.ts';
import type { Bout } from './loaded-match.ts';

/** What the player is doing: looking at the title, playing alone, or visiting an online room. */
export interface Activity {
  readonly phase: Phase;
  /** Whether the menu that `pause` opens, or a screen under it, is open. */
  readonly isPaused: boolean;
  /** Whether the match stands still while it is paused. */
  readonly waitsForPlayer?: boolean;
  /** Whether nothing would be lost if another activity took over. */
  readonly isIdle?: boolean;
  readonly dojo?: Dojo | null;
  /** Called at the start of every frame. */
  update(elapsedSeconds: number): void;
  /** Called once a frame's ticks have been played, and before any of it is shown. */
  afterTicks?(): void;
  pause?(): void;
  resume?(): void;
  toggleReady?(): void;
  /** The player has changed their weapon hand, or their whole profile. */
  changeHands?(): void;
  /** Takes over again, from the replay that was watched from its results. */
  returnToResults?(): void;
  /** Another activity is taking over. */
  end?(): void;
}

/** An activity that goes on behind a replay, and passes the frames and the menu button on to its viewer. */
export interface ViewerHost {
  takeViewer(viewer: Activity): void;
  /** The player has left the viewer, or its replay has failed. */
  dropViewer(): void;
}

/** What an activity may ask of the page. */
export interface Venue extends MenuContext {
  readonly activity: Activity;
  readonly bout: Bout;
  readonly device: Device;
  readonly files: Files & { showFinale(): void; watchWithin(host: ViewerHost): void; markSaved(replay: Replay): void };
  readonly isIdle: boolean;
  readonly profile: Omit<Profile, 'settings' | 'change'>;
  playUi(sound: MenuSound): void;
  begin(activity: Activity): void;
  /** Puts a new match in view. */
  show(bout: Bout): void;
  /** Ends what the player was doing, and leaves the menus to the caller. */
  showBackdrop(): void;
}

/** What src/app/online/index.ts exports. It is fetched only by those who go online. */
export interface OnlineModule {
  createOnline(venue: Venue): OnlinePlay;
}

export interface OnlinePlay {
  showMenu(): void;
  /** Joins the room that a link names. */
  follow(code: string): void;
}
