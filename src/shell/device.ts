import type { ControllerLayout } from '../input/vr/layout.ts';
import type { MeasuringListener } from '../input/vr/measuring.ts';
import type { MatchScene } from '../match/session.ts';
import type { ViewOptions } from '../render/match-view.ts';
import type { RenderView } from '../render/render-view.ts';
import type { ControlHelp, DeviceKind } from '../settings/bindings/controls-help.ts';
import type { Intent } from '../sim/intent.ts';
import type { FullScreenOffer } from '../ui/dom/full-screen.ts';
import type { Head } from '../ui/hud/head.ts';
import type { Hud } from '../ui/hud/hud.ts';
import type { Screen } from '../ui/menu/menu.ts';

/**
 * A way of playing. One is active at a time, and on every frame the game calls its `readInput`, then `fillIntent` once
 * for each tick, then `present`, and then draws the stage. Behind the title runs a backdrop: a match between bots.
 */
export interface Device {
  readonly kind: DeviceKind;
  /** Whether a gamepad stands in for the keys or the touch screen. */
  readonly usesGamepad?: boolean;
  /** Offered only where there is no key for it. */
  readonly fullScreen?: FullScreenOffer | null;
  /** What the VR controllers do at present. It differs from the settings while one controller is missing. */
  readonly layout?: ControllerLayout;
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
  /** Looks the way that the local fighter faces, in a new match or in one that was already under way; or along `yaw`. */
  beginMatch(scene: MatchScene, isBackdrop: boolean, yaw?: number): void;
  /** Called whenever the screen or any value on it changes, and with null when play goes on. */
  showMenu(screen: Screen | null): void;
  /** Measures the player's body, for as long as the screen that guides them is shown. */
  measure?(listener: MeasuringListener): void;

  readInput(scene: MatchScene, elapsedSeconds: number, xrFrame: XRFrame | undefined): void;
  /** Must give an empty intent while a menu is open: only a solo match waits for its player. */
  fillIntent(out: Intent, secondsAgo: number): void;
  /** Places the camera, reacts to `scene.events` and shows the HUD. */
  present(scene: MatchScene, hud: Hud, elapsedSeconds: number): void;
  /** Culls the device's own objects, now that the camera has been placed. */
  cull?(renderView: RenderView): void;
  /** Called once the stage has been drawn. */
  drawOver?(elapsedSeconds: number): void;
}
