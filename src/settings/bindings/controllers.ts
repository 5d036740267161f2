// VR buttons are bound by the hand's job, so the same bindings serve a left-handed player, mirrored.
import type { ControllerKind, Job } from '../../../xr/controls.ts';
import { LEFT, otherSide, type Side } from '../../sim/intent.ts';
import type { Bindings, Scheme } from './bindings.ts';

export interface Gesture {
  readonly hand: 'main' | 'off';
  readonly button: 'trigger' | 'lower' | 'upper';
  /** `back` is a press while the stick is pulled back. */
  readonly way: 'press' | 'hold' | 'back';
}

/** Never the grips, which take hold of things. The sticks' clicks and the menu button have their own work. */
export const GESTURES: Readonly<Record<string, Gesture>> = {
  mainTrigger: { hand: 'main', button: 'trigger', way: 'press' },
  mainTriggerHeld: { hand: 'main', button: 'trigger', way: 'hold' },
  mainTriggerBack: { hand: 'main', button: 'trigger', way: 'back' },
  mainLower: { hand: 'main', button: 'lower', way: 'press' },
  mainLowerHeld: { hand: 'main', button: 'lower', way: 'hold' },
  mainUpper: { hand: 'main', button: 'upper', way: 'press' },
  mainUpperHeld: { hand: 'main', button: 'upper', way: 'hold' },
  offTrigger: { hand: 'off', button: 'trigger', way: 'press' },
  offTriggerHeld: { hand: 'off', button: 'trigger', way: 'hold' },
  offLower: { hand: 'off', button: 'lower', way: 'press' },
  offLowerHeld: { hand: 'off', button: 'lower', way: 'hold' },
};

/** What the controls of the controller in one hand are called. */
export interface ControllerNames {
  readonly side: 'Left' | 'Right';
  readonly stick: 'stick' | 'pad';
  readonly trigger: string;
  readonly lower: string;
  readonly upper: string;
}

const NO_BUTTON = 'No button';

/** A controller with no buttons lends its stick or pad for them, as far as it can spare it. */
function buttonNames(kind: ControllerKind, side: Side, job: Job): readonly [lower: string, upper: string] {
  const hand = side === LEFT ? 'Left' : 'Right';
  if (kind === 'buttons') return side === LEFT ? ['X', 'Y'] : ['A', 'B'];
  if (kind === 'buttonAndPad') return [`${hand} A`, `${hand} pad`];
  if (kind === 'stickAndPad') return [`${hand} pad up`, `${hand} pad down`];
  if (job === 'turn') return [`${hand} ${kind} up`, `${hand} ${kind} down`];
  return [job === 'move' ? `${hand} ${kind} in` : NO_BUTTON, NO_BUTTON];
}

export function controllerNames(kind: ControllerKind, side: Side, job: Job): ControllerNames {
  const hand = side === LEFT ? 'Left' : 'Right';
  const [lower, upper] = buttonNames(kind, side, job);
  return { side: hand, stick: kind === 'pad' ? 'pad' : 'stick', trigger: `${hand} trigger`, lower, upper };
}

export function gestureLabel(kind: ControllerKind, mainSide: Side, oneHanded: boolean, input: string): string {
  const { hand, button, way } = GESTURES[input];
  const job = oneHanded ? 'both' : hand === 'main' ? 'turn' : 'move';
  const name = controllerNames(kind, hand === 'main' ? mainSide : otherSide(mainSide), job)[button];
  if (way === 'back') return kind === 'pad' ? 'Pad back, trigger' : 'Stick back, trigger';
  if (way === 'press' || name === NO_BUTTON) return name;
  return `Hold ${name.replace(/^(Left|Right)/, (side) => side.toLowerCase())}`;
}

export interface VrScheme extends Scheme {
  readonly inputs: readonly string[];
}

function schemeOf(offers: (gesture: Gesture) => boolean, defaults: Bindings): VrScheme {
  const inputs = Object.keys(GESTURES).filter((input) => offers(GESTURES[input]));
  const refusal = (input: string): string | null => (inputs.includes(input) ? null : 'There is no such button.');
  return { slots: 1, inputs, defaults, refusal };
}

export const TWO_HANDS = schemeOf(({ way }) => way !== 'back', {
  jump: ['mainLower'],
  dash: ['mainUpper'],
  primary: ['mainTrigger'],
  secondary: ['offTrigger'],
  recovery: ['offLower'],
  ultimate: ['offLowerHeld'],
  sprint: [],
});

export const ONE_HAND = schemeOf(({ hand }) => hand === 'main', {
  jump: ['mainLower'],
  dash: ['mainUpper'],
  primary: ['mainTrigger'],
  secondary: ['mainTriggerBack'],
  recovery: ['mainLowerHeld'],
  ultimate: ['mainUpperHeld'],
  sprint: [],
});
