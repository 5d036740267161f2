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
  primary: 'First ability',
  secondary: 'Second ability',
  recovery: 'Recovery',
  ultimate: 'Ultimate',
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

export const ABILITIES = ['primary', 'secondary', 'recovery', 'ultimate'] as const satisfies Action[];
export type Ability = (typeof ABILITIES)[number];
