import type { Headset } from '../../../xr/headset.ts';
import type { DojoControls } from '../../ui/dojo/dojo-controls.ts';

export const DOJO_BUTTONS = {
  running: [
    { action: 'Freeze', how: 'Click right stick' },
    { action: 'Slow', how: 'X' },
    { action: 'Dummy', how: 'Y, then Dojo' },
    { action: 'Reset', how: 'Hold X' },
  ],
  stopped: [
    { action: 'Go on', how: 'Click right stick' },
    { action: 'Step', how: 'A' },
    { action: 'Walk', how: 'For real, or left stick' },
    { action: 'Hitboxes', how: 'B' },
  ],
};

const HOLD_SECONDS = 0.6;

/** The dojo's tools on the controllers. Not the triggers or grips, which people clench as they swing. */
export class DojoButtonInput {
  /** How long X has been down, or null if it is up or has done its work. */
  private heldSeconds: number | null = null;

  read(dojo: DojoControls | null, { left, right }: Headset, elapsedSeconds: number): void {
    if (!dojo) {
      this.heldSeconds = null;
      return;
    }
    if (right.wasPressed('stick')) dojo.run('freeze');
    if (dojo.stopped && right.wasPressed('upper')) dojo.run('hitboxes');
    if (dojo.stopped && right.wasPressed('lower')) {
      dojo.run('step');
      dojo.holdStep(true);
    }
    if (!right.isHeld('lower')) dojo.holdStep(false);

    if (left.wasPressed('lower')) this.heldSeconds = 0;
    if (this.heldSeconds === null) return;
    this.heldSeconds += elapsedSeconds;
    if (left.isHeld('lower') && this.heldSeconds < HOLD_SECONDS) return;
    dojo.run(left.isHeld('lower') ? 'reset' : 'slow');
    this.heldSeconds = null;
  }
}
