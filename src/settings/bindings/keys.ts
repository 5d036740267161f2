// Keys are bound by position (`KeyboardEvent.code`), and named by their labels on the player's own keyboard.
import type { Scheme } from './bindings.ts';

export const MENU_KEY = 'Escape';

const REFUSALS: readonly (readonly [codes: RegExp, reason: string])[] = [
  [/^Escape$/, 'Esc cannot be bound: the browser keeps it for freeing the mouse, so it always opens the menu.'],
  [/^Control/, 'Ctrl cannot be bound: held with W it closes the tab, and no page can prevent that.'],
  [/^(Alt|Meta|OS)/, 'That key cannot be bound: the system uses it for its shortcuts.'],
  [/^(F5|F11|F12)$/, 'That key cannot be bound: the browser needs it.'],
  [/^(Unidentified)?$|\W/, 'The browser does not say which key that is.'],
];

/** Mouse buttons are `Mouse0` and so on. */
export const KEYS: Scheme = {
  slots: 2,
  refusal: (code) => REFUSALS.find(([codes]) => codes.test(code))?.[1] ?? null,
  defaults: {
    forward: ['KeyW', 'ArrowUp'],
    left: ['KeyA', 'ArrowLeft'],
    back: ['KeyS', 'ArrowDown'],
    right: ['KeyD', 'ArrowRight'],
    jump: ['Space'],
    dash: ['ShiftLeft', 'ShiftRight'],
    light: ['Mouse0'],
    heavy: ['Mouse2'],
    guard: ['KeyC', 'Mouse1'],
    hand: ['Tab', 'KeyH'],
    primary: ['KeyQ'],
    secondary: ['KeyE'],
    recovery: ['KeyR'],
    ultimate: ['KeyF'],
    belt1: ['Digit1'],
    belt2: ['Digit2'],
    belt3: ['Digit3'],
    belt4: ['Digit4'],
    crouch: ['KeyX'],
    sprint: ['KeyZ'],
    lockOn: ['KeyT'],
    view: ['KeyV'],
    shoulder: ['KeyG'],
    strafeLock: ['KeyB'],
    ready: ['Enter', 'NumpadEnter'],
    hitboxes: ['F3'],
    slow: ['Digit1'],
    freeze: ['Digit2'],
    step: ['Digit3'],
    reset: ['Digit4'],
  },
};

/** By code, for the keys that are not marked as on an American keyboard. */
export type KeyLabels = Readonly<Record<string, string>>;

const PUNCTUATION: KeyLabels = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const NAMES = new Map(
  Object.entries({
    ...PUNCTUATION,
    Mouse0: 'Left click',
    Mouse1: 'Middle click',
    Mouse2: 'Right click',
    Mouse3: 'Mouse 4',
    Mouse4: 'Mouse 5',
    ShiftLeft: 'Shift',
    ShiftRight: 'Right Shift',
    Escape: 'Esc',
  }),
);

const usualLabel = (code: string): string =>
  NAMES.get(code) ??
  code
    .replace(/^(Key|Digit)/, '')
    .replace(/^Arrow(.+)/, '$1 arrow')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2');

export const keyLabel = (labels: KeyLabels, code: string): string =>
  Object.hasOwn(labels, code) ? labels[code] : usualLabel(code);

/** The row of digits is marked with digits everywhere, whatever it types without Shift. */
const variesByLayout = (code: string): boolean => code.startsWith('Key') || Object.hasOwn(PUNCTUATION, code);

const isMark = (text: unknown): text is string => typeof text === 'string' && /^\S$/u.test(text);

export const readKeyLabels = (stored: unknown): KeyLabels =>
  Object.fromEntries(
    Object.entries<string>(Object(stored)).filter(([code, label]) => variesByLayout(code) && isMark(label)),
  );

/** Merges in what some keys type. Returns the same record if nothing is new. */
export function learnLabels(labels: KeyLabels, typed: Iterable<readonly [code: string, text: string]>): KeyLabels {
  let learnt = labels;
  for (const [code, text] of typed) {
    // The capital of ß is two letters.
    const label = isMark(text.toUpperCase()) ? text.toUpperCase() : text;
    if (!variesByLayout(code) || !isMark(label) || label === keyLabel(learnt, code)) continue;
    const { [code]: _former, ...others } = learnt;
    learnt = label === usualLabel(code) ? others : { ...others, [code]: label };
  }
  return learnt;
}
