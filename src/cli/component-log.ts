// Any declared part of a fighter or of a bot's mind, by tick, for finding out why something happened.
import { mindCodec } from '../ai/mind.ts';
import { InputError } from '../content/input-error.ts';
import type { Match } from '../match/match.ts';
import { fighterCodec } from '../sim/state/fighter.ts';
import type { Shape } from '../sim/state/shape.ts';

const MIND = 'mind';

export interface LogLine {
  readonly tick: number;
  readonly id: number;
  readonly [component: string]: unknown;
}

const pathsOf = (prefix: string, { fields }: Shape<unknown>): string[][] =>
  fields.map(({ path }) => `${prefix}${path}`.split(/[.[\]]+/).filter((step) => step !== ''));

/** Such as `motor.jumpsLeft` or `mind.permit`. Throws an `InputError` that lists what could stand for a wrong step. */
function parseComponent(what: string, name: string): string[] {
  const steps = name.split('.');
  let paths = [...pathsOf('', fighterCodec), ...pathsOf(MIND, mindCodec)];
  for (const [depth, step] of steps.entries()) {
    const choices = [...new Set(paths.flatMap((path) => path[depth] ?? []))];
    if (!choices.includes(step)) {
      const advice =
        choices.length > 0 ? `for "${step}" choose from ${choices.join(', ')}` : `${steps[depth - 1]} has no parts`;
      throw new InputError(`${what} cannot be "${name}"; ${advice}`);
    }
    paths = paths.filter((path) => path[depth] === step);
  }
  return steps;
}

const valueAt = (state: unknown, steps: readonly string[]): unknown =>
  steps.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], state);

/** Returns what to call after each tick. It writes a line for each fighter in whom any of the components has changed. */
export function logComponents(
  what: string,
  names: readonly string[],
  write: (line: LogLine) => void,
): (match: Match) => void {
  const components = names.map((name) => parseComponent(what, name));
  const written = new Map<number, string>();
  return ({ world, players }) => {
    for (const fighter of world.fighters) {
      const player = players[fighter.id];
      const state = { ...fighter, [MIND]: player.kind === 'bot' ? player.bot.mind : undefined };
      const values = Object.fromEntries(components.map((steps, index) => [names[index], valueAt(state, steps)]));
      const text = JSON.stringify(values);
      if (fighter.status === 'vacant' || written.get(fighter.id) === text) continue;
      written.set(fighter.id, text);
      write({ ...values, tick: world.tick, id: fighter.id });
    }
  };
}
