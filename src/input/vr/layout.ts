// Which hand does what, and how that is put to the player.
import { LEFT, RIGHT, type Side } from '../../sim/intent.ts';
import type { ControlHelp, RoomKeys } from '../../ui/controls-help.ts';

/** What each control is called in one layout. */
export interface ControlNames {
  readonly move: string;
  readonly turn: string;
  readonly jump: string;
  readonly dash: string;
  readonly menu: string;
  readonly click: string;
  /** The off hand's other button. Null with one hand. */
  readonly spare: string | null;
}

export interface Layout {
  /** The hand that holds the weapon, turns, jumps and dashes. */
  readonly mainSide: Side;
  readonly oneHanded: boolean;
  readonly names: ControlNames;
  readonly controls: readonly ControlHelp[];
  readonly roomKeys: RoomKeys;
}

const LEFT_HAND = { name: 'Left', lower: 'X', upper: 'Y' };
const RIGHT_HAND = { name: 'Right', lower: 'A', upper: 'B' };

function namesOf(mainSide: Side, oneHanded: boolean): ControlNames {
  const [main, off] = mainSide === RIGHT ? [RIGHT_HAND, LEFT_HAND] : [LEFT_HAND, RIGHT_HAND];
  const buttons = { jump: main.lower, dash: main.upper };
  if (oneHanded) {
    const sticks = { move: 'Stick forward or back', turn: 'Stick sideways', click: 'Click the stick' };
    return { ...buttons, ...sticks, menu: 'Hold the stick in', spare: null };
  }
  // Not the stick that moves, which is pushed hard enough to click by accident.
  const click = `Click the ${main.name.toLowerCase()} stick`;
  return {
    ...buttons,
    move: `${off.name} stick`,
    turn: `${main.name} stick`,
    click,
    menu: off.upper,
    spare: off.lower,
  };
}

function describe(mainSide: Side, oneHanded: boolean): Layout {
  const names = namesOf(mainSide, oneHanded);
  const controls = [
    { action: 'Strike', how: 'Swing your arm' },
    { action: 'Heavy', how: 'Draw back, then swing wide' },
    { action: 'Block', how: oneHanded ? 'Blade in the way' : 'Shield or blade in the way' },
    { action: 'Parry', how: 'Strike their blade' },
    { action: 'Move', how: names.move },
    { action: 'Turn', how: names.turn },
    { action: 'Jump, dash', how: `${names.jump}, ${names.dash}` },
    { action: 'Menu', how: names.menu },
  ];
  return { mainSide, oneHanded, names, controls, roomKeys: { ready: names.click, menu: names.menu } };
}

const LAYOUTS = [false, true].map((oneHanded) => [describe(LEFT, oneHanded), describe(RIGHT, oneHanded)]);

/** The same record for the same layout, so that whatever shows one can tell when it changes. */
export const layoutOf = (mainSide: Side, oneHanded: boolean): Layout => LAYOUTS[Number(oneHanded)][mainSide];
