// The controls as the lesson names them on each device.
import { walkingKeys } from '../../input/flat-help.ts';
import { type ControllerLayout, layoutOf } from '../../input/vr/layout.ts';
import type { Action } from '../../settings/bindings/actions.ts';
import type { InputMethod } from '../../settings/bindings/controls-help.ts';
import { gamepadMap, type Keymap, keyboardMap, nameOf } from '../../settings/bindings/keymaps.ts';
import { MENU_KEY } from '../../settings/bindings/keys.ts';
import { mainSideIn, type Settings } from '../../settings/settings.ts';
import { LEFT } from '../../sim/intent.ts';
import type { FlatTerms, Terms, VrTerms } from './prompts.ts';

const TOUCH: FlatTerms = {
  device: 'touch',
  walk: 'Drag on the left half',
  look: 'The right half',
  forward: 'Hold the stick up',
  sideways: 'Hold the stick sideways',
  back: 'Pull the stick back',
  holdHeavy: 'Hold Heavy',
  light: 'Tap Light',
  heavy: 'Tap Heavy',
  guard: 'Guard',
  grab: 'Tap the hand',
  holdHand: 'Hold the hand',
  jump: 'Tap Jump',
  dash: 'Tap Dash',
  abilities: 'Put a thumb on the four icons and flick right. Then flick left',
  lockOn: 'Tap the sight',
  menu: 'Pause',
};

/** Some names, such as "Left click" and "Hold X", are already imperatives. */
const order = (name: string): string => (/^Hold |^(Left|Middle|Right) click$/.test(name) ? name : `Press ${name}`);

const oneThenOther = (first: string, second: string): string => `${order(first)}. ${order(second)} next`;

function buttonTerms(keymap: Keymap, menu: string) {
  const press = (action: Action): string => order(nameOf(keymap, action));
  return {
    light: press('light'),
    heavy: press('heavy'),
    holdHeavy: `Hold ${nameOf(keymap, 'heavy').replace(/^(Left|Middle|Right) click$/, (_, side) => `the ${side.toLowerCase()} button`)}`,
    guard: nameOf(keymap, 'guard'),
    grab: press('hand'),
    holdHand: `Hold ${nameOf(keymap, 'hand')}`,
    jump: press('jump'),
    dash: press('dash'),
    abilities: oneThenOther(nameOf(keymap, 'primary'), nameOf(keymap, 'secondary')),
    lockOn: press('lockOn'),
    menu: order(keymap.labelOf(menu)),
  };
}

const desktopTerms = (keys: Keymap): FlatTerms => ({
  device: 'desktop',
  walk: `Use ${walkingKeys(keys)}`,
  look: 'The mouse',
  forward: `Hold ${nameOf(keys, 'forward')}`,
  sideways: `Hold ${nameOf(keys, 'left')} or ${nameOf(keys, 'right')}`,
  back: `Hold ${nameOf(keys, 'back')}`,
  ...buttonTerms(keys, MENU_KEY),
});

const gamepadTerms = (buttons: Keymap): FlatTerms => ({
  device: 'gamepad',
  walk: 'Push the left stick',
  look: 'The right stick',
  forward: 'Hold the left stick up',
  sideways: 'Hold the left stick sideways',
  back: 'Pull the left stick back',
  ...buttonTerms(buttons, 'start'),
});

function vrTerms({ mainSide, oneHanded, names, abilityKeys }: ControllerLayout): VrTerms {
  const stick = oneHanded ? 'stick' : names.move.toLowerCase();
  return {
    device: 'vr',
    weaponSide: mainSide === LEFT ? 'left' : 'right',
    oneHanded,
    walk: `Push the ${stick}${oneHanded ? ' forward' : ''}`,
    forward: `Hold the ${stick} forward`,
    turn: oneHanded ? 'Sideways' : `The ${names.turn.toLowerCase()}`,
    jump: order(names.jump),
    dash: order(names.dash),
    abilities: oneThenOther(abilityKeys[0], abilityKeys[1]),
    menu: order(names.menu),
  };
}

export function termsOf(tool: InputMethod, settings: Readonly<Settings>, layout?: ControllerLayout): Terms {
  if (tool === 'vr') return vrTerms(layout ?? layoutOf(settings, mainSideIn(settings), settings.oneHanded));
  if (tool === 'gamepad') return gamepadTerms(gamepadMap(settings));
  return tool === 'touch' ? TOUCH : desktopTerms(keyboardMap(settings));
}
