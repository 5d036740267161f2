import * as v from 'valibot';
import { isInVoid } from '../sim/match/knockouts.ts';
import { DEGREE } from '../sim/math/trig.ts';
import { vec3 } from '../sim/math/vec3.ts';
import { BODY, depthInside, dropToGround } from '../sim/movement/collision.ts';
import { solidOf } from '../sim/movement/solids.ts';
import type { ArenaSpec, Piece } from '../sim/specs.ts';
import { LOOKS } from './art.ts';
import { InputError } from './input-error.ts';
import {
  type Asset,
  type AssetFiles,
  among,
  fields,
  listOf,
  number,
  readFolder,
  text,
  triple,
  whole,
} from './validate.ts';

const degrees = v.optional(number(-360, 360), 0);

const arenaSchema = fields({
  name: text,
  killHeight: number(-200, 0),
  killRadius: number(1, 400),
  pieces: listOf(
    fields({
      shape: among(['box', 'ramp', 'prism']),
      centre: triple(-400, 400),
      size: triple(0.05, 400),
      yaw: degrees,
      sides: v.optional(whole(3, 32), 8),
      taper: v.optional(number(0, 1), 0),
      look: among(LOOKS),
    }),
  ),
  spawns: listOf(fields({ at: triple(-400, 400), yaw: degrees }), 2),
});

const FOOTING_METRES = 0.01;

function arenaOf({ id, file, data }: Asset<v.InferOutput<typeof arenaSchema>>): ArenaSpec {
  const pieces = data.pieces.map(
    (piece): Piece => ({ ...piece, centre: vec3(...piece.centre), size: vec3(...piece.size), yaw: piece.yaw * DEGREE }),
  );
  const tapered = pieces.findIndex(({ shape, taper }) => shape === 'ramp' && taper > 0);
  if (tapered >= 0) throw new InputError(`${file}: pieces.${tapered}.taper is for a box or a prism, not a ramp`);
  const spawns = data.spawns.map(({ at, yaw }) => ({ position: vec3(...at), yaw: yaw * DEGREE }));
  const arena = { ...data, id, pieces, solids: pieces.map(solidOf), spawns };
  for (const [index, { position }] of spawns.entries()) {
    const stands = dropToGround(arena, position, FOOTING_METRES) <= FOOTING_METRES;
    if (!stands || depthInside(arena, position, BODY) > FOOTING_METRES || isInVoid(arena, position)) {
      throw new InputError(`${file}: spawns.${index}.at must be on top of a piece, clear of others and of the void`);
    }
  }
  return arena;
}

export const readArenas = (files: AssetFiles): ArenaSpec[] => readFolder(files, 'arenas', arenaSchema).map(arenaOf);
