// The set-up screens' choices. The profile stores them with the same keys and values as a link.

import type { Catalogue } from '../../content/index.ts';
import { InputError } from '../../content/input-error.ts';
import { modeNamed } from '../../match/rules.ts';
import { ANY, type MatchSetup, parseSetup, type SetupValues } from '../../match/setup.ts';

/** The player is the same fighter in every category. All else is kept for each apart. */
const LOADOUT = ['fighter', 'weapon', 'off-hand'];

/** A group of modes that share one set-up screen, and one set of saved choices. */
export interface ModeCategory {
  /** Prefixes its keys in the profile, so it must never change. */
  readonly id: string;
  readonly defaults: SetupValues;
  /** The link keys that are saved for it. */
  readonly keys: readonly string[];
}

const RULES = ['mode', 'stocks', 'minutes', 'teams', 'sudden-death', 'items', 'dash', 'style'];

export const VERSUS: ModeCategory = {
  id: 'versus',
  defaults: { foe: ANY },
  keys: ['arena', 'bots', 'level', 'foe', 'rival', 'vr-bots', ...RULES],
};

const LINK_NAMES: Readonly<Record<string, string>> = {
  suddenDeath: 'sudden-death',
  dashTicks: 'dash',
  offHand: 'off-hand',
  vrBots: 'vr-bots',
};

const keyOf = (category: ModeCategory, name: string): string =>
  LOADOUT.includes(name) ? name : `${category.id}.${name}`;

export function isValidChoice(content: Catalogue, name: string, value: unknown): value is string {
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
export function readChoices(content: Catalogue, category: ModeCategory, stored: Record<string, unknown>): MatchSetup {
  const values = { ...category.defaults };
  for (const name of [...LOADOUT, ...category.keys]) {
    const value = stored[keyOf(category, name)];
    if (isValidChoice(content, name, value)) values[name] = value;
  }
  return parseSetup(content, values);
}

/** What to store for a change. Null takes a choice back. */
export const storedChoices = (category: ModeCategory, change: Partial<MatchSetup>): Record<string, string | null> =>
  Object.fromEntries(
    Object.entries(change).map(([field, value]) => [
      keyOf(category, LINK_NAMES[field] ?? field),
      typeof value === 'boolean' ? (value ? 'on' : 'off') : value === null ? null : `${value}`,
    ]),
  );
