// The sounds of places, and which of an arena's looks makes which.
import type { LookName, ZoneLookName } from '../../content/art.ts';
import { between, type Random } from '../../sim/math/random.ts';
import { bell, bubbles, crack, crackle, metal, rush, type SoundLayer, tone } from '../synthesis/layers.ts';
import { PLATE, SAMPLE_RATE } from '../synthesis/synth.ts';
import type { AudioTrack } from './recording.ts';

/** So many to a loop, each so long. `size` differs from one to the next, and is about 1. */
type Grain = readonly [count: number, seconds: number, layers: (size: number) => readonly SoundLayer[]];

function synthesise([, seconds, layers]: Grain, random: Random): Float32Array {
  const out = new Float32Array(seconds * SAMPLE_RATE);
  for (const layer of layers(between(random, 0.75, 1.3))) layer(out, random);
  return out;
}

/** Loops that play together differ in length, so that the whole takes minutes to repeat. */
const loop = (seconds: number, level: number, echo: number, ...grains: Grain[]): AudioTrack => ({
  seconds,
  level,
  echo,
  *strikes() {
    const random = { seed: Math.round(seconds * 10) };
    for (const [kind, grain] of grains.entries()) {
      for (let index = 0; index < grain[0]; index++) {
        const atSeconds = ((index + between(random, 0, 0.7)) / grain[0]) * seconds;
        const gain = between(random, 0.55, 1);
        yield { atSeconds, gain, key: `${kind} ${index}`, synthesise: () => synthesise(grain, random) };
      }
    }
  },
});

const swell = (count: number, hertz: number, rise: number, resonance: number, gain: number): Grain => [
  count,
  2,
  (size) => [rush([hertz, hertz * rise * size, hertz], 0.45, resonance, 2, gain)],
];

const times = (count: number, layer: (index: number) => SoundLayer): SoundLayer[] =>
  Array.from({ length: count }, (_, index) => layer(index));

const CHIMES = [587, 698, 784, 880, 1047, 1175];

// biome-ignore format: a recipe reads best on one line.
export const LOOPS = {
  wind: loop(11, 0.011, 0, swell(22, 150, 1.6, 3, 0.45), swell(6, 260, 2.6, 4, 1)),
  banners: loop(13, 0.007, 0.2, [7, 1, (size) => times(7, (i) => crack(700 * size, 0.09, 1 - i / 9, i * 0.11 * size))]),
  gale: loop(9.5, 0.014, 0, swell(9, 620, 1.7, 18, 1), swell(14, 2200, 1.5, 0.8, 0.3)),
  crickets: loop(7.3, 0.005, 0.3, [13, 0.25, (size) => times(4, (i) => rush([3900 + 400 * size, 3900 + 400 * size, 4200], 0.4, 40, 0.04, 1, i * 0.05))]),
  birds: loop(17, 0.005, 0.5, [8, 1, (size) => times(Math.round(size * 4), (i) => tone((i % 2 ? 3600 : 1900) * size, 2700 * size, 0.12, 0.3, i * 0.14))]),
  chimes: loop(19, 0.006, 0.6, [9, 2.5, (size) => [bell(CHIMES[Math.floor(size * 97) % CHIMES.length], 2.5, 1)]]),
  forge: loop(12.5, 0.012, 0.7, swell(14, 80, 1.4, 5, 0.6), [5, 1, (size) => [metal(PLATE, 210 * size, 1, 1)]]),

  water: loop(6, 0.035, 0.2, swell(12, 800, 1.8, 0.9, 0.5), [10, 0.8, (size) => [bubbles(6, 850 * size, 0.7, 0.25)]]),
  rollers: loop(4, 0.04, 0.2, swell(10, 130, 1.1, 9, 0.7), [24, 0.1, (size) => [metal(PLATE, 380 * size, 0.1, 0.7)]]),
  fire: loop(5, 0.028, 0, swell(12, 120, 1.8, 2.2, 0.5), [6, 1, (size) => [crackle(7, 2600 * size, 0.9, 1.6)]]),
  hum: loop(4.5, 0.022, 0.4, swell(10, 587, 1.02, 50, 1), swell(6, 1760, 1.2, 30, 0.3)),
  rumble: loop(5.5, 0.12, 0.3, swell(14, 70, 1.9, 1.5, 1), [8, 1, (size) => [crackle(8, 900 * size, 0.9, 0.6), tone(130 * size, 45, 0.3, 0.5)]]),
} satisfies Record<string, AudioTrack>;

export type LoopName = keyof typeof LOOPS;

/** Heard all over an arena that is mostly made of these. */
export const AIRS: Readonly<Record<string, LoopName | undefined>> = {
  flagstones: 'banners',
  snow: 'gale',
  ice: 'gale',
  earth: 'crickets',
  mud: 'crickets',
  turf: 'birds',
  mosaic: 'chimes',
  plates: 'forge',
} satisfies Partial<Record<LookName, LoopName>>;

/** Heard from the nearest piece or zone with the look. */
export const SOURCES: Readonly<Record<string, LoopName | undefined>> = {
  water: 'water',
  conveyor: 'rollers',
  chimney: 'fire',
  speedPad: 'hum',
  slowField: 'hum',
  launcher: 'hum',
} satisfies Partial<Record<LookName | ZoneLookName, LoopName>>;
