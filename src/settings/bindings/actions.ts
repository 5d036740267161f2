/** All that a key or a button can be bound to, in the order of the menus. The names are stored in profiles. */
export const ACTION_LABELS = {
  forward: 'Forward',
  left: 'Left',
  back: 'Back',
  right: 'Right',
  jump: 'Jump',
  dash: 'Dash',
  light: 'Light',
  heavy: 'Heavy',
  guard: 'Guard',
  hand: 'Hand',
  primary: 'First ability',
  secondary: 'Second ability',
  recovery: 'Recovery',
  ultimate: 'Ultimate',
  belt: 'Belt (hold)',
  belt1: 'Belt 1',
  belt2: 'Belt 2',
  belt3: 'Belt 3',
  belt4: 'Belt 4',
  crouch: 'Crouch',
  sprint: 'Sprint',
  lockOn: 'Lock on',
  view: 'Switch view',
  shoulder: 'Swap shoulder',
  strafeLock: 'Strafe-lock',
  ready: 'Ready up',
  hitboxes: 'Hitboxes',
  slow: 'Dojo: slow',
  freeze: 'Dojo: freeze',
  step: 'Dojo: step',
  reset: 'Dojo: reset',
} as const;

export type Action = keyof typeof ACTION_LABELS;

/** By place. A gamepad has no buttons to spare, so there `belt` is held, and the second four stand for the first. */
export const BELT_ACTIONS = ['belt1', 'belt2', 'belt3', 'belt4'] as const;
export const BELT_STAND_INS: readonly Action[] = ['light', 'heavy', 'dash', 'jump'];

export const isOfBelt = (action: Action): boolean => action.startsWith('belt');

/** These are of no use to anyone who wears a belt. */
const BELTLESS: readonly Action[] = ['ready', 'slow', 'freeze', 'step', 'reset'];

export const mayShareInput = (a: Action, b: Action): boolean =>
  (isOfBelt(a) && BELTLESS.includes(b)) || (isOfBelt(b) && BELTLESS.includes(a));
