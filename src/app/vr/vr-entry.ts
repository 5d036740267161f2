import type { VrOffer } from '../../shell/app.ts';
import type { DeviceHost, VrDevice, VrModule } from '../../shell/device.ts';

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

export interface VrEntryHost extends DeviceHost {
  /** With null, the flat device takes over again. */
  useDevice(device: VrDevice | null): void;
  onVrOfferChanged(): void;
}

/** The way into VR and back. Players whose browser has no VR never download any of it. */
export class VrEntry {
  offer: VrOffer = { state: 'none' };
  /** Null where there is no VR. */
  device: VrDevice | null = null;
  private readonly host: VrEntryHost;
  private entering = false;

  constructor(host: VrEntryHost) {
    this.host = host;
  }

  /** A session must be requested within the click, so the button is offered only once everything has loaded. */
  async prepare(load: () => Promise<VrModule>): Promise<void> {
    const isHeadset = HEADSET_BROWSER.test(navigator.userAgent);
    if (!isHeadset && PHONE_BROWSER.test(navigator.userAgent)) return;
    if (!window.isSecureContext) {
      this.change({ state: 'blocked', reason: NEEDS_HTTPS });
      if (isHeadset) this.host.notify(NEEDS_HTTPS);
      return;
    }
    if (!(await navigator.xr?.isSessionSupported('immersive-vr').catch(() => false))) return;
    try {
      this.offerEntry(await (await load()).createVrDevice(this.host));
    } catch (error) {
      console.error(error);
      this.change({ state: 'blocked', reason: NOT_LOADED });
      this.host.notify(NOT_LOADED);
    }
  }

  private offerEntry(device: VrDevice): void {
    this.device = device;
    this.change({ state: 'ready', enter: () => void this.enter(device) });
  }

  private async enter(device: VrDevice): Promise<void> {
    if (this.entering) return;
    this.entering = true;
    // Nobody should be hit while they answer the browser's question.
    this.host.pause();
    try {
      await device.enter(() => {
        this.host.useDevice(null);
        this.offerEntry(device);
      });
      this.host.useDevice(device);
      this.change({ state: 'inside', exit: () => device.exit() });
    } catch (error) {
      this.host.notify(whyNotEntered(error));
    } finally {
      this.entering = false;
    }
  }

  private change(offer: VrOffer): void {
    this.offer = offer;
    this.host.onVrOfferChanged();
  }
}
