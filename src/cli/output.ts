// Results go to stdout and messages to stderr, both as plain text.
import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { InputError, printable } from '../content/input-error.ts';
import { PackError } from '../content/packs/faults.ts';
import { explained } from '../server/system-error.ts';

const { stdout, stderr } = process;
export const isOutputToFile = fstatSync(stdout.fd).isFile();

/** Ends the program once its output has nowhere to go. A reader such as `head` that has seen enough is no fault. */
export function stopForOutput(error: unknown): never {
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') report(explained('write the output', error));
  process.exit();
}

export function print(text: string): void {
  const lines = `${text.split('\n').map(printable).join('\n')}\n`;
  try {
    // Node's stream for a file takes a short write, as on a disk that has just filled, for a whole one.
    if (isOutputToFile) writeFileSync(stdout.fd, lines);
    else stdout.write(lines);
  } catch (error) {
    stopForOutput(error);
  }
}

/** Long work awaits this often, so that signals and a closed pipe are noticed, and a slow reader is not outrun. */
export async function yieldToOutput(): Promise<void> {
  await (stdout.writableNeedDrain ? once(stdout, 'drain') : setImmediate());
}

export function tell(message: string): void {
  stderr.write(`clangor: ${printable(message)}\n`);
}

export const warn = (message: string): void => tell(`warning: ${message}`);

/** Tells the user of a fault in their input in one line, or a pack's in one each, and makes the program fail when it ends. */
export function report(error: unknown): void {
  // Anything else is our own fault, and its stack trace is what a bug report needs.
  if (!(error instanceof InputError)) throw error;
  for (const line of error instanceof PackError ? error.faults : [error.message]) tell(line);
  process.exitCode = 1;
}
