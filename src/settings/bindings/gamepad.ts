import type { Scheme } from './bindings.ts';

/** The standard mapping's buttons, in its order, and what each make of pad calls them. */
const BUTTONS = {
  south: { xbox: 'A', playstation: 'Cross', nintendo: 'B' },
  east: { xbox: 'B', playstation: 'Circle', nintendo: 'A' },
  west: { xbox: 'X', playstation: 'Square', nintendo: 'Y' },
  north: { xbox: 'Y', playstation: 'Triangle', nintendo: 'X' },
  leftBumper: { xbox: 'LB', playstation: 'L1', nintendo: 'L' },
  rightBumper: { xbox: 'RB', playstation: 'R1', nintendo: 'R' },
  leftTrigger: { xbox: 'LT', playstation: 'L2', nintendo: 'ZL' },
  rightTrigger: { xbox: 'RT', playstation: 'R2', nintendo: 'ZR' },
  select: { xbox: 'View', playstation: 'Share', nintendo: 'Minus' },
  start: { xbox: 'Start', playstation: 'Options', nintendo: 'Plus' },
  leftStick: { xbox: 'LS click', playstation: 'L3', nintendo: 'LS click' },
  rightStick: { xbox: 'RS click', playstation: 'R3', nintendo: 'RS click' },
  up: 'D-pad up',
  down: 'D-pad down',
  left: 'D-pad left',
  right: 'D-pad right',
} as const;

export type PadButton = keyof typeof BUTTONS;
export type PadMake = keyof typeof BUTTONS.south;

export const PAD_BUTTONS = Object.keys(BUTTONS) as PadButton[];

export function padLabel(make: PadMake, button: string): string {
  const names = BUTTONS[button as PadButton];
  return typeof names === 'string' ? names : names[make];
}

/** From `Gamepad.id`, which has the maker's name or its USB number. */
export function makeOf(id: string): PadMake {
  if (/\b0?54c\b|dual(shock|sense)|playstation/i.test(id)) return 'playstation';
  return /\b0?57e\b|nintendo|joy-con|pro controller/i.test(id) ? 'nintendo' : 'xbox';
}

export const GAMEPAD: Scheme = {
  slots: 1,
  refusal(button) {
    if (button === 'start') return 'That button cannot be bound: it always opens the menu.';
    return Object.hasOwn(BUTTONS, button) ? null : 'A standard gamepad has no such button.';
  },
  defaults: {
    jump: ['south'],
    dash: ['east'],
    light: ['west'],
    heavy: ['north'],
    guard: ['leftTrigger'],
    hand: ['left'],
    primary: ['rightTrigger'],
    secondary: ['rightBumper'],
    recovery: ['leftBumper'],
    ultimate: ['up'],
    belt: ['down'],
    crouch: ['leftStick'],
    sprint: [],
    lockOn: ['rightStick'],
    view: ['select'],
    shoulder: [],
    strafeLock: ['right'],
    ready: ['down'],
    hitboxes: [],
    slow: [],
    freeze: [],
    step: [],
    reset: [],
  },
};
