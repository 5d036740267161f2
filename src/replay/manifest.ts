// The JSON with which a replay file describes itself, and how that of an older release is brought up to date.

import * as v from 'valibot';
import { InputError } from '../content/input-error.ts';
import { plainName } from '../content/player-name.ts';
import { colourSchema, rulesSchema, whole } from '../match/rules-schema.ts';
import { MAX_HORDE } from '../match/setup.ts';
import { COOP } from '../sim/modes/mode.ts';
import { NONE } from '../sim/specs.ts';
import { poolSizeFor } from '../sim/state/object.ts';
import { INT_MAX } from '../sim/state/shape.ts';
import { migrateFormat1 } from './format-1.ts';
import { MAX_RECORDED_BYTES, MAX_RECORDED_TICKS, REEL_FRAMES, SOURCES } from './recording.ts';

type Json = Record<string, unknown>;

/**
 * The one place for changes that would stop an old replay from opening: entry 0 turns a manifest of format 1 into one
 * of format 2, and so on. Fields that are added, removed or made finer need none. A renamed field needs its `path`
 * changed in `layout`, and a change to an asset's schema needs the same change made to `assets`.
 */
const MIGRATIONS: readonly ((manifest: Json) => Json)[] = [migrateFormat1];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

const MAX_SLOTS = COOP.maxPlayers + MAX_HORDE;
const MAX_FIELDS = 1024;
/** A host's amendments are frames too. */
const MAX_REELS = (2 * MAX_RECORDED_TICKS) / REEL_FRAMES;

const MAX_TEXT_LENGTH = 200;

/** It may be printed on a terminal. */
const name = v.pipe(
  v.string(),
  v.maxLength(MAX_TEXT_LENGTH),
  v.transform((text) => text.replace(/\p{Cc}/gu, ' ')),
);
const playerName = v.pipe(
  name,
  v.transform((text) => plainName(text, MAX_TEXT_LENGTH)),
);
const tick = whole(0, INT_MAX);
const upTo = <S extends v.GenericSchema>(most: number, item: S) => v.pipe(v.array(item), v.maxLength(most));

const fields = upTo(
  MAX_FIELDS,
  v.object({
    path: name,
    kind: v.picklist(['number', 'angle', 'flag', 'choice']),
    stepsPerUnit: v.pipe(v.number(), v.minValue(1e-6), v.maxValue(1e9)),
    choices: v.optional(upTo(MAX_FIELDS, name)),
  }),
);

const manifestSchema = v.object({
  gameVersion: name,
  source: v.picklist(SOURCES),
  setup: v.nullable(v.record(name, v.nullable(v.union([name, v.number(), v.boolean()])))),
  arena: name,
  rules: rulesSchema,
  seats: v.pipe(
    upTo(MAX_SLOTS, v.object({ name: playerName, bot: v.boolean(), colour: colourSchema })),
    v.minLength(1),
  ),
  skills: upTo(MAX_SLOTS, upTo(MAX_FIELDS, whole(0, 1000))),
  you: whole(NONE, MAX_SLOTS - 1),
  layout: v.object({ progress: fields, fighter: fields, object: fields, mode: fields, event: fields, intent: fields }),
  objects: whole(0, INT_MAX),
  lastTick: whole(1, INT_MAX),
  marks: v.array(v.object({ tick, target: whole(0, MAX_SLOTS - 1), blowTick: tick })),
  hashes: v.array(v.object({ tick, hash: name })),
  reels: v.pipe(
    upTo(MAX_REELS, v.object({ tick, frames: whole(1, REEL_FRAMES), length: whole(1, MAX_RECORDED_BYTES) })),
    v.minLength(1),
  ),
  /** By path, such as `assets/weapons/sword.json`. */
  assets: v.record(name, v.unknown()),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;

function faultIn({ seats, you, marks, reels, lastTick, layout, objects, rules }: Manifest): string | null {
  if (you >= seats.length || marks.some(({ target }) => target >= seats.length)) return 'it names a missing fighter';
  if (rules.horde > MAX_HORDE || rules.playerSlots > seats.length) return 'it has more fighters than slots';
  if (objects !== 0 && objects !== poolSizeFor(seats.length)) return 'its objects do not suit its fighters';
  if (reels.some(({ tick }, index) => tick > (reels[index + 1]?.tick ?? lastTick))) return 'its reels are out of order';
  if (lastTick - reels[0].tick > 2 * MAX_RECORDED_TICKS) return 'it is longer than any recording';
  return layout.progress.some(({ path }) => path === '.tick') ? null : 'its frames have no tick';
}

export function readManifest(json: unknown, version: number, migrations = MIGRATIONS): Manifest {
  if (!v.is(v.looseObject({}), json)) throw new InputError('it is damaged: its description is not an object');
  const migrated = migrations.slice(version - 1).reduce((manifest, migrate) => migrate(manifest), json as Json);
  const read = v.safeParse(manifestSchema, migrated, { abortEarly: true });
  if (!read.success) {
    const where = JSON.stringify(v.getDotPath(read.issues[0])?.slice(0, 80));
    throw new InputError(`it is damaged: ${where} in its description is missing or out of range`);
  }
  const fault = faultIn(read.output);
  if (fault) throw new InputError(`it is damaged: ${fault}`);
  return read.output;
}
