import type { Handset } from '../../../input/vr/handset.ts';
import type { ControllerLayout } from '../../../input/vr/layout.ts';
import type { ControlHelp } from '../../../settings/bindings/controls-help.ts';
import type { Dojo } from '../dojo.ts';

/** What the spare buttons do while the match runs, and while it is frozen. */
export interface DojoButtons {
  readonly running: readonly ControlHelp[];
  readonly stopped: readonly ControlHelp[];
}

/** What has no button is on the dojo's menu. */
export const dojoButtonsOf = ({
  oneHanded,
  names: { click, offClick, menu, lower, upper, move },
}: ControllerLayout): DojoButtons => ({
  running: [
    { action: 'Freeze', how: click },
    { action: 'Slow', how: offClick ?? 'In the menu' },
    { action: 'Dummy', how: oneHanded ? menu : `${menu}, then Dojo` },
    { action: 'Reset', how: offClick ? 'Hold it in' : 'In the menu' },
  ],
  stopped: [
    { action: 'Go on', how: click },
    { action: 'Step', how: lower },
    { action: 'Walk', how: oneHanded ? 'For real, or stick' : `For real, or ${move.toLowerCase()}` },
    { action: 'Hitboxes', how: upper },
  ],
});

/** The dojo's tools are on the sticks' clicks, which leaves every button to do what it does in a match. */
export function readDojoButtons(dojo: Dojo, { main, clicked, offClick }: Handset): void {
  if (clicked) dojo.run('freeze');
  if (offClick !== 'none') dojo.run(offClick === 'tap' ? 'slow' : 'reset');
  if (dojo.session.stopped && main.wasPressed('upper')) dojo.run('hitboxes');
  if (dojo.session.stopped && main.wasPressed('lower')) {
    dojo.run('step');
    dojo.holdStep(true);
  }
  if (!main.isHeld('lower')) dojo.holdStep(false);
}
