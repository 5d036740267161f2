// The sounds of feet and hands on the arena, and of the arena itself.
import { bubbles, crack, crackle, metal, type Recipe, rattle, rush, scatter, sound, tone } from './layers.ts';
import { BAR, PLATE } from './synth.ts';

const boulders = (count: number, seconds: number, gain: number) =>
  scatter(count, seconds, (pitch, fraction, at) => tone(130 * pitch, 45 * pitch, 0.22, gain * fraction, at));

// biome-ignore format: a recipe reads best on one line.
export const GROUND_RECIPES = {
  step: sound(0.16, 0.17, 4, tone(150, 85, 0.06, 0.5), crack(900, 0.06, 0.5), rattle(2, 0.06, 0.14)),
  woodStep: sound(0.16, 0.2, 3, tone(240, 170, 0.1, 0.6), metal(PLATE, 290, 0.07, 0.5), crack(1400, 0.025, 0.4)),
  metalStep: sound(0.24, 0.19, 3, tone(160, 90, 0.05, 0.4), metal(PLATE, 430, 0.22, 0.6), crack(2600, 0.025, 0.4)),
  soilStep: sound(0.16, 0.14, 3, tone(115, 65, 0.08, 0.6), rush([1800, 1300, 700], 0.15, 0.6, 0.14, 0.2)),
  snowStep: sound(0.2, 0.16, 3, tone(110, 70, 0.06, 0.25), crackle(9, 1700, 0.14, 0.5)),
  iceStep: sound(0.24, 0.16, 3, metal(BAR, 2300, 0.07, 0.4), rush([6500, 5200, 3800], 0.12, 3, 0.24, 0.35)),
  mudStep: sound(0.26, 0.2, 3, tone(120, 60, 0.08, 0.5), rush([260, 620, 1500], 0.55, 6, 0.22, 0.45), bubbles(1, 330, 0.17, 0.4)),
  wade: sound(0.38, 0.2, 3, rush([700, 1700, 900], 0.25, 1, 0.38, 0.4), bubbles(4, 800, 0.28, 0.2)),
  splash: sound(0.85, 0.6, 2, tone(260, 80, 0.16, 0.5), rush([1200, 3000, 1100], 0.06, 0.7, 0.8, 0.7), bubbles(12, 900, 0.72, 0.25)),
  grab: sound(0.3, 0.46, 2, crack(1500, 0.05, 1), tone(230, 120, 0.07, 0.6), rattle(4, 0.16, 0.25), crackle(4, 2400, 0.22, 0.2)),
  scramble: sound(0.4, 0.26, 2, rush([600, 1500, 800], 0.4, 1, 0.36, 0.35), crackle(5, 1100, 0.3, 0.4), rattle(4, 0.28, 0.16)),
  tremor: sound(2.4, 0.55, 1, rush([55, 130, 70], 0.45, 2, 2.4, 0.9), rush([200, 380, 220], 0.5, 1, 2.3, 0.25), boulders(9, 2, 0.25), crackle(22, 1300, 2.2, 0.2)),
  crumble: sound(2.6, 0.85, 1, tone(140, 30, 0.9, 0.9), crack(1700, 0.3, 1.2), rush([420, 260, 60], 0.06, 0.7, 2.6, 0.9), boulders(14, 2, 0.6), crackle(30, 1100, 2.2, 0.5)),
} satisfies Record<string, Recipe>;
