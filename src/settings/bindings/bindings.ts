// The rules of binding, which are the same for keys, gamepads and VR controllers.
import { type Action, isOfBelt, mayShareInput } from './actions.ts';

/** The inputs of each action that a device has. No input is in two places, unless those `mayShareInput`. */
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

const actionsOf = (bindings: Bindings, input: string): Action[] =>
  actionsIn(bindings).filter((action) => inputsOf(bindings, action).includes(input));

/** The belt's actions count only for someone who has one, and then come first. */
export function actionOf(bindings: Bindings, input: string, hasBelt = false): Action | null {
  const actions = actionsOf(bindings, input);
  return (hasBelt ? actions.find(isOfBelt) : null) ?? actions.find((action) => !isOfBelt(action)) ?? null;
}

/** Returns a function that gives an action those of some inputs that no earlier call has given to a rival of it. */
function createClaims(): (action: Action, inputs: readonly string[]) => string[] {
  const claims: [Action, string][] = [];
  return (action, inputs) =>
    inputs.filter(
      (input) =>
        claims.every(([owner, taken]) => taken !== input || mayShareInput(owner, action)) &&
        claims.push([action, input]),
    );
}

/** An action whose stored inputs are invalid takes those of its defaults that are free. The others are kept. */
export function readBindings({ defaults, slots, refusal }: Scheme, stored: unknown): Bindings {
  const claim = createClaims();
  const isValidChoice = (inputs: unknown): inputs is string[] =>
    Array.isArray(inputs) &&
    inputs.length <= slots &&
    inputs.every((input) => typeof input === 'string' && refusal(input) === null);

  const actions = actionsIn(defaults);
  const kept = actions.map((action) => {
    const inputs = Object(stored)[action];
    return isValidChoice(inputs) ? claim(action, inputs) : null;
  });
  return Object.fromEntries(
    actions.map((action, at) => [action, kept[at] ?? claim(action, inputsOf(defaults, action))]),
  );
}

/** Puts an input in a slot, or with null empties it. Whatever had that input gets the one that was there instead. */
export function rebind(bindings: Bindings, action: Action, slot: number, input: string | null): Bindings {
  const former = inputsOf(bindings, action).at(slot) ?? null;
  const claim = createClaims();
  return Object.fromEntries(
    actionsIn(bindings).map((name) => {
      const inputs = inputsOf(bindings, name).map((each) =>
        each === input && !mayShareInput(name, action) ? former : each,
      );
      if (name === action) inputs[slot] = input;
      return [
        name,
        claim(
          name,
          inputs.filter((each) => each !== null),
        ),
      ];
    }),
  );
}
