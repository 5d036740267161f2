import type { DeviceHost, VrDevice } from '../../shell/device.ts';
import { displayFont } from '../../ui/panels/theme.ts';
import { HeadsetDevice } from './vr-device.ts';

export async function createVrDevice(host: DeviceHost): Promise<VrDevice> {
  // A canvas does not paint itself again when a font arrives. If none does, the system's will serve.
  await document.fonts.load(displayFont(16)).catch(() => {});
  return new HeadsetDevice(host);
}
