// What the set-up screens have chosen, as the profile keeps it: in the words of a link.

import type { Catalogue } from '../../content/index.ts';
import { InputError } from '../../content/input-error.ts';
import { SIEGE_ARENA } from '../../features/siege/setup-screen.ts';
import { modeNamed } from '../../match/rules.ts';
import { ANY, type MatchSetup, parseSetup, type SetupValues } from '../../match/setup.ts';
import type { Pastime } from '../../shell/app.ts';

/** The player is the same fighter in every pastime. All else is kept for each apart. */
const LOADOUT = ['fighter', 'weapon'];

const RULES = ['mode', 'stocks', 'minutes', 'teams', 'sudden-death', 'dash', 'style'];

const PASTIMES: Record<Pastime, { readonly defaults: SetupValues; readonly names: readonly string[] }> = {
  versus: { defaults: { foe: ANY }, names: ['arena', 'bots', 'level', 'foe', 'rival', 'vr-bots', ...RULES] },
  training: { defaults: { mode: 'training' }, names: ['arena', 'dummy', 'rival'] },
  siege: { defaults: { mode: 'siege', arena: SIEGE_ARENA, foe: ANY, level: '3' }, names: ['arena', 'allies'] },
};

const LINK_NAMES: Readonly<Record<string, string>> = {
  suddenDeath: 'sudden-death',
  dashTicks: 'dash',
  vrBots: 'vr-bots',
};

const keyOf = (pastime: Pastime, name: string): string => (LOADOUT.includes(name) ? name : `${pastime}.${name}`);

export function isSound(content: Catalogue, name: string, value: unknown): value is string {
  if (typeof value !== 'string') return false;
  try {
    const { mode } = parseSetup(content, { [name]: value });
    return modeNamed(content, mode).category === 'versus';
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A profile may have been saved by a release with other content, so whatever is unknown takes its default. */
export function readChoices(content: Catalogue, pastime: Pastime, stored: Record<string, unknown>): MatchSetup {
  const values = { ...PASTIMES[pastime].defaults };
  for (const name of [...LOADOUT, ...PASTIMES[pastime].names]) {
    const value = stored[keyOf(pastime, name)];
    if (isSound(content, name, value)) values[name] = value;
  }
  return parseSetup(content, values);
}

/** What to store for a change. Null takes a choice back. */
export const storedChoices = (pastime: Pastime, change: Partial<MatchSetup>): Record<string, string | null> =>
  Object.fromEntries(
    Object.entries(change).map(([field, value]) => [
      keyOf(pastime, LINK_NAMES[field] ?? field),
      typeof value === 'boolean' ? (value ? 'on' : 'off') : value === null ? null : `${value}`,
    ]),
  );
