import type { DojoControls } from '../../ui/dojo/dojo-controls.ts';
import type { DojoButtons } from '../../ui/panels/dojo-board.ts';
import type { Handset } from './handset.ts';
import type { ControlNames } from './layout.ts';

/** With one hand, what has no button is on the dojo's menu. */
export const dojoButtonsOf = ({ click, spare, menu, jump, dash, move }: ControlNames): DojoButtons => ({
  running: [
    { action: 'Freeze', how: click },
    { action: 'Slow', how: spare ?? 'In the menu' },
    { action: 'Dummy', how: spare ? `${menu}, then Dojo` : menu },
    { action: 'Reset', how: spare ? `Hold ${spare}` : 'In the menu' },
  ],
  stopped: [
    { action: 'Go on', how: click },
    { action: 'Step', how: jump },
    { action: 'Walk', how: spare ? `For real, or ${move.toLowerCase()}` : 'For real, or stick' },
    { action: 'Hitboxes', how: dash },
  ],
});

const HOLD_SECONDS = 0.6;

/** The dojo's tools on the controllers. Not the triggers or grips, which people clench as they swing. */
export class DojoButtonInput {
  /** How long the spare button has been down, or null if it is up or has done its work. */
  private heldSeconds: number | null = null;

  read(dojo: DojoControls | null, { main, off, clicked }: Handset, elapsedSeconds: number): void {
    if (!dojo) {
      this.heldSeconds = null;
      return;
    }
    if (clicked) dojo.run('freeze');
    if (dojo.stopped && main.wasPressed('upper')) dojo.run('hitboxes');
    if (dojo.stopped && main.wasPressed('lower')) {
      dojo.run('step');
      dojo.holdStep(true);
    }
    if (!main.isHeld('lower')) dojo.holdStep(false);

    if (off?.wasPressed('lower')) this.heldSeconds = 0;
    if (this.heldSeconds === null) return;
    this.heldSeconds += elapsedSeconds;
    if (off?.isHeld('lower') && this.heldSeconds < HOLD_SECONDS) return;
    dojo.run(off?.isHeld('lower') ? 'reset' : 'slow');
    this.heldSeconds = null;
  }
}
