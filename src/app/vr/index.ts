// The entry of the lazy download, which only a browser that supports immersive VR fetches.

import type { App } from '../../shell/app.ts';
import type { VrOverlayFactory } from '../../shell/overlay.ts';
import { displayFont } from '../../ui/panels/theme.ts';
import { VrDevice } from './vr-device.ts';

export async function createVrDevice(app: App, overlays: readonly VrOverlayFactory[]): Promise<VrDevice> {
  // A canvas does not paint itself again when a font arrives. If none does, the system's will serve.
  await document.fonts.load(displayFont(16)).catch(() => {});
  const device = new VrDevice(app, overlays);
  // The headset's first frame would otherwise wait for its shaders.
  await app.stage.compile(device.root);
  return device;
}
