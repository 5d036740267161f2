import * as v from 'valibot';
import { BLADE_COLOURS } from './art.ts';
import { ASSET_FILES } from './index.ts';
import { InputError } from './input-error.ts';
import { ARENA_PAINTS, FIGURE_PAINTS } from './paints.ts';
import { type AssetFiles, among, fields, label, listOf, number, parseAsset, upTo } from './validate.ts';

const EFFECT_COLOURS = [
  'flash',
  'light',
  'heavy',
  'spark',
  'block',
  'parry',
  'broken',
  'ghost',
  'spent',
  'lost',
  'dust',
  'shadow',
  'fresh',
  'worn',
  'doomed',
  'fire',
  'ember',
  'smoke',
  'holy',
  'gale',
  'snare',
  'peril',
  'boost',
  'water',
  'frost',
  'mud',
  'rope',
  ...BLADE_COLOURS,
] as const;
const LANDMARKS = [
  'belfry',
  'greatsword',
  'ruin',
  'grove',
  'mesa',
  'derrick',
  'peak',
  'icicles',
  'furnace',
  'cogs',
  'pagoda',
] as const;

/** As displayed, from 0 to 1. */
export type Rgb = readonly [number, number, number];

const channel = (hex: string, at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;

const notColour = (issue: v.BaseIssue<unknown>): string =>
  `cannot be ${issue.received}; give a colour such as "#ff8800"`;

const colour = v.pipe(
  v.string(notColour),
  v.regex(/^#[0-9a-f]{6}$/i, notColour),
  v.transform((hex): Rgb => [channel(hex, 1), channel(hex, 3), channel(hex, 5)]),
);

/** In shadow, at a slant to the light, and facing it. */
const tones = v.strictTuple([colour, colour, colour], 'must be a list of three colours, darkest first');
const swatch = fields({ tones, shine: v.optional(number(0, 1), 0) });
const degrees = number(-360, 360);
const height = number(-200, 200);

const figureSchema = fields({
  ink: colour,
  swatches: fields(v.entriesFromList(FIGURE_PAINTS, swatch)),
  teams: upTo(32, fields({ name: label, tones }), 2),
});

const effectSchema = fields(v.entriesFromList(EFFECT_COLOURS, colour));

const arenaEntries = {
  sky: fields(v.entriesFromList(['zenith', 'high', 'blush', 'horizon', 'low', 'abyss', 'sun'], colour)),
  sun: fields({ yaw: degrees, pitch: number(0, 90) }),
  /** How dark the night is: 1 shows every star. */
  stars: v.optional(number(0, 1), 0),
  /** The moon's radius in degrees, and the brightness of the northern lights. */
  moon: v.optional(number(0, 30), 0),
  aurora: v.optional(number(0, 1), 0),
  /** What spires, columns and chimneys add to the ground round them. */
  lamplight: v.optional(colour, '#000000'),
  /** How dark the shadows of passing clouds are. */
  overcast: v.optional(number(0, 1), 0),
  /** The distance at which haze hides about two thirds of a thing. */
  fogMetres: number(10, 5000),
  swatches: fields(v.entriesFromList(ARENA_PAINTS, swatch)),
  cloudHeight: height,
  landmarks: listOf(
    fields({
      model: among(LANDMARKS),
      yaw: degrees,
      /** From the edge of the void, so that nobody can reach it in an arena of any size. */
      metres: number(20, 400),
      height,
      scale: number(0.1, 5),
    }),
    0,
  ),
};

const arenaSchema = fields(arenaEntries);

/** An arena's own palette names only the swatches that it changes. */
export const ownArenaSchema = fields({
  ...arenaEntries,
  swatches: fields(v.entriesFromList(ARENA_PAINTS, v.exactOptional(swatch))),
});

export type Swatch = v.InferOutput<typeof swatch>;
export type FigurePalette = v.InferOutput<typeof figureSchema>;
export type EffectPalette = v.InferOutput<typeof effectSchema>;
export type ArenaPalette = v.InferOutput<typeof arenaSchema>;
export type Landmark = ArenaPalette['landmarks'][number];

export interface Palettes {
  readonly figures: FigurePalette;
  readonly effects: EffectPalette;
  readonly arena: ArenaPalette;
}

/** By arena. */
const known = new WeakMap<AssetFiles, Map<string, Palettes>>();

/** An arena with no `arena-<id>.json` of its own takes `arena.json`. */
export function palettesFor(arenaId: string, files: AssetFiles = ASSET_FILES): Palettes {
  const read = known.get(files) ?? new Map<string, Palettes>();
  const palettes = read.get(arenaId) ?? readPalettes(arenaId, files);
  known.set(files, read.set(arenaId, palettes));
  return palettes;
}

function readPalettes(arenaId: string, files: AssetFiles): Palettes {
  const fileOf = (name: string): string => `assets/palettes/${name}.json`;
  const read = <S extends v.GenericSchema>(name: string, schema: S): v.InferOutput<S> => {
    if (!(fileOf(name) in files)) throw new InputError(`${fileOf(name)} is missing`);
    return parseAsset(fileOf(name), files[fileOf(name)], schema);
  };
  const common = read('arena', arenaSchema);
  const own = fileOf(`arena-${arenaId}`) in files ? read(`arena-${arenaId}`, ownArenaSchema) : common;
  return {
    figures: read('figures', figureSchema),
    effects: read('effects', effectSchema),
    arena: { ...own, swatches: { ...common.swatches, ...own.swatches } },
  };
}

/** Throws what `palettesFor` would throw for any of these arenas. */
export function checkPalettes(arenas: readonly { readonly id: string }[], files: AssetFiles = ASSET_FILES): void {
  for (const { id } of arenas) palettesFor(id, files);
}

export const teamColour = ({ teams }: FigurePalette, team: number): Rgb => teams[team % teams.length].tones[1];
