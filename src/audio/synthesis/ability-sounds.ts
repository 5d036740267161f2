// The sounds of casting, of each effect's look, and of modifiers. No hit here rings as a blade on armour does.
import { bell, bubbles, crack, crackle, metal, type Recipe, rattle, rush, scatter, sound, tone } from './layers.ts';
import { BAR, PLATE } from './synth.ts';

// biome-ignore format: a recipe reads best on one line.
export const ABILITY_RECIPES = {
  cast: sound(0.4, 0.34, 2, rush([400, 2400, 3000], 0.75, 7, 0.4, 0.5), tone(260, 520, 0.38, 0.12)),
  dread: sound(0.9, 0.6, 1, bell(233, 0.85, 0.6), bell(247, 0.85, 0.6), rush([120, 900, 1100], 0.8, 7, 0.85, 0.5)),
  leap: sound(0.5, 0.46, 2, tone(180, 70, 0.12, 0.6), rush([300, 1400, 3800], 0.2, 2.5, 0.5, 0.6)),
  vanish: sound(0.45, 0.42, 2, rush([6000, 2500, 300], 0.25, 6, 0.45, 0.5), tone(900, 140, 0.4, 0.15)),
  grapple: sound(0.6, 0.52, 2, metal(BAR, 980, 0.2, 0.6), crack(3000, 0.04, 0.8), rush([700, 2600, 3400], 0.6, 6, 0.5, 0.35, 0.05), crackle(14, 1900, 0.45, 0.4)),

  charge: sound(0.55, 0.6, 2, rush([130, 520, 200], 0.2, 1.2, 0.55, 0.6), rattle(8, 0.4, 0.16), ...[0, 0.11, 0.22].map((at) => tone(150, 60, 0.1, 0.6, at))),
  quake: sound(0.75, 0.72, 2, tone(160, 42, 0.4, 0.8), rush([900, 420, 140], 0.08, 1.5, 0.75, 0.7), crackle(12, 900, 0.55, 0.5)),
  radiance: sound(1.3, 0.75, 1, tone(200, 50, 0.35, 0.7), rush([2000, 6000, 9000], 0.08, 2, 0.7, 0.3), ...[392, 587, 988].map((hertz) => bell(hertz, 1.25, 0.5))),
  flame: sound(0.7, 0.62, 2, rush([180, 620, 240], 0.16, 0.7, 0.7, 0.9), rush([1500, 3200, 1400], 0.2, 0.6, 0.6, 0.25), crackle(14, 3200, 0.6, 0.45)),
  fuse: sound(0.7, 0.36, 2, rush([300, 900, 400], 0.3, 2, 0.2, 0.5), rush([6500, 7500, 6000], 0.2, 2, 0.7, 0.3), crackle(16, 5500, 0.62, 0.3)),
  explosion: sound(1.2, 0.92, 2, tone(150, 32, 0.6, 1), crack(2200, 0.14, 1.3), rush([900, 420, 70], 0.02, 0.6, 1.2, 1.3), crackle(12, 1500, 0.9, 0.3)),
  cannon: sound(1.2, 0.92, 2, tone(240, 40, 0.35, 1.2), crack(1100, 0.25, 1.5), metal(PLATE, 110, 0.7, 0.5), rush([300, 200, 80], 0.05, 0.8, 0.9, 0.5, 0.25)),
  knives: sound(0.24, 0.24, 3, rush([3500, 7500, 4200], 0.2, 7, 0.24, 0.5), metal(BAR, 2400, 0.12, 0.15)),
  cuts: sound(0.32, 0.52, 3, ...[0, 0.055, 0.11, 0.165].map((at, i) => rush([1500, 4200 + i * 600, 2000], 0.35, 4, 0.12, 0.5, at))),
  javelin: sound(0.55, 0.5, 2, rush([500, 1500, 600], 0.2, 2, 0.2, 0.6), rush([2600, 2300, 1100], 0.15, 14, 0.55, 0.4)),
  lob: sound(0.3, 0.34, 2, rush([250, 800, 350], 0.35, 2, 0.28, 0.5), bubbles(2, 520, 0.15, 0.25)),
  ooze: sound(0.9, 0.42, 2, rush([500, 320, 160], 0.1, 3, 0.6, 0.4), bubbles(12, 380, 0.8, 0.5)),
  gust: sound(0.55, 0.5, 2, tone(130, 55, 0.18, 0.6), rush([1200, 700, 250], 0.1, 0.7, 0.55, 0.6)),
  firebolt: sound(0.6, 0.56, 2, tone(110, 260, 0.14, 0.5), rush([250, 1300, 420], 0.12, 1.4, 0.6, 0.9), crackle(10, 3000, 0.5, 0.4)),
  hex: sound(0.7, 0.44, 2, tone(620, 210, 0.65, 0.3), tone(660, 198, 0.65, 0.3), rush([2600, 1100, 500], 0.2, 8, 0.7, 0.4)),
  freeze: sound(0.9, 0.6, 2, tone(1900, 240, 0.22, 0.35), crack(4200, 0.06, 0.9), crackle(22, 5200, 0.7, 0.5), rush([3000, 7000, 9000], 0.3, 5, 0.85, 0.25)),
  icicles: sound(0.35, 0.32, 3, rush([4000, 8500, 6000], 0.15, 9, 0.3, 0.45), scatter(4, 0.12, (pitch, gain, at) => bell(2600 * pitch, 0.18, 0.3 * gain, at))),
  gale: sound(0.95, 0.6, 2, rush([220, 900, 300], 0.25, 0.8, 0.9, 0.8), rush([500, 1500, 700], 0.35, 16, 0.95, 0.6)),
  thunder: sound(1.4, 0.88, 2, crack(6000, 0.05, 1.4), crackle(16, 3800, 0.16, 1), tone(120, 38, 0.5, 0.6, 0.06), rush([420, 190, 60], 0.12, 0.8, 1.3, 1.3, 0.08)),

  tinkle: sound(0.4, 0.24, 3, scatter(6, 0.22, (pitch, gain, at) => bell(3100 * pitch, 0.12, 0.4 * gain, at))),
  fizzle: sound(0.3, 0.24, 2, rush([1800, 900, 300], 0.1, 1.5, 0.3, 0.5)),
  clatter: sound(0.3, 0.22, 3, scatter(3, 0.14, (pitch, gain, at) => metal(BAR, 1900 * pitch, 0.12, 0.5 * gain, at))),
  thunk: sound(0.35, 0.42, 2, crack(1300, 0.05, 0.9), ...[0, 0.05, 0.1, 0.15].map((at, i) => tone(260, 170, 0.07, 0.6 / (i + 1), at))),
  shatter: sound(0.45, 0.55, 2, crack(2600, 0.1, 1), tone(520, 300, 0.05, 0.4), scatter(9, 0.3, (pitch, gain, at) => metal(PLATE, 2100 * pitch, 0.05, 0.5 * gain, at))),

  thump: sound(0.32, 0.72, 3, tone(210, 58, 0.24, 0.95), crack(650, 0.14, 1)),
  scorch: sound(0.5, 0.66, 2, tone(180, 70, 0.15, 0.7), rush([5500, 4800, 2600], 0.05, 0.9, 0.5, 0.5), crackle(8, 2600, 0.35, 0.5)),
  stab: sound(0.22, 0.66, 3, crack(5200, 0.03, 1), tone(620, 130, 0.1, 0.7), rush([2400, 1200, 500], 0.05, 3, 0.2, 0.5)),
  splinter: sound(0.35, 0.66, 3, tone(380, 110, 0.1, 0.7), crack(4600, 0.07, 1), crackle(9, 6000, 0.25, 0.55)),
  shock: sound(0.3, 0.66, 2, tone(200, 70, 0.12, 0.6), ...[0, 0.025, 0.05, 0.075, 0.1, 0.125, 0.15].map((at) => crack(3400, 0.02, 1 - 4 * at, at))),
  smite: sound(0.9, 0.95, 2, tone(220, 36, 0.6, 1.1), crack(1500, 0.35, 1.3), rush([400, 2600, 5200], 0.15, 3, 0.8, 0.35)),

  boost: sound(0.45, 0.4, 1, rush([600, 3200, 6000], 0.3, 4, 0.45, 0.4), ...[660, 880, 1320].map((hertz, i) => tone(hertz * 0.7, hertz, 0.16, 0.2, i * 0.05))),
  spring: sound(0.6, 0.58, 2, tone(160, 60, 0.12, 0.8), tone(110, 480, 0.5, 0.45), rush([400, 1800, 4200], 0.25, 2.5, 0.6, 0.4)),
  wearOff: sound(0.3, 0.12, 1, rush([3200, 1800, 700], 0.2, 4, 0.3, 0.4), tone(880, 660, 0.2, 0.15)),
  slowed: sound(0.45, 0.34, 2, tone(480, 110, 0.42, 0.4), bubbles(4, 300, 0.3, 0.35)),
  dazed: sound(0.6, 0.32, 1, ...[2093, 1760, 2093, 1568].map((hertz, i) => bell(hertz, 0.25, 0.4, i * 0.1))),
} satisfies Record<string, Recipe>;
