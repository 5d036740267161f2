import type { Catalogue } from '../content/index.ts';
import { InputError } from '../content/input-error.ts';
import { type MatchSetup, parseSetup, SETUP_KEYS, warningOfUnused } from '../match/setup.ts';
import type { Feature } from './feature.ts';

/** What the query of the page's address asks for. */
export interface Link {
  readonly query: URLSearchParams;
  /** Null if it asks for no match, or has a wrong value. */
  readonly setup: MatchSetup | null;
  /** What is wrong with it, for the player to read. */
  readonly fault?: string;
}

/** Keys that no match has are ignored, since chat apps and social sites add their own. */
export function readLink(content: Catalogue, search: string): Link {
  const query = new URLSearchParams(search);
  const values = [...query].filter(([key]) => SETUP_KEYS.includes(key));
  try {
    return { query, setup: values.length > 0 ? parseSetup(content, Object.fromEntries(values)) : null };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { query, setup: null, fault: error.message };
  }
}

/** What to tell a player whose link has choices that its match has no use for, or null. */
export function noticeOfLink(content: Catalogue, { query, setup }: Link): string | null {
  const warning = setup && warningOfUnused(content, setup, Object.fromEntries(query));
  return warning && `In the link, ${warning}.`;
}

/** So that a reload from the title comes back to the title. */
export function forgetLink(features: readonly Feature[]): void {
  const url = new URL(location.href);
  for (const key of [...SETUP_KEYS, ...features.flatMap(({ link }) => link?.key ?? [])]) url.searchParams.delete(key);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}
