import { version } from '../../package.json';
import { oneOf } from '../content/input-error.ts';
import { check } from './check.ts';
import { type Command, listing } from './command.ts';
import { judge } from './judge.ts';
import { print } from './output.ts';
import { replay } from './replay.ts';
import { serve } from './serve.ts';
import { simulate } from './simulate.ts';

const COMMANDS: readonly Command[] = [serve, judge, simulate, replay, check];

const overview = (): string =>
  [
    'Usage: clangor [command] [options]',
    listing(COMMANDS.map(({ name, summary }) => [name, summary])),
    listing([
      ['-h, --help', "Show this help, or after a command that command's"],
      ['-v, --version', 'Show the version'],
    ]),
    'With no command, clangor serves.',
  ].join('\n\n');

export function dispatch(args: string[]): void | Promise<void> {
  const [first = '--', ...rest] = args;
  if (first === '--help' || first === '-h') return print(overview());
  if (first === '--version' || first === '-v') return print(version);
  if (first.startsWith('-')) return serve.run(args);
  const names = COMMANDS.map(({ name }) => name);
  return COMMANDS[names.indexOf(oneOf('the command', first, names))].run(rest);
}
