// Which hand does what, and the names shown for each control.
import { type ControllerKind, hasButtons } from '../../../xr/controls.ts';
import type { Bindings } from '../../settings/bindings/bindings.ts';
import { controllerNames } from '../../settings/bindings/controllers.ts';
import type { ControlHelp, CueKeys, RoomKeys } from '../../settings/bindings/controls-help.ts';
import { controllerMap, nameOf } from '../../settings/bindings/keymaps.ts';
import type { Settings } from '../../settings/settings.ts';
import { LEFT, otherSide, RIGHT, type Side } from '../../sim/intent.ts';
import { ABILITY_SLOTS } from '../../sim/specs.ts';

/** What each control is called in one layout. */
export interface ControlNames {
  readonly move: string;
  readonly turn: string;
  readonly jump: string;
  readonly dash: string;
  readonly recovery: string;
  readonly menu: string;
  readonly click: string;
  /** A click of the stick that moves, if that is free. */
  readonly offClick: string | null;
  /** The main hand's two buttons, whatever is bound to them. */
  readonly lower: string;
  readonly upper: string;
}

export interface ControllerLayout {
  /** The hand that holds the weapon and turns. */
  readonly mainSide: Side;
  readonly oneHanded: boolean;
  readonly bindings: Bindings;
  readonly names: ControlNames;
  readonly controls: readonly ControlHelp[];
  readonly roomKeys: RoomKeys;
  readonly cueKeys: CueKeys;
  /** By slot. */
  readonly abilityKeys: readonly string[];
}

type FixedNames = Omit<ControlNames, 'jump' | 'dash' | 'recovery'>;

function fixedNamesOf(kind: ControllerKind, mainSide: Side, oneHanded: boolean): FixedNames {
  const { side, stick, lower, upper } = controllerNames(kind, mainSide, oneHanded ? 'both' : 'turn');
  const off = controllerNames(kind, otherSide(mainSide), 'move');
  if (oneHanded) {
    const name = stick === 'pad' ? 'Pad' : 'Stick';
    const sticks = { move: `${name} forward or back`, turn: `${name} sideways`, click: `Click the ${stick}` };
    return { lower, upper, ...sticks, offClick: null, menu: `Hold the ${stick} in` };
  }
  // Not the stick that moves, which is pushed hard enough to click by accident.
  const turning = `${side.toLowerCase()} ${stick}`;
  return {
    lower,
    upper,
    move: `${off.side} ${stick}`,
    turn: `${side} ${stick}`,
    click: `Click the ${turning}`,
    offClick: hasButtons(kind) ? `Click ${off.side.toLowerCase()} stick` : null,
    menu: hasButtons(kind) ? off.upper : `Hold the ${turning} in`,
  };
}

const GRIP_KEYS = {
  hand: 'squeeze the grip',
  struggle: 'shake your arms',
  hurl: 'swing that arm',
  toss: 'grip, swing and let go',
  eat: 'bring it to your mouth',
};

function describe(settings: Readonly<Settings>, mainSide: Side, oneHanded: boolean): ControllerLayout {
  const keymap = controllerMap(settings, mainSide, oneHanded);
  const name = nameOf.bind(null, keymap);
  const names = {
    ...fixedNamesOf(settings.controllerKind, mainSide, oneHanded),
    jump: name('jump'),
    dash: name('dash'),
    recovery: name('recovery'),
  };
  const controls = [
    { action: 'Strike', how: 'Swing your arm' },
    { action: 'Heavy', how: 'Draw back, then swing wide' },
    { action: 'Block', how: oneHanded ? 'Blade in the way' : 'Shield or blade in the way' },
    { action: 'Low guard', how: 'Crouch, and block low' },
    { action: 'Parry', how: 'Strike their blade, then riposte' },
    { action: 'Feint', how: 'Show one line, strike another' },
    { action: 'Bash', how: 'Drive shield, pommel or fist ahead' },
    { action: 'Grab', how: 'Grip their body, and fling them' },
    { action: 'Throw', how: 'Grip, swing, and let go' },
    { action: 'Take, call back', how: 'Grip with a free hand' },
    { action: 'Climb', how: 'Grip a ledge, ladder or net, and pull' },
    { action: 'Move', how: names.move },
    { action: 'Turn', how: names.turn },
    { action: 'Jump, dash', how: `${names.jump}, ${names.dash}` },
    { action: 'Abilities', how: `${name('primary')}; ${name('secondary')}` },
    { action: 'Recovery', how: names.recovery },
    { action: 'Ultimate', how: name('ultimate') },
    { action: 'Menu', how: names.menu },
  ];
  const { bindings } = keymap;
  return {
    mainSide,
    oneHanded,
    bindings,
    names,
    controls,
    cueKeys: { move: names.move, jump: names.jump, fire: `point, then ${name('primary')}`, ...GRIP_KEYS },
    abilityKeys: ABILITY_SLOTS.map(name),
    roomKeys: { ready: names.click, menu: names.menu },
  };
}

const described = new WeakMap<Readonly<Settings>, ControllerLayout[][]>();

/** Cached, so that displays can detect a change by identity. */
export function layoutOf(settings: Readonly<Settings>, mainSide: Side, oneHanded: boolean): ControllerLayout {
  let layouts = described.get(settings);
  if (!layouts) {
    layouts = [false, true].map((one) => [describe(settings, LEFT, one), describe(settings, RIGHT, one)]);
    described.set(settings, layouts);
  }
  return layouts[Number(oneHanded)][mainSide];
}
