import type { Catalogue } from '../content/index.ts';
import { type MatchSetup, parseSetup, SETUP_KEYS, warningOfUnused } from '../match/setup.ts';
import type { Feature } from './feature.ts';

/**
 * The match that a link asks for, or null if it asks for none. Other keys are ignored, since chat apps and social sites
 * add their own. Throws an `InputError` for a wrong value.
 */
export function readLink(content: Catalogue, search: string): MatchSetup | null {
  const values = [...new URLSearchParams(search)].filter(([key]) => SETUP_KEYS.includes(key));
  return values.length > 0 ? parseSetup(content, Object.fromEntries(values)) : null;
}

/** What to tell a player whose link has choices that its match has no use for, or null. */
export function noticeOfLink(content: Catalogue, setup: MatchSetup, search: string): string | null {
  const warning = warningOfUnused(content, setup, Object.fromEntries(new URLSearchParams(search)));
  return warning && `In the link, ${warning}.`;
}

/** So that a reload from the title comes back to the title. */
export function forgetLink(features: readonly Feature[]): void {
  const url = new URL(location.href);
  for (const key of [...SETUP_KEYS, ...features.flatMap(({ link }) => link?.key ?? [])]) url.searchParams.delete(key);
  if (url.href !== location.href) history.replaceState(history.state, '', url);
}
