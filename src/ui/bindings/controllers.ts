// VR buttons are bound by the hand's job, so the same bindings serve a left-handed player, mirrored.
import { otherSide, type Side } from '../../sim/intent.ts';
import type { Bindings, Scheme } from './bindings.ts';

export interface Gesture {
  readonly hand: 'main' | 'off';
  readonly button: 'trigger' | 'lower' | 'upper';
  /** `back` is a press while the stick is pulled back. */
  readonly way: 'press' | 'hold' | 'back';
}

/** Never the grips, which people clench as they swing. The sticks' clicks and the menu button have their own work. */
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

/** By `Side`. */
export const CONTROLLER_NAMES = [
  { side: 'Left', trigger: 'Left trigger', lower: 'X', upper: 'Y' },
  { side: 'Right', trigger: 'Right trigger', lower: 'A', upper: 'B' },
] as const;

export function gestureLabel(mainSide: Side, input: string): string {
  const { hand, button, way } = GESTURES[input];
  const name = CONTROLLER_NAMES[hand === 'main' ? mainSide : otherSide(mainSide)][button];
  if (way === 'back') return 'Stick back, trigger';
  return way === 'hold' ? `Hold ${button === 'trigger' ? name.toLowerCase() : name}` : name;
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
