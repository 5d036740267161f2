import * as v from 'valibot';
import defaultJson from '../../assets/palettes/arenas/default.json';
import effectsJson from '../../assets/palettes/effects.json';
import figuresJson from '../../assets/palettes/figures.json';

export const FIGURE_PAINTS = [
  'steel',
  'blade',
  'iron',
  'gold',
  'leather',
  'wood',
  'cloth',
  'ivory',
  'hollow',
  'eye',
] as const;
export const ARENA_PAINTS = [
  'paving',
  'inlay',
  'kerb',
  'masonry',
  'mortar',
  'brass',
  'rock',
  'moss',
  'banner',
  'cloud',
] as const;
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
] as const;
const LANDMARKS = ['belfry', 'greatsword', 'ruin', 'grove'] as const;

/** `team` stands for the colour of whoever wears it. */
export type Paint = (typeof FIGURE_PAINTS)[number] | (typeof ARENA_PAINTS)[number] | 'team';

/** As displayed, from 0 to 1. */
export type Rgb = readonly [number, number, number];

const channel = (hex: string, at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;

const colour = v.pipe(
  v.string(),
  v.regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#ff8800"'),
  v.transform((hex): Rgb => [channel(hex, 1), channel(hex, 3), channel(hex, 5)]),
);

/** In shadow, at a slant to the light, and facing it. */
const tones = v.strictTuple([colour, colour, colour]);
const swatch = v.strictObject({ tones, shine: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0) });
const positive = v.pipe(v.number(), v.gtValue(0));

const figureSchema = v.strictObject({
  ink: colour,
  swatches: v.strictObject(v.entriesFromList(FIGURE_PAINTS, swatch)),
  teams: v.pipe(v.array(v.strictObject({ name: v.string(), tones })), v.minLength(2), v.maxLength(32)),
});

const effectSchema = v.strictObject(v.entriesFromList(EFFECT_COLOURS, colour));

const arenaSchema = v.strictObject({
  sky: v.strictObject(v.entriesFromList(['zenith', 'high', 'horizon', 'low', 'abyss', 'sun'], colour)),
  sun: v.strictObject({ yaw: v.number(), pitch: v.number() }),
  /** The distance at which haze hides about two thirds of a thing. */
  fogMetres: positive,
  swatches: v.strictObject(v.entriesFromList(ARENA_PAINTS, swatch)),
  cloudHeight: v.number(),
  landmarks: v.array(
    v.strictObject({
      model: v.picklist(LANDMARKS),
      yaw: v.number(),
      /** From the edge of the void, so that nobody can reach it in an arena of any size. */
      metres: positive,
      height: v.number(),
      scale: positive,
    }),
  ),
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

export function palettesFor(_arenaId: string): Palettes {
  return {
    figures: v.parse(figureSchema, figuresJson),
    effects: v.parse(effectSchema, effectsJson),
    arena: v.parse(arenaSchema, defaultJson),
  };
}

export const teamColour = ({ teams }: FigurePalette, team: number): Rgb => teams[team % teams.length].tones[1];
