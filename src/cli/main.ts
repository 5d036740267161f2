#!/usr/bin/env node
import { InputError } from '../content/input-error.ts';
import { dispatch } from './commands.ts';

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await dispatch(process.argv.slice(2));
} catch (error) {
  // Anything else is our own fault, and its stack trace is what a bug report needs.
  if (!(error instanceof InputError)) throw error;
  console.error(`clangor: ${error.message}`);
  process.exitCode = 1;
}
