/** What a terminal would obey, and what breaks or reorders a line. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Spells out control characters as JSON does, so a line of JSON keeps its meaning. */
export const printable = (text: string): string =>
  text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A fault in something that a person gave us: a flag, a link, an asset or a clip. Its message is one line, for them. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Returns `value` if it is among `choices`, and otherwise says which values `what` may take. */
export function oneOf<T extends string>(what: string, value: string, choices: readonly T[]): T {
  const found = choices.find((choice) => choice === value);
  if (found === undefined) throw new InputError(`${what} cannot be ${quote(value)}; choose from ${choices.join(', ')}`);
  return found;
}

export function wholeNumber(what: string, value: string, min: number, max: number): number {
  const number = /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw new InputError(`${what} cannot be ${quote(value)}; give a whole number from ${min} to ${max}`);
}

/** Shows a person's text inside a message without letting it break the line or swamp it. */
export const quote = (text: string): string =>
  printable(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text));
