// A pack's assets are the game's own kinds, but may also name a model file.
import * as v from 'valibot';
import { FIGHTER_MODELS, WEAPON_MODELS } from '../art.ts';
import { ASSET_KINDS } from '../index.ts';
import { HUMANOID_BONES } from '../models/bone-names.ts';
import { ownArenaSchema } from '../palettes.ts';
import { fields, listOf, text, triple } from '../validate.ts';

/** Without flags, which a JSON Schema cannot have. */
export const MODEL_FILE = /\.([gG][lL][bB]|[gG][lL][tT][fF]|[vV][rR][mM])$/;

function modelAmong(stock: readonly string[]) {
  const message = ({ received }: v.BaseIssue<unknown>): string =>
    `cannot be ${received}; give a .glb, .gltf or .vrm file in the pack's models/, or choose from ${stock.join(', ')}`;
  return v.union([v.picklist(stock, message), v.pipe(v.string(message), v.regex(MODEL_FILE, message))], message);
}

const described = <S extends v.GenericSchema>(schema: S, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));

const shared = {
  hide: described(listOf(text, 0), 'Nodes, meshes or materials of the model file that are left out'),
  teamParts: described(listOf(text, 0), "Nodes, meshes or materials of the model file that take the team's colour"),
};

const forBodies = {
  ...shared,
  bones: described(
    fields(v.entriesFromList(HUMANOID_BONES, v.optional(text))),
    'The names of those bones of the model file that do not have the usual ones',
  ),
};

const forWeapons = {
  ...shared,
  part: described(text, 'The one node of the model file that is the weapon'),
  turn: described(triple(-180, 180), 'Yaw, pitch and roll to turn the model by, if it comes out the wrong way round'),
};

/** The fields that say how an asset wants its model file read. */
export const MODEL_OPTIONS = Object.keys({ ...forBodies, ...forWeapons });

/** By folder. */
export const PACK_KINDS: Readonly<Record<string, v.GenericSchema>> = {
  ...ASSET_KINDS,
  enemies: fields({ ...ASSET_KINDS.enemies.entries, model: v.optional(modelAmong(FIGHTER_MODELS)), ...forBodies }),
  fighters: fields({ ...ASSET_KINDS.fighters.entries, model: modelAmong(FIGHTER_MODELS), ...forBodies }),
  weapons: fields({ ...ASSET_KINDS.weapons.entries, model: modelAmong(WEAPON_MODELS), ...forWeapons }),
  palettes: ownArenaSchema,
};
