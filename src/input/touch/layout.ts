import { Button } from '../../sim/intent.ts';
import type { ControlHelp } from '../../ui/controls-help.ts';

export interface TouchButton {
  readonly label: string;
  /** The outline of its icon, as an SVG path 24 units square. */
  readonly icon: string;
  readonly does: number | 'lockOn' | 'menu';
  /** The corner of the safe area from which its centre is measured, in CSS pixels. */
  readonly corner: 'top' | 'bottom';
  readonly fromRight: number;
  readonly fromEdge: number;
  /** At least 48, which is what a thumb can find without looking. */
  readonly size: number;
}

const ICONS = {
  sword: 'M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4',
  burst: 'M12 2l2.4 6 6-2.6-3 5.8 4.6 3.8-6.2.6L15 22l-3.6-4.8L6 21l1.2-6L2 12l5.6-2L6 4l4.2 3z',
  shield: 'M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z',
  rise: 'M5 12l7-7 7 7M5 19l7-7 7 7',
  rush: 'M13 5l7 7-7 7M3 12h11M5 7h4M5 17h4',
  sight: 'M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  pause: 'M8 5v14M16 5v14',
};

/** Light lies under the resting thumb, with the others in an arc around it, all within the right half of 360 pixels. */
export const TOUCH_BUTTONS: readonly TouchButton[] = [
  { label: 'Light', icon: ICONS.sword, does: Button.light, corner: 'bottom', fromRight: 52, fromEdge: 100, size: 76 },
  { label: 'Heavy', icon: ICONS.burst, does: Button.heavy, corner: 'bottom', fromRight: 131, fromEdge: 112, size: 64 },
  { label: 'Guard', icon: ICONS.shield, does: Button.guard, corner: 'bottom', fromRight: 142, fromEdge: 42, size: 60 },
  { label: 'Jump', icon: ICONS.rise, does: Button.jump, corner: 'bottom', fromRight: 38, fromEdge: 178, size: 60 },
  { label: 'Dash', icon: ICONS.rush, does: Button.dash, corner: 'bottom', fromRight: 78, fromEdge: 33, size: 54 },
  { label: 'Lock-on', icon: ICONS.sight, does: 'lockOn', corner: 'top', fromRight: 32, fromEdge: 88, size: 48 },
  { label: 'Menu', icon: ICONS.pause, does: 'menu', corner: 'top', fromRight: 32, fromEdge: 32, size: 48 },
];

export const TOUCH_HINT: readonly ControlHelp[] = [
  { action: 'Move', how: 'Left thumb' },
  { action: 'Look', how: 'Right thumb' },
];

export const TOUCH_HELP: readonly ControlHelp[] = [
  { action: 'Move', how: 'Drag on the left half. Keep running to sprint' },
  { action: 'Look', how: 'Drag on the right half' },
  { action: 'Light', how: 'Tap, up to three in a row' },
  { action: 'Heavy', how: 'Hold to charge. Forward thrusts, sideways sweeps' },
  { action: 'Guard', how: 'Hold. Raise it at the last moment to parry' },
  { action: 'Jump', how: 'Tap, and again in the air' },
  { action: 'Dash', how: 'Nothing can hit you during it' },
  { action: 'Lock-on', how: 'The sight keeps you facing your opponent' },
];
