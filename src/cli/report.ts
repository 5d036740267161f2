import { InputError } from '../content/input-error.ts';

/** Tells the user of a fault in their input in one line, and makes the program fail when it ends. */
export function report(error: unknown): void {
  // Anything else is our own fault, and its stack trace is what a bug report needs.
  if (!(error instanceof InputError)) throw error;
  console.error(`clangor: ${error.message}`);
  process.exitCode = 1;
}
