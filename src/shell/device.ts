import type { HeadsetReport } from '../../xr/headset-log.ts';
import type { Catalogue } from '../content/index.ts';
import type { DojoControls } from '../features/dojo/dojo-controls.ts';
import type { Screening } from '../features/replay-viewer/shot.ts';
import type { Layout } from '../input/vr/layout.ts';
import type { MeasuringListener } from '../input/vr/measuring.ts';
import type { Scene } from '../match/session.ts';
import type { ViewOptions } from '../render/match-view.ts';
import type { Outlook } from '../render/outlook.ts';
import type { Stage } from '../render/stage.ts';
import type { ControlHelp, DeviceKind } from '../settings/bindings/controls-help.ts';
import type { SettingName, Settings, SettingValue } from '../settings/settings.ts';
import type { Intent } from '../sim/intent.ts';
import type { Head } from '../ui/hud/head.ts';
import type { Hud, LinkReading } from '../ui/hud/hud.ts';
import type { MenuSound, Screen } from '../ui/menu/menu.ts';

/**
 * A way of playing. One is active at a time, and on every frame the game calls its `readInput`, then `fillIntent` once
 * for each tick, then `present`, and then draws the stage. Behind the title runs a backdrop: a match between bots.
 */
export interface Device {
  readonly kind: DeviceKind;
  /** Whether a gamepad stands in for the keys or the touch screen. */
  readonly usesGamepad?: boolean;
  /** What a headset's hands do at present, which is not by the settings while one controller is missing. */
  readonly layout?: Layout;
  /** How many frames a second its screen shows, if it can tell. */
  readonly hertz?: number | null;
  /** Radians; 0 looks along -Z. */
  readonly viewYaw: number;
  /** These two are read after `present`. */
  readonly viewOptions: ViewOptions;
  readonly listener: Head;
  readonly controls: readonly ControlHelp[];

  /** Takes over the camera and the input. `beginMatch` and `showMenu` follow at once. */
  activate(): void;
  /** Leaves the camera with no parent, and nothing of its own in view. */
  deactivate(): void;
  /** Looks the way that the local fighter faces, in a new match or in one that was already under way. */
  beginMatch(scene: Scene, isBackdrop: boolean): void;
  /** Called whenever the screen or any value on it changes, and with null when play goes on. */
  showMenu(screen: Screen | null): void;
  /** Measures the player's body, for as long as the screen that guides them is shown. */
  measure?(listener: MeasuringListener): void;

  readInput(scene: Scene, elapsedSeconds: number, xrFrame: XRFrame | undefined): void;
  /** Must give an empty intent while a menu is open: only a solo match waits for its player. */
  fillIntent(out: Intent, secondsAgo: number): void;
  /** Places the camera, reacts to `scene.events` and shows the HUD. */
  present(scene: Scene, hud: Hud, elapsedSeconds: number): void;
  /** Leaves out whatever of its own is not in view, now that the camera has been placed. */
  cull?(outlook: Outlook): void;
  /** Called once the stage has been drawn. */
  drawOver?(elapsedSeconds: number): void;
}

/** What the game offers a device. */
export interface DeviceHost {
  readonly content: Catalogue;
  readonly stage: Stage;
  /** Always the present values: read them when they are needed. */
  readonly settings: Readonly<Settings>;
  /** Null except in training. */
  readonly dojo: DojoControls | null;
  /** Null unless a replay is on show. Its scene is then the one that `present` is given. */
  readonly screening: Screening | null;
  /** Null unless the player has asked for the performance overlay. */
  readonly frameFigures: LinkReading | null;
  /** Changes a setting as its row in the menu would. */
  adjust(name: SettingName, value: SettingValue): void;
  /** Opens the pause menu and freezes solo play, or opens an online room's menu. Does nothing while any menu is open. */
  pause(): void;
  /** What a menu button does: pauses, or from the pause menu and the screens under it, resumes. */
  togglePause(): void;
  /** Readies up in an online lobby, or takes it back. Does nothing anywhere else. */
  toggleReady(): void;
  /** Adds a sentence to `Hud.notices` for a few seconds. */
  notify(text: string): void;
  playUi(sound: MenuSound): void;
}

export interface VrDevice extends Device {
  /**
   * Called within the click on "Enter VR", so it must request its session before it awaits anything. Once it resolves
   * the game activates this device; if it rejects the game tells the player why.
   */
  enter(onEnded: () => void): Promise<void>;
  /** Ends the session. Whoever ends it, `onEnded` brings the flat device back. */
  exit(): void;
  /** What the latest session had, and how well it has tracked. Null before the first. */
  report(): HeadsetReport | null;
}

/** What src/app/vr/index.ts exports. It is fetched only where the browser supports immersive VR. */
export interface VrModule {
  createVrDevice(host: DeviceHost): VrDevice | Promise<VrDevice>;
}
