import type { Catalogue } from '../content/index.ts';
import type { DojoControls } from '../features/dojo/dojo-controls.ts';
import type { MeasuringListener } from '../input/vr/measuring.ts';
import type { MatchSetup } from '../match/setup.ts';
import type { ByWeapon } from '../match/skill.ts';
import type { ControlHelp, DeviceKind } from '../settings/bindings/controls-help.ts';
import type { SettingName, Settings, SettingValue } from '../settings/settings.ts';
import type { Notices } from '../ui/hud/notices.ts';
import type { MenuStack } from '../ui/menu/menu-stack.ts';

/** How things stand with VR on this browser. */
export type VrOffer =
  | { readonly state: 'none' }
  | { readonly state: 'blocked'; readonly reason: string }
  | { readonly state: 'ready'; enter(): void }
  | { readonly state: 'inside'; exit(): void };

export interface FullScreenOffer {
  readonly isOn: boolean;
  /** Rejects where the browser refuses, as an iPhone's always does. */
  toggle(): Promise<void>;
}

export interface ShelvedClip {
  readonly fileName: string;
  /** The time of day at which it was saved. */
  readonly time: string;
  readonly strokes: number;
  readonly heavies: number;
  /** Whether `clangor judge` finds in it exactly the strokes that were played. */
  readonly faithful: boolean;
  download(): void;
}

/** The motion clips of this visit. */
export interface Clips {
  /** Whether the match in view has been played in VR. */
  readonly canSave: boolean;
  /** Newest first. */
  readonly saved: readonly ShelvedClip[];
  save(): void;
}

/** Replays, and the profile as a file. */
export interface Files {
  /** Whether the match in view has one, which the next two are about. */
  readonly hasReplay: boolean;
  saveReplay(): void;
  watchReplay(): void;
  showReplays(): void;
  showProfile(): void;
}

/** What the menus set up, each with choices of its own. */
export type Pastime = 'versus' | 'training' | 'siege';

/** All that a screen may know of the game and ask of it. */
export interface MenuContext {
  readonly content: Catalogue;
  readonly menus: MenuStack;
  readonly device: {
    readonly kind: DeviceKind;
    readonly usesGamepad?: boolean;
    readonly controls: readonly ControlHelp[];
    readonly fullScreen?: FullScreenOffer | null;
    /** Only a headset can. */
    measure?(listener: MeasuringListener): void;
  };
  readonly notices: Notices;
  readonly vr: VrOffer;
  /** Null except in training. */
  readonly dojo: DojoControls | null;
  readonly clips: Clips;
  readonly files: Files;

  readonly settings: Readonly<Settings>;
  changeSetting(name: SettingName, value: SettingValue): void;
  saveDeviceReport(): void;

  /** What the set-up screens have chosen so far. */
  setupFor(pastime: Pastime): MatchSetup;
  choose(pastime: Pastime, change: Partial<MatchSetup>): void;
  readonly profile: {
    /** The hits that the player has ever landed with each weapon. */
    readonly practice: ByWeapon;
    /** Takes in what another tab has saved. It comes before any change that builds on a setting's present value. */
    catchUp(): void;
  };

  /** Starts a match as chosen. */
  play(pastime: Pastime): void;
  /** Starts the lesson. */
  learn(): void;
  goOnline(): void;
  /** Plays a match again, with the same fighters and another seed: by default, the one in view. */
  rematch(setup?: MatchSetup | null): void;
  resume(): void;
  showTitle(): void;
}
