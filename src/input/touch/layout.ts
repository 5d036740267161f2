import type { ControlHelp } from '../../settings/bindings/controls-help.ts';
import { ORIENTATIONS, type Placing, type TouchButtonId } from '../../settings/touch-layout.ts';

/** A button's centre in CSS pixels, from the right of the safe area and from its top or its bottom. */
type Home = readonly [edge: 'top' | 'bottom', fromRight: number, fromEdge: number];

export interface TouchButton {
  /** The outline of its icon, as an SVG path 24 units square. */
  readonly icon?: string;
  readonly captioned?: boolean;
  /** At least 48, which is what a thumb can find without looking. */
  readonly size: number;
  readonly upright: Home;
  /** On a phone on its side; on one under 360 pixels high; and on half of a split screen. touch.css has the breaks. */
  readonly wide?: Home;
  readonly low?: Home;
  readonly cramped?: Home;
}

const ICONS = {
  sword: 'M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4',
  burst: 'M12 2l2.4 6 6-2.6-3 5.8 4.6 3.8-6.2.6L15 22l-3.6-4.8L6 21l1.2-6L2 12l5.6-2L6 4l4.2 3z',
  shield: 'M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z',
  hand: 'M7 13V6a1.5 1.5 0 013 0v5V4a1.5 1.5 0 013 0v7V5a1.5 1.5 0 013 0v7V8a1.5 1.5 0 013 0v7c0 4-2 7-6 7s-5-2-9-8c1-2 2-1 3 0z',
  rise: 'M5 12l7-7 7 7M5 19l7-7 7 7',
  rush: 'M13 5l7 7-7 7M3 12h11M5 7h4M5 17h4',
  sight: 'M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6',
  duck: 'M6 6l6 6 6-6M5 18h14',
  eye: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z',
  pause: 'M8 5v14M16 5v14',
};

/** Light lies under the resting thumb, with the others in an arc around it, all within the right half of 360 pixels. */
export const TOUCH_BUTTONS: Readonly<Record<TouchButtonId, TouchButton>> = {
  light: { icon: ICONS.sword, captioned: true, size: 72, upright: ['bottom', 46, 94] },
  heavy: { icon: ICONS.burst, captioned: true, size: 62, upright: ['bottom', 120, 100] },
  guard: { icon: ICONS.shield, captioned: true, size: 58, upright: ['bottom', 148, 37] },
  hand: {
    icon: ICONS.hand,
    captioned: true,
    size: 52,
    upright: ['bottom', 34, 230],
    wide: ['bottom', 184, 94],
    cramped: ['bottom', 34, 222],
  },
  jump: { icon: ICONS.rise, captioned: true, size: 60, upright: ['bottom', 36, 166] },
  dash: { icon: ICONS.rush, captioned: true, size: 54, upright: ['bottom', 86, 31] },
  abilities: { size: 100, upright: ['bottom', 120, 186] },
  crouch: { icon: ICONS.duck, size: 48, upright: ['bottom', 29, 29] },
  view: { icon: ICONS.eye, size: 48, upright: ['top', 32, 144], wide: ['bottom', 208, 29], cramped: ['top', 144, 32] },
  lockOn: {
    icon: ICONS.sight,
    size: 48,
    upright: ['top', 32, 88],
    low: ['bottom', 204, 146],
    cramped: ['top', 88, 32],
  },
  menu: { icon: ICONS.pause, size: 48, upright: ['top', 32, 32] },
};

/** The variables by which the style sheet places a button: its homes, and wherever the player has put it. */
export function styleOf(
  { size, upright, wide = upright, low = wide, cramped = upright }: TouchButton,
  placing: Placing = {},
): string {
  const homes = Object.entries({ upright, wide, low, cramped }).map(([name, [edge, fromRight, fromEdge]]) => {
    const y = edge === 'top' ? `${fromEdge} * var(--thumb)` : `100% - ${fromEdge} * var(--thumb)`;
    return `--${name}-x: calc(100% - ${fromRight} * var(--thumb)); --${name}-y: calc(${y});`;
  });
  const spots = ORIENTATIONS.map((orientation) => {
    const spot = placing[orientation];
    return spot ? `--${orientation}-x: ${spot[0] * 100}%; --${orientation}-y: ${spot[1] * 100}%;` : '';
  });
  return `${[...homes, ...spots].join(' ')} --size: calc(${Math.round(size * (placing.scale ?? 1))} * var(--thumb))`;
}

export const TOUCH_HINT: readonly ControlHelp[] = [
  { action: 'Move', how: 'Left thumb' },
  { action: 'Look', how: 'Right thumb' },
];

export const TOUCH_HELP: readonly ControlHelp[] = [
  { action: 'Move', how: 'Drag on the left half. Keep running to sprint' },
  { action: 'Look', how: 'Drag on the right half' },
  { action: 'Light', how: 'Tap, up to three in a row' },
  { action: 'Heavy', how: 'Hold to charge' },
  { action: 'Lines', how: 'Steer a heavy: forward thrusts, sideways sweeps, back cuts low' },
  { action: 'Feint', how: 'While a heavy is held, steer it another way, or slide to Guard' },
  { action: 'Guard', how: 'Hold. Raise it at the last moment to parry, then riposte' },
  { action: 'Low guard', how: 'Crouch while guarding, to stop a low cut' },
  { action: 'Bash', how: 'Steer forward and slide from Guard to Light. It tires a guard' },
  { action: 'Grab', how: 'Tap the hand, then steer to throw them. It beats a guard' },
  { action: 'Throw', how: 'Hold the hand to throw your weapon. Tap it to call that back' },
  { action: 'Take', how: 'The hand picks up, catches, and uses an item. From the guard it changes hands' },
  { action: 'Jump', how: 'Tap, and again in the air' },
  { action: 'Dash', how: 'Nothing can hit you during it' },
  { action: 'Abilities', how: 'Flick the four icons right or left. Keep your thumb down to charge' },
  { action: 'Recovery', how: 'Flick them up, to get back to the stage' },
  { action: 'Ultimate', how: 'Flick them down' },
  { action: 'Crouch', how: 'Tap the arrow in the corner, and again to stand' },
  { action: 'First person', how: 'Tap the eye' },
  { action: 'Lock-on', how: 'The sight keeps you facing your opponent' },
];
