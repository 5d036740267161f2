import type { Catalogue } from '../content/index.ts';
import type { Command } from '../input/virtual-pad.ts';
import type { NetStats } from '../net/client/room-client.ts';
import type { FlatHost, FlatOverlay } from './overlay.ts';

export type Phase = 'menu' | 'lobby' | 'countdown' | 'fight' | 'paused' | 'over';

/** The game's top-level state, such as the title, a solo match or an online room. Exactly one is current. */
export interface Activity {
  readonly phase: Phase;
  /** What it is played with, if not the player's own content, as in a room with other packs. */
  readonly content?: Catalogue;
  /** Whether the menu that `pause` opens, or a screen under it, is open. */
  readonly isPaused: boolean;
  /** Whether pausing freezes the match. */
  readonly freezesOnPause?: boolean;
  /** Whether nothing would be lost if another activity took over. */
  readonly isIdle?: boolean;
  /** How much match time the latest frame played, if that can differ from real time. */
  readonly playedSeconds?: number;
  /** Whether hitboxes are drawn, if the activity decides that in place of the device. */
  readonly hitboxes?: boolean;
  /** The link to the server, if it is online. */
  readonly netStats?: NetStats;

  /** Called when it becomes current. */
  start?(): void;
  /** Called at the start of every frame. */
  update(elapsedSeconds: number): void;
  /** Called once a frame's ticks have run, before anything is drawn. */
  afterTicks?(): void;
  /** Called when another activity has taken over. */
  end?(): void;
  /** What it adds to the HUD of a flat screen, for as long as it is current. */
  createFlatOverlay?(host: FlatHost): FlatOverlay;

  pause(): void;
  resume(): void;
  /** Takes the commands that the device does not handle itself. */
  run?(command: Command): void;
  /** Reports the step button of a gamepad, which has no key repeat. */
  holdStep?(held: boolean): void;
  /** The player has changed their weapon hand, or imported a profile. */
  onHandChanged?(): void;
  onLeaveVr?(): void;
}

export function togglePause(activity: Activity): void {
  if (activity.isPaused) activity.resume();
  else activity.pause();
}
