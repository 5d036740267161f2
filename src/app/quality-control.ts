import { Governor } from '../render/quality/governor.ts';
import { QUALITIES, type Quality } from '../render/quality/qualities.ts';
import type { Settings } from '../settings/settings.ts';
import type { Device } from '../shell/device.ts';

const FIXED = { high: QUALITIES[0], low: QUALITIES[QUALITIES.length - 1] };

/** The quality that the player has chosen, or else the one that their device can keep up with. */
export class QualityControl {
  /** A window and a headset perform differently, so each has its own governor. */
  private readonly governors = { flat: new Governor(), vr: new Governor() };

  qualityFor(device: Device, { quality }: Readonly<Settings>): Quality {
    return quality === 'auto' ? this.governorOf(device).quality : FIXED[quality];
  }

  add(device: Device, { quality }: Readonly<Settings>, gapMs: number, scriptMs: number): void {
    if (quality === 'auto') this.governorOf(device).add(gapMs, scriptMs, device.hertz ?? null);
    else this.rest(device);
  }

  rest(device: Device): void {
    this.governorOf(device).rest();
  }

  private governorOf({ kind }: Device): Governor {
    return kind === 'vr' ? this.governors.vr : this.governors.flat;
  }
}
