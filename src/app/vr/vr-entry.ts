import type { VrStatus } from '../../shell/app.ts';
import type { FlatDevice } from '../flat/flat-device.ts';
import type { Game } from '../game.ts';
import type { VrDevice } from './vr-device.ts';

const HEADSET_BROWSER = /OculusBrowser|Quest|Pico|Wolvic|\bVR\b/i;
/** Chrome on Android reports VR for a Cardboard viewer, which has no controllers. An iPhone has no VR, even over HTTPS. */
const PHONE_BROWSER = /Android.*Mobile|iPhone/;

const NEEDS_HTTPS =
  'VR is off because this page came over plain HTTP, and browsers allow VR only over HTTPS. ' +
  'Start the game with "npm start -- --lan" and open the https:// address that it prints.';
const NOT_LOADED = 'VR is off because its part of the game could not be loaded. Check the connection and reload.';

function whyNotEntered(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') {
    return 'VR is off because permission was refused. Allow VR for this site in the browser, then try Enter VR again.';
  }
  const cause = error instanceof Error ? ` (${error.message})` : '';
  return `VR could not start${cause}. Check that the headset is on, that VR is allowed for this site and that no other page is using it, then try again.`;
}

/** The way into VR and back. Players whose browser has no VR never download any of it. */
export class VrEntry {
  private readonly game: Game;
  private readonly flat: FlatDevice;
  private entering = false;

  constructor(game: Game, flat: FlatDevice) {
    this.game = game;
    this.flat = flat;
  }

  /** A session must be requested within the click, so the button is offered only once everything has loaded. */
  async prepare(): Promise<void> {
    const isHeadset = HEADSET_BROWSER.test(navigator.userAgent);
    if (!isHeadset && PHONE_BROWSER.test(navigator.userAgent)) return;
    if (!window.isSecureContext) {
      this.change({ state: 'blocked', reason: NEEDS_HTTPS });
      if (isHeadset) this.game.notices.add(NEEDS_HTTPS);
      return;
    }
    if (!(await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false))) return;
    try {
      const [{ createVrDevice }, overlays] = await Promise.all([
        import('./index.ts'),
        Promise.all(this.game.features.flatMap((feature) => feature.loadVrOverlay?.() ?? [])),
      ]);
      const device = await createVrDevice(this.game, overlays);
      this.game.report.headset = device.log;
      this.offerEntry(device);
    } catch (error) {
      console.error(error);
      this.change({ state: 'blocked', reason: NOT_LOADED });
      this.game.notices.add(NOT_LOADED);
    }
  }

  private offerEntry(device: VrDevice): void {
    this.change({ state: 'ready', enter: () => void this.enter(device) });
  }

  private async enter(device: VrDevice): Promise<void> {
    if (this.entering) return;
    this.entering = true;
    // Nobody should be hit while they answer the browser's question.
    this.game.activity.pause();
    try {
      await device.headset.enter(() => {
        this.game.useDevice(this.flat);
        this.offerEntry(device);
      });
      this.game.useDevice(device);
      this.change({ state: 'inside', exit: () => device.headset.exit() });
    } catch (error) {
      this.game.notices.add(whyNotEntered(error));
    } finally {
      this.entering = false;
    }
  }

  private change(status: VrStatus): void {
    this.game.vr = status;
    this.flat.offerVr(status);
    this.game.menus.refresh();
  }
}
