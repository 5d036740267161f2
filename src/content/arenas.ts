import * as v from 'valibot';
import { DEGREE, TURN } from '../sim/math/trig.ts';
import { turn, vec3 } from '../sim/math/vec3.ts';
import { BODY, depthInside, dropToGround } from '../sim/movement/collision.ts';
import { solidOf, solidsAndGrid } from '../sim/movement/solids.ts';
import { zonesAndGrid } from '../sim/movement/zones.ts';
import { CLOSING_TICKS, WARNING_TICKS } from '../sim/rules/crumbling.ts';
import { isInVoid } from '../sim/rules/void.ts';
import {
  type ArenaSpec,
  type Content,
  type Crumble,
  type Material,
  NONE,
  type Piece,
  type Spawn,
  type Terrain,
  type Volume,
  type Zone,
} from '../sim/specs.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { mapInSteps, type Work } from '../sim/work.ts';
import { LOOKS, type LookName, ZONE_LOOKS } from './art.ts';
import { InputError } from './input-error.ts';
import {
  type Asset,
  type Assets,
  among,
  fields,
  indexOfId,
  label,
  listOf,
  number,
  text,
  triple,
  whole,
  yesOrNo,
} from './validate.ts';

const degrees = v.optional(number(-360, 360), 0);
/** There are this many of it, spaced evenly round the arena's axis. */
const copies = v.optional(whole(1, 32), 1);
const killRadius = number(1, 400);

const volume = {
  centre: triple(-400, 400),
  size: triple(0.05, 400),
  yaw: degrees,
  copies,
  falls: v.optional(whole(0, 32), 0),
};

export const arenaSchema = fields({
  name: label,
  description: label,
  killHeight: number(-200, 0),
  killRadius,
  crumbles: v.optional(listOf(fields({ atSeconds: number(1, 3600), killRadius }), 0), []),
  pieces: listOf(
    fields({
      shape: among(['box', 'ramp', 'prism']),
      ...volume,
      sides: v.optional(whole(3, 32), 8),
      taper: v.optional(number(0, 1), 0),
      look: among(LOOKS),
      surface: v.optional(text, 'stone'),
    }),
  ),
  zones: v.optional(
    listOf(
      fields({
        kind: among(['ladder', 'water', 'modifier']),
        ...volume,
        look: among(ZONE_LOOKS),
        modifier: v.optional(text),
        sheer: v.optional(yesOrNo, false),
      }),
      0,
    ),
    [],
  ),
  spawns: listOf(fields({ at: triple(-400, 400), yaw: degrees, copies })),
});

type ArenaAsset = Asset<v.InferOutput<typeof arenaSchema>>;
type Tables = Pick<Content, 'surfaces' | 'modifiers'>;
type WrittenVolume = Pick<ArenaAsset['data']['zones'][number], keyof typeof volume> & { look: string };

const FOOTING_METRES = 0.01;
/** Copies land on the millimetre, so that those which are written flush are flush. */
const millimetres = (metres: number): number => Math.round(metres * 1000) / 1000;

function around(at: readonly [number, number, number], yawDegrees: number, count: number): Spawn[] {
  return Array.from({ length: count }, (_, copy) => {
    const by = (copy * TURN) / count;
    const { x, y, z } = turn(vec3(), vec3(...at), by);
    return {
      position: copy === 0 ? vec3(...at) : vec3(millimetres(x), y, millimetres(z)),
      yaw: yawDegrees * DEGREE + by,
    };
  });
}

function volumesOf(
  what: string,
  { data }: ArenaAsset,
  { centre, size, yaw, copies, look, falls }: WrittenVolume,
): Volume[] {
  if (falls > data.crumbles.length) {
    throw new InputError(`${what}.falls cannot be ${falls}; the arena lists ${data.crumbles.length} crumbles`);
  }
  return around(centre, yaw, copies).map((copy) => ({
    centre: copy.position,
    size: vec3(...size),
    yaw: copy.yaw,
    look,
    falls,
  }));
}

const MATERIAL_BY_LOOK: Partial<Record<LookName, Material>> = {
  timber: 'wood',
  roof: 'wood',
  plates: 'steel',
  conveyor: 'steel',
  rail: 'steel',
};

const piecesOf = (asset: ArenaAsset, { surfaces }: Tables): Piece[] =>
  asset.data.pieces.flatMap((written, index) => {
    const what = `${asset.file}: pieces.${index}`;
    const { shape, sides, taper } = written;
    if (shape === 'ramp' && taper > 0) throw new InputError(`${what}.taper is for a box or a prism, not a ramp`);
    const surface = indexOfId(`${what}.surface`, written.surface, surfaces);
    const material = MATERIAL_BY_LOOK[written.look] ?? 'stone';
    return volumesOf(what, asset, written).map((each) => ({ ...each, shape, sides, taper, surface, material }));
  });

const zonesOf = (asset: ArenaAsset, { modifiers }: Tables): Zone[] =>
  asset.data.zones.flatMap((written, index) => {
    const what = `${asset.file}: zones.${index}`;
    if ((written.kind === 'modifier') !== (written.modifier !== undefined)) {
      throw new InputError(`${what}.modifier must be given for a zone of the kind modifier, and for no other`);
    }
    const modifier = written.modifier === undefined ? NONE : indexOfId(`${what}.modifier`, written.modifier, modifiers);
    return volumesOf(what, asset, written).map((each) => ({
      ...each,
      kind: written.kind,
      modifier,
      sheer: written.sheer,
    }));
  });

const isFit = (terrain: Terrain, { position }: Spawn): boolean =>
  dropToGround(terrain, position, FOOTING_METRES) <= FOOTING_METRES &&
  depthInside(terrain, position, BODY) <= FOOTING_METRES &&
  !isInVoid(terrain, position);

function crumblesOf({ file, data }: ArenaAsset, pieces: readonly Piece[], whole: Terrain): Crumble[] {
  return data.crumbles.map(({ atSeconds, killRadius }, index) => {
    const before = data.crumbles[index - 1] ?? { atSeconds: 0, killRadius: data.killRadius };
    const restSeconds = (WARNING_TICKS + CLOSING_TICKS) / TICKS_PER_SECOND;
    if (atSeconds < before.atSeconds + restSeconds) {
      throw new InputError(`${file}: crumbles.${index}.atSeconds must be at least ${before.atSeconds + restSeconds}`);
    }
    const stands = ({ falls }: Volume): boolean => falls === 0 || falls > index + 1;
    const solids = whole.solids.filter(({ piece }) => stands(pieces[piece]));
    const left = { ...whole, ...solidsAndGrid(solids), ...zonesAndGrid(whole.zones.filter(stands)), killRadius };
    const closed = { ...left, spawns: whole.spawns.filter((spawn) => isFit(left, spawn)) };
    if (closed.spawns.length < 2)
      throw new InputError(`${file}: crumbles.${index} must leave at least 2 spawns standing`);
    return {
      atTicks: Math.round(atSeconds * TICKS_PER_SECOND),
      fallen: { ...closed, killRadius: before.killRadius },
      closed,
    };
  });
}

export function arenaOf(asset: ArenaAsset, tables: Tables): ArenaSpec {
  const { id, file, data } = asset;
  const pieces = piecesOf(asset, tables);
  const spawns = data.spawns.map(({ at, yaw, copies }) => around(at, yaw, copies));
  const whole: Terrain = {
    ...solidsAndGrid(pieces.map(solidOf)),
    ...zonesAndGrid(zonesOf(asset, tables)),
    spawns: spawns.flat(),
    killHeight: data.killHeight,
    killRadius: data.killRadius,
  };
  const unfit = spawns.findIndex((each) => !each.every((spawn) => isFit(whole, spawn)));
  if (unfit >= 0) {
    throw new InputError(`${file}: spawns.${unfit}.at must be on top of a piece, clear of others and of the void`);
  }
  if (whole.spawns.length < 2) throw new InputError(`${file}: spawns must list at least 2`);
  return {
    id,
    name: data.name,
    description: data.description,
    palette: id,
    pieces,
    whole,
    crumbles: crumblesOf(asset, pieces, whole),
  };
}

export const readArenas = (assets: Assets<typeof arenaSchema>, tables: Tables): Work<ArenaSpec[]> =>
  mapInSteps(assets, (asset) => arenaOf(asset, tables));
