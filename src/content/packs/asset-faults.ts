// All that can be found wrong with one asset of a pack, without looking at any other.
import * as v from 'valibot';
import { abilitySchema } from '../abilities.ts';
import { extentOf, MAX_CRUMBLES } from '../arena-extent.ts';
import { PACK_LIMITS } from './limits.ts';
import { PACK_KINDS } from './schemas.ts';

const { nameLength, textLength, listLength, keys, moves, releases, arenaParts, arenaSquareMetres } = PACK_LIMITS;

/** How long the text, list or table under each of these names may be. */
const LONGEST = new Map([
  ['name', nameLength],
  ['keys', keys],
  ['crumbles', MAX_CRUMBLES],
  ['moves', moves],
]);

const over = (what: string, count: number, unit: string, limit: number): string[] =>
  count > limit ? [`${what} has ${Math.ceil(count)} ${unit}; the limit is ${limit}`] : [];

function lengthFaults(value: unknown, path: readonly string[]): string[] {
  const what = path.join('.') || 'the file';
  const name = path.at(-1) ?? '';
  if (typeof value === 'string')
    return over(what, value.length, 'characters', name === 'name' ? nameLength : textLength);
  if (typeof value !== 'object' || value === null) return [];
  const entries = Object.entries(value);
  const faults = over(what, entries.length, 'entries', LONGEST.get(name) ?? listLength);
  return faults.length > 0 ? faults : entries.flatMap(([key, part]) => lengthFaults(part, [...path, key]));
}

function schemaFaults(kind: string, json: unknown): string[] {
  const { issues = [] } = v.safeParse(PACK_KINDS[kind], json, { abortPipeEarly: true });
  return issues.map((issue) => `${v.getDotPath(issue) ?? 'the file'} ${issue.message}`);
}

/** What the game's own assets are trusted with, and a pack's are not. */
function privilegeFaults(kind: string, json: unknown): string[] {
  if (kind === 'weapons' && v.is(v.object({ model: v.literal('nothing') }), json)) {
    return ['model cannot be "nothing", which is the empty hand\'s alone'];
  }
  if (kind === 'abilities') {
    const { parts } = v.parse(abilitySchema, json);
    const count = parts.reduce((sum, part) => sum + part.at.length * ('yaws' in part ? part.yaws.length : 1), 0);
    return over('parts', count, 'parts, counting each tick and yaw', releases);
  }
  if (kind !== 'arenas') return [];
  const { parts, squareMetres } = extentOf(json);
  return [
    ...over('pieces', parts, 'pieces, zones and spawns, counting copies', arenaParts),
    ...over('pieces', squareMetres, 'square metres of tops and sides', arenaSquareMetres),
  ];
}

/** Each begins with the field. One stage's faults would make the next slow or meaningless, so they come alone. */
export function assetFaults(kind: string, json: unknown): string[] {
  for (const stage of [() => lengthFaults(json, []), () => schemaFaults(kind, json)]) {
    const faults = stage();
    if (faults.length > 0) return faults;
  }
  return privilegeFaults(kind, json);
}
