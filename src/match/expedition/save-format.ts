// A run as it is kept at a camp: JSON that names everything by id, so that it opens whatever content is added later.
import * as v from 'valibot';
import { InputError } from '../../content/input-error.ts';
import { among, checkJson, fields, number, parseJson, text, upTo, whole } from '../../content/validate.ts';
import { MAX_ARMOUR } from '../../sim/modes/coop/gear.ts';
import { MAX_WARES } from '../../sim/modes/expedition/camp.ts';
import { MAX_STOCKS } from '../../sim/modes/expedition/gifts.ts';
import { BELT_PLACES, MAX_RELICS, MAX_RELICS_HELD, STOPS } from '../../sim/modes/expedition/state.ts';
import { DAMAGE_TYPES } from '../../sim/specs.ts';

export const SAVE_VERSION = 1;
/** Those who are playing, and those who have sat some of it out. */
export const MAX_SAVED_HEROES = 8;
/** Several times the largest that can be written. */
export const MAX_SAVE_CHARACTERS = 65_536;

const WHAT = 'The saved run';

const id = v.pipe(text, v.maxLength(100, 'is too long'));
const count = whole(0, 10_000_000);

const heroSchema = fields({
  name: v.pipe(v.string('must be text'), v.maxLength(100, 'is too long')),
  fighter: id,
  weapon: id,
  offHand: id,
  stocks: whole(0, MAX_STOCKS),
  embers: count,
  honing: whole(0, 99),
  armour: fields(v.entriesFromList(DAMAGE_TYPES, number(0, MAX_ARMOUR))),
  belt: upTo(BELT_PLACES, v.nullable(id)),
  relics: upTo(MAX_RELICS_HELD, fields({ id, count, waitTicks: count })),
  spells: upTo(3, id),
  practice: upTo(3, fields({ school: id, hits: count })),
  /** Which of the camp's wares it has had. */
  bought: upTo(MAX_WARES, whole(0, MAX_WARES - 1)),
});

export const saveSchema = fields({
  version: v.literal(SAVE_VERSION, `must be ${SAVE_VERSION}`),
  seed: whole(0, 0xffffffff),
  difficulty: id,
  ticks: count,
  /** The islands so far. The camp is on the last. */
  route: upTo(STOPS, id, 1),
  locked: upTo(MAX_RELICS, id),
  wares: upTo(
    MAX_WARES,
    fields({ kind: among(['armour', 'item', 'relic', 'spell']), id, price: count, group: whole(0, 9) }),
  ),
  heroes: upTo(MAX_SAVED_HEROES, heroSchema, 1),
});

export type RunSave = v.InferOutput<typeof saveSchema>;
export type SavedHero = RunSave['heroes'][number];

/** Throws an `InputError` that says why it cannot be read. Whether what it names exists is for `checkSave` to say. */
export function parseSave(source: string): RunSave {
  if (source.length > MAX_SAVE_CHARACTERS) throw new InputError(`${WHAT} is larger than any that the game writes`);
  const json = parseJson(`${WHAT} is damaged: it`, source);
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(SAVE_VERSION + 1)) }), json))
    throw new InputError(`${WHAT} is from a later release of Clangor. Update the game to go on with it`);
  return checkJson(`${WHAT} is damaged`, json, saveSchema);
}
