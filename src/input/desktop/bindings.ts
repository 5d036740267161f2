import { Button } from '../../sim/intent.ts';
import type { ControlHelp, RoomKeys } from '../../ui/controls-help.ts';
import type { DojoCommand } from '../../ui/dojo/dojo-controls.ts';

/** What the page does itself, without the simulation. */
export type Command = 'lockOn' | 'menu' | 'ready' | DojoCommand;

export type Effect =
  | { readonly steer: readonly [right: number, forward: number] }
  | { readonly button: number }
  | { readonly command: Command };

const EFFECTS = {
  forward: { steer: [0, 1] },
  left: { steer: [-1, 0] },
  back: { steer: [0, -1] },
  right: { steer: [1, 0] },
  jump: { button: Button.jump },
  dash: { button: Button.dash },
  sprint: { button: Button.sprint },
  light: { button: Button.light },
  heavy: { button: Button.heavy },
  guard: { button: Button.guard },
  lockOn: { command: 'lockOn' },
  hitboxes: { command: 'hitboxes' },
  slow: { command: 'slow' },
  freeze: { command: 'freeze' },
  step: { command: 'step' },
  reset: { command: 'reset' },
  menu: { command: 'menu' },
  ready: { command: 'ready' },
} as const satisfies Record<string, Effect>;

type Control = keyof typeof EFFECTS;

/** Keys are named by their place (`KeyboardEvent.code`), so AZERTY gets ZQSD. Mouse buttons are `Mouse0` and so on. */
export type Bindings = Readonly<Record<Control, readonly string[]>>;

/** Nothing is on Ctrl: held with W, it closes the tab. */
export const DEFAULT_BINDINGS: Bindings = {
  forward: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  back: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  jump: ['Space'],
  dash: ['ShiftLeft', 'ShiftRight'],
  // Steady running turns into a sprint by itself.
  sprint: [],
  light: ['Mouse0'],
  heavy: ['Mouse2'],
  guard: ['KeyC', 'Mouse1'],
  lockOn: ['KeyT'],
  hitboxes: ['F3'],
  slow: ['Digit1'],
  freeze: ['Digit2'],
  step: ['Digit3'],
  reset: ['Digit4'],
  menu: ['Escape'],
  ready: ['Enter', 'NumpadEnter'],
};

export function effectOf(bindings: Bindings, code: string): Effect | undefined {
  const control = (Object.keys(bindings) as Control[]).find((name) => bindings[name].includes(code));
  return control && EFFECTS[control];
}

const LABELS: Readonly<Record<string, string>> = {
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  ShiftLeft: 'Shift',
  ShiftRight: 'Shift',
  Escape: 'Esc',
};

const labelOf = (code: string): string => LABELS[code] ?? code.replace(/^(Key|Digit|Arrow)/, '');

export const firstKeys = (bindings: Bindings, ...controls: Control[]): string =>
  controls.flatMap((control) => bindings[control].slice(0, 1).map(labelOf)).join(' ');

/** The few controls that a first fight needs. */
export const desktopHint = (bindings: Bindings): ControlHelp[] => [
  { action: 'Move', how: firstKeys(bindings, 'forward', 'left', 'back', 'right') },
  { action: 'Light', how: firstKeys(bindings, 'light') },
  { action: 'Heavy', how: firstKeys(bindings, 'heavy') },
  { action: 'Guard', how: firstKeys(bindings, 'guard') },
  { action: 'Jump', how: firstKeys(bindings, 'jump') },
  { action: 'Dash', how: firstKeys(bindings, 'dash') },
  { action: 'Lock on', how: firstKeys(bindings, 'lockOn') },
];

export const desktopRoomKeys = (bindings: Bindings): RoomKeys => ({
  ready: firstKeys(bindings, 'ready'),
  menu: firstKeys(bindings, 'menu'),
});

export const desktopDojoKeys = (bindings: Bindings): Record<DojoCommand, string> => ({
  slow: firstKeys(bindings, 'slow'),
  freeze: firstKeys(bindings, 'freeze'),
  step: firstKeys(bindings, 'step'),
  reset: firstKeys(bindings, 'reset'),
  hitboxes: firstKeys(bindings, 'hitboxes'),
});

export function desktopHelp(bindings: Bindings): ControlHelp[] {
  const keys = (control: Control): string => [...new Set(bindings[control].map(labelOf))].join(' or ');
  return [
    { action: 'Move', how: `${firstKeys(bindings, 'forward', 'left', 'back', 'right')}. Keep running to sprint` },
    { action: 'Look', how: 'Mouse. The wheel zooms' },
    { action: 'Light', how: `${keys('light')}, up to three in a row` },
    { action: 'Heavy', how: `${keys('heavy')}; hold to charge. Forward thrusts, sideways sweeps` },
    { action: 'Guard', how: `${keys('guard')}. Raise it at the last moment to parry` },
    { action: 'Jump', how: `${keys('jump')}, and again in the air` },
    { action: 'Dash', how: `${keys('dash')}. Nothing can hit you during it` },
    { action: 'Lock on', how: keys('lockOn') },
    { action: 'Hitboxes, ping', how: keys('hitboxes') },
    { action: 'Menu', how: keys('menu') },
  ];
}
