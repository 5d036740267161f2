// The rules of binding, which are the same for keys, gamepads and VR controllers.
import type { Action } from './actions.ts';

/** The inputs of each action that a device has. No input is in two places. */
export type Bindings = { readonly [Name in Action]?: readonly string[] };

export interface Scheme {
  readonly defaults: Bindings;
  /** How many inputs one action may have. */
  readonly slots: number;
  /** Why this input cannot be bound, or null if it can. */
  refusal(input: string): string | null;
}

export const actionsIn = (bindings: Bindings): Action[] => Object.keys(bindings) as Action[];

export const inputsOf = (bindings: Bindings, action: Action): readonly string[] => bindings[action] ?? [];

export function actionOf(bindings: Bindings, input: string): Action | null {
  for (const action in bindings) if (bindings[action as Action]?.includes(input)) return action as Action;
  return null;
}

/** An action whose stored inputs are invalid takes those of its defaults that are free. The others are kept. */
export function readBindings({ defaults, slots, refusal }: Scheme, stored: unknown): Bindings {
  const taken = new Set<string>();
  const claim = (inputs: readonly string[]): string[] => inputs.filter((each) => !taken.has(each) && taken.add(each));
  const isValidChoice = (inputs: unknown): inputs is string[] =>
    Array.isArray(inputs) &&
    inputs.length <= slots &&
    inputs.every((input) => typeof input === 'string' && refusal(input) === null);

  const actions = actionsIn(defaults);
  const kept = actions
    .map((action) => Object(stored)[action])
    .map((each) => (isValidChoice(each) ? claim(each) : null));
  return Object.fromEntries(actions.map((action, at) => [action, kept[at] ?? claim(inputsOf(defaults, action))]));
}

/** Puts an input in a slot, or with null empties it. Whatever had that input gets the one that was there instead. */
export function rebind(bindings: Bindings, action: Action, slot: number, input: string | null): Bindings {
  const former = inputsOf(bindings, action).at(slot) ?? null;
  return Object.fromEntries(
    actionsIn(bindings).map((name) => {
      const inputs = inputsOf(bindings, name).map((each) => (each === input ? former : each));
      if (name === action) inputs[slot] = input;
      return [name, inputs.filter((each) => each !== null)];
    }),
  );
}
