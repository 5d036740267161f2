// What a feature draws over a match. The device calls each overlay on every frame.

import type { Group } from 'three';
import type { FlatHelp } from '../input/flat-help.ts';
import type { VirtualPad } from '../input/virtual-pad.ts';
import type { VrInput } from '../input/vr/vr-input.ts';
import type { MatchScene } from '../match/session.ts';
import type { Vec3 } from '../sim/math/vec3.ts';
import type { Terrain } from '../sim/specs.ts';
import type { Head } from '../ui/hud/head.ts';
import type { Feedback } from '../ui/panels/menu-panel.ts';
import type { Scoreboard } from '../ui/panels/scoreboard.ts';

export interface FlatHost {
  /** Holds the HUD, the menus and the touch controls. */
  readonly root: HTMLElement;
  /** The HUD's left column. */
  readonly side: HTMLElement;
  /** The HUD itself, which is hidden under a menu. */
  readonly hud: HTMLElement;
  /** For a control of the overlay's own. */
  readonly pad: VirtualPad;
}

export interface FlatOverlay {
  /** `help` names the keys or buttons in use. */
  draw(help: FlatHelp, scene: MatchScene): void;
  remove(): void;
}

export interface VrHost {
  readonly input: VrInput;

  readonly headInRoom: Head;
  readonly headInArena: Head;
  /** Plays the haptics and sound of pointing and clicking. */
  readonly feedback: Feedback;
  readonly scoreboard: Scoreboard;
  /** Parents for the overlay's objects: the play space, the arena, and signs in the arena, which are drawn in one batch. */
  readonly inRoom: Group;
  readonly inArena: Group;
  readonly signs: Group;
}

/** Moves a VR player who has no fighter to follow. */
export interface Spectator {
  readonly velocity: Vec3;
  /** From 0 to 1. */
  readonly speedFraction: number;
  shouldTeleport(position: Vec3): boolean;
  chooseSpot(out: Vec3, terrain: Terrain, viewYaw: number): void;
}

/** `playing` is false while a menu, the game's or the headset's, is open. */
export interface VrOverlay {
  /** While set, the view leaves the fighter and moves at this velocity. */
  readonly roaming?: Vec3 | null;
  /** While set, it places the view. */
  readonly spectator?: Spectator | null;

  /** Called before the menu takes its input, so that the press which closes a menu does nothing else. */
  readInput?(playing: boolean, elapsedSeconds: number): void;
  /** Called after the menu has taken its input, so that a click which opens a menu does not land on it. */
  updatePointers?(playing: boolean): void;
  draw?(playing: boolean, scene: MatchScene, elapsedSeconds: number): void;
  /** A match has begun, or the player has recentred. */
  bringInFront?(): void;
  /** A setting has changed the height of the floor. */
  onFloorMoved?(): void;
}

export type VrOverlayFactory = (host: VrHost) => VrOverlay;
