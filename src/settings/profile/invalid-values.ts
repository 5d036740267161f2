// The invalid values in a profile, of which an import must warn.
import type { Catalogue } from '../../content/index.ts';
import { quote } from '../../content/input-error.ts';
import { DECLARED_SETTINGS, readSettings } from '../settings.ts';
import { isValidChoice } from './choices.ts';
import { readPersona } from './persona.ts';
import type { StoredProfile } from './profile.ts';
import { isRecord } from './profile-file.ts';

const MAX_LISTED = 8;

const LABELS = new Map(DECLARED_SETTINGS.map(([name, { label }]) => [`settings.${name}`, label]));

/** The paths of the values in `stored` that did not come through into `read`. */
function lostPaths(path: string, stored: unknown, read: unknown): string[] {
  if (!isRecord(stored) || !isRecord(read)) return JSON.stringify(stored) === JSON.stringify(read) ? [] : [path];
  return Object.entries(stored).flatMap(([key, value]) => lostPaths(`${path}.${key}`, value, read[key]));
}

const refusedPaths = (path: string, section: unknown, accepts: (key: string, value: unknown) => boolean): string[] =>
  Object.entries(section ?? {}).flatMap(([key, value]) => (accepts(key, value) ? [] : `${path}.${key}`));

/** A setting goes by its label, and anything else by its path in the file. */
export function invalidValuesIn(
  content: Catalogue,
  { settings, persona = {}, choices, practice }: StoredProfile,
): string[] {
  const paths = [
    ...lostPaths('settings', settings, readSettings(settings)),
    ...lostPaths('persona', persona, readPersona(content, persona)),
    ...refusedPaths(
      'choices',
      choices,
      (key, value) => value === null || isValidChoice(content, key.replace(/^\w+\./, ''), value),
    ),
    ...refusedPaths('practice', practice, (_, hits) => Number.isSafeInteger(hits) && Number(hits) >= 0),
  ];
  const listed = paths.slice(0, MAX_LISTED).map((path) => LABELS.get(path) ?? quote(path));
  return paths.length > MAX_LISTED ? [...listed, `and ${paths.length - MAX_LISTED} more`] : listed;
}
