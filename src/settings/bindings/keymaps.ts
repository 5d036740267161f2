// A player's bindings for one device, together with what that device's inputs are called.
import type { Side } from '../../sim/intent.ts';
import type { Settings } from '../settings.ts';
import type { Action } from './actions.ts';
import { type Bindings, inputsOf, type Scheme } from './bindings.ts';
import { gestureLabel, ONE_HAND, TWO_HANDS } from './controllers.ts';
import { GAMEPAD, padLabel } from './gamepad.ts';
import { KEYS, keyLabel } from './keys.ts';

export interface Keymap {
  /** Where it is kept. */
  readonly setting: 'keys' | 'gamepad' | 'twoHandButtons' | 'oneHandButtons';
  readonly scheme: Scheme;
  readonly bindings: Bindings;
  labelOf(input: string): string;
}

const UNBOUND = 'Not bound';

export const keyboardMap = ({ keys, keyLabels }: Readonly<Settings>): Keymap => ({
  setting: 'keys',
  scheme: KEYS,
  bindings: keys,
  labelOf: (code) => keyLabel(keyLabels, code),
});

export const gamepadMap = ({ gamepad, padMake }: Readonly<Settings>): Keymap => ({
  setting: 'gamepad',
  scheme: GAMEPAD,
  bindings: gamepad,
  labelOf: (button) => padLabel(padMake, button),
});

export function controllerMap(settings: Readonly<Settings>, mainSide: Side, oneHanded: boolean): Keymap {
  const setting = oneHanded ? 'oneHandButtons' : 'twoHandButtons';
  const scheme = oneHanded ? ONE_HAND : TWO_HANDS;
  const labelOf = (input: string): string => gestureLabel(settings.controllerKind, mainSide, oneHanded, input);
  return { setting, scheme, bindings: settings[setting], labelOf };
}

/** The name of an action's first input. */
export function nameOf({ bindings, labelOf }: Keymap, action: Action): string {
  const input = inputsOf(bindings, action).at(0);
  return input === undefined ? UNBOUND : labelOf(input);
}

/** The names of all of them. */
export const namesOf = ({ bindings, labelOf }: Keymap, action: Action): string =>
  inputsOf(bindings, action).map(labelOf).join(' or ') || UNBOUND;
