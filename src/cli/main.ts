#!/usr/bin/env node
import { dispatch } from './commands.ts';
import { report, stopForOutput } from './output.ts';

process.stdout.on('error', stopForOutput);
// Matches outlast whatever was reading the messages, or the server's log.
process.stderr.on('error', () => {});

try {
  await dispatch(process.argv.slice(2));
} catch (error) {
  report(error);
}
