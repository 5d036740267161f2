#!/usr/bin/env node
import { dispatch } from './commands.ts';
import { report } from './report.ts';

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await dispatch(process.argv.slice(2));
} catch (error) {
  report(error);
}
