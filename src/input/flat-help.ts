// The help text for keys and gamepad, in the player's own bindings and labels.

import type { Action } from '../settings/bindings/actions.ts';
import type { ControlHelp, CueKeys, InputMethod, RoomKeys } from '../settings/bindings/controls-help.ts';
import { gamepadMap, type Keymap, keyboardMap, nameOf, namesOf } from '../settings/bindings/keymaps.ts';
import { MENU_KEY } from '../settings/bindings/keys.ts';
import type { Settings } from '../settings/settings.ts';
import { ABILITY_SLOTS } from '../sim/specs.ts';
import { TOUCH_HELP, TOUCH_HINT } from './touch/layout.ts';

export interface FlatHelp {
  readonly controls: readonly ControlHelp[];
  /** The few that a first fight needs. */
  readonly hint: readonly ControlHelp[];
  readonly cueKeys: CueKeys;
  /** These are null where there is nothing to name. */
  readonly abilityKeys: readonly string[] | null;
  readonly roomKeys: RoomKeys | null;
  /** Null except on a keyboard. */
  readonly keyboard: Keymap | null;
  /** Null except on a gamepad. */
  readonly gamepad: Keymap | null;
}

const handKeysOf = (hand: string) => ({
  hand,
  toss: hand,
  eat: hand,
  struggle: 'press any buttons, fast',
  hurl: 'steer',
});

const TOUCH: FlatHelp = {
  controls: TOUCH_HELP,
  hint: TOUCH_HINT,
  cueKeys: { move: 'left thumb', jump: 'Jump', fire: 'Light', ...handKeysOf('Hand') },
  abilityKeys: null,
  roomKeys: null,
  keyboard: null,
  gamepad: null,
};

const listOf = (keymap: Keymap, actions: readonly Action[]): string =>
  actions
    .map((action) => nameOf(keymap, action))
    .join(actions.some((at) => nameOf(keymap, at).length > 2) ? ', ' : ' ');

export const walkingKeys = (keymap: Keymap): string => listOf(keymap, ['forward', 'left', 'back', 'right']);

function describe(keymap: Keymap, move: string, look: string, menu: string): Omit<FlatHelp, 'keyboard' | 'gamepad'> {
  const first = nameOf.bind(null, keymap);
  const all = namesOf.bind(null, keymap);
  return {
    cueKeys: { move, jump: first('jump'), fire: first('light'), ...handKeysOf(first('hand')) },
    abilityKeys: ABILITY_SLOTS.map(first),
    roomKeys: { ready: first('ready'), menu },
    hint: [
      { action: 'Move', how: move },
      { action: 'Light', how: first('light') },
      { action: 'Heavy', how: first('heavy') },
      { action: 'Guard', how: first('guard') },
      { action: 'Grab', how: first('hand') },
      { action: 'Jump', how: first('jump') },
      { action: 'Dash', how: first('dash') },
      { action: 'Lock on', how: first('lockOn') },
    ],
    controls: [
      { action: 'Move', how: `${move}. Keep running to sprint` },
      { action: 'Look', how: look },
      { action: 'Light', how: `${all('light')}, up to three in a row` },
      { action: 'Heavy', how: `${all('heavy')}; hold to charge` },
      { action: 'Lines', how: 'Steer a heavy: forward thrusts, sideways sweeps, back or crouched cuts low' },
      { action: 'Feint', how: 'While a heavy is held, steer it another way, or guard' },
      { action: 'Guard', how: `${all('guard')}. Raise it at the last moment to parry, then riposte` },
      { action: 'Low guard', how: 'Crouch while guarding, to stop a low cut' },
      { action: 'Bash', how: 'A light from the guard, steered forward. It tires a guard' },
      { action: 'Grab', how: `${all('hand')}, then steer to throw them. It beats a guard` },
      { action: 'Throw', how: `Hold ${first('hand')} to throw your weapon. Press it to call that back` },
      { action: 'Take', how: `${first('hand')} picks up, catches, and uses an item. From the guard it changes hands` },
      { action: 'Jump', how: `${all('jump')}, and again in the air` },
      { action: 'Dash', how: `${all('dash')}. Nothing can hit you during it` },
      { action: 'Abilities', how: `${first('primary')} and ${first('secondary')}` },
      { action: 'Recovery', how: `${all('recovery')}, to get back to the stage` },
      { action: 'Ultimate', how: all('ultimate') },
      { action: 'Crouch', how: all('crouch') },
      { action: 'Sprint at once', how: all('sprint') },
      { action: 'Lock on', how: all('lockOn') },
      { action: 'First person', how: all('view') },
      { action: 'Swap shoulder', how: all('shoulder') },
      { action: 'Strafe-lock', how: all('strafeLock') },
      { action: 'Hitboxes, ping', how: all('hitboxes') },
      { action: 'Menu', how: menu },
    ],
  };
}

export function flatHelpOf(tool: Exclude<InputMethod, 'vr'>, settings: Readonly<Settings>): FlatHelp {
  if (tool === 'touch') return TOUCH;
  if (tool === 'gamepad') {
    const buttons = gamepadMap(settings);
    return {
      ...describe(buttons, 'Left stick', 'Right stick', buttons.labelOf('start')),
      keyboard: null,
      gamepad: buttons,
    };
  }
  const keys = keyboardMap(settings);
  return {
    ...describe(keys, walkingKeys(keys), 'Mouse. The wheel zooms', keys.labelOf(MENU_KEY)),
    keyboard: keys,
    gamepad: null,
  };
}
