// Every sound, by name. Those of blades, bodies, the match and the menus are made here.
import { ABILITY_RECIPES } from './ability-sounds.ts';
import { ENEMY_RECIPES } from './enemy-sounds.ts';
import { GROUND_RECIPES } from './ground-sounds.ts';
import { bell, crack, crackle, echo, metal, play, type Recipe, rattle, rush, sound, tone } from './layers.ts';
import { STEEL_RECIPES } from './steel-sounds.ts';
import { BAR, PLATE } from './synth.ts';

const RECIPES = {
  hit: sound(
    0.4,
    0.75,
    3,
    tone(260, 80, 0.16, 0.6),
    crack(2600, 0.1, 1),
    metal(PLATE, 620, 0.38, 1),
    rattle(3, 0.14, 0.15),
  ),
  // The edge bites, the body takes it, the armour rings, and as hitstop ends the air is torn by the launch.
  heavyHit: sound(
    1.2,
    0.95,
    3,
    crack(5200, 0.025, 1.4),
    tone(210, 52, 0.3, 1.1),
    tone(95, 38, 0.7, 0.7, 0.02),
    crack(1700, 0.22, 1.4),
    crackle(5, 1100, 0.07, 0.9),
    metal(PLATE, 310, 0.95, 1.3),
    metal(BAR, 740, 0.8, 0.55),
    rattle(6, 0.3, 0.2),
    rush([400, 1300, 350], 0.25, 2, 0.5, 0.3, 0.12),
    echo(0.11, 0.4),
  ),
  contact: sound(0.08, 0.3, 2, crack(4200, 0.04, 0.7), metal(BAR, 1500, 0.07, 0.4)),
  shieldBlock: sound(0.5, 0.7, 3, tone(330, 150, 0.1, 0.7), crack(1200, 0.06, 0.9), metal(PLATE, 235, 0.48, 0.9)),
  bladeBlock: sound(0.6, 0.65, 3, crack(3800, 0.04, 0.9), metal(BAR, 520, 0.58, 0.9), tone(300, 170, 0.06, 0.3)),
  // A snap, the blade scraping off, and a fifth that rings on in the key of the music.
  parry: sound(
    1.9,
    0.9,
    2,
    crack(7000, 0.03, 1.4),
    tone(420, 150, 0.09, 0.7),
    metal(BAR, 880, 1.1, 0.7),
    bell(1175, 1.8, 0.75),
    bell(1760, 1.5, 0.5, 0.07),
    rush([2500, 6000, 10000], 0.3, 9, 0.38, 0.4),
    echo(0.13, 0.45),
  ),
  clash: sound(
    1.1,
    0.85,
    3,
    crack(3400, 0.08, 1.2),
    metal(BAR, 470, 1.05, 0.8),
    metal(BAR, 660, 0.9, 0.7, 0.012),
    rush([5000, 4200, 2400], 0.1, 5, 0.3, 0.35),
  ),
  guardBreak: sound(
    0.9,
    0.9,
    2,
    tone(420, 60, 0.4, 0.45),
    crack(3000, 0.25, 1.2),
    metal(PLATE, 180, 0.6, 0.8),
    rattle(16, 0.55, 0.35),
  ),
  swing: sound(
    0.26,
    0.42,
    3,
    rush([600, 2300, 900], 0.38, 2.4, 0.26, 0.5),
    rush([1800, 5200, 2500], 0.38, 5, 0.22, 0.15),
  ),
  heavySwing: sound(
    0.42,
    0.62,
    3,
    rush([220, 1100, 300], 0.32, 2.6, 0.42, 0.6),
    rush([90, 240, 110], 0.35, 1.5, 0.42, 0.45),
  ),
  windUp: sound(0.22, 0.26, 2, rush([1800, 4200, 5200], 0.5, 6, 0.2, 0.4), rattle(2, 0.06, 0.2)),
  heavyWindUp: sound(
    0.55,
    0.42,
    2,
    rush([500, 3200, 3600], 0.8, 8, 0.55, 0.5),
    rush([110, 330, 330], 0.8, 6, 0.55, 0.4),
    rattle(3, 0.1, 0.2),
  ),
  primed: sound(0.6, 0.4, 1, bell(1568, 0.58, 0.6), rush([4000, 7000, 9000], 0.15, 3, 0.2, 0.15)),
  evade: sound(0.2, 0.28, 2, rush([5000, 3000, 1200], 0.3, 4, 0.2, 0.5)),
  winded: sound(0.4, 0.28, 2, rush([1100, 800, 420], 0.2, 3, 0.4, 0.5)),
  jump: sound(0.24, 0.3, 2, crack(700, 0.05, 0.5), rush([300, 900, 1600], 0.25, 1.6, 0.24, 0.4), rattle(2, 0.08, 0.14)),
  airJump: sound(0.3, 0.34, 2, tone(170, 420, 0.16, 0.25), rush([500, 1500, 3200], 0.25, 3, 0.3, 0.45)),
  land: sound(0.3, 0.48, 3, tone(150, 55, 0.17, 0.9), crack(750, 0.12, 0.8), rattle(5, 0.15, 0.22)),
  dash: sound(0.34, 0.42, 2, rush([900, 1700, 380], 0.14, 1, 0.34, 0.6), rattle(2, 0.08, 0.1)),
  crouch: sound(0.16, 0.14, 2, rush([700, 1100, 500], 0.3, 1, 0.15, 0.4), rattle(2, 0.06, 0.14)),
  tech: sound(
    0.45,
    0.5,
    2,
    tone(170, 70, 0.12, 0.6),
    rush([400, 1300, 500], 0.3, 1.2, 0.4, 0.5),
    rattle(7, 0.3, 0.2),
    bell(1319, 0.3, 0.25),
  ),
  escape: sound(
    0.7,
    0.5,
    1,
    rush([900, 5000, 8000], 0.2, 3, 0.4, 0.3),
    bell(988, 0.5, 0.5),
    bell(1480, 0.6, 0.5, 0.07),
  ),
  // A cannon's crack and a great bell, then the blast going up, and its sparks coming down.
  knockout: sound(
    3,
    0.95,
    1,
    crack(4500, 0.05, 1.5),
    tone(240, 45, 0.35, 1.1),
    tone(90, 30, 1.3, 0.8, 0.04),
    crack(1100, 1.1, 0.9),
    bell(147, 2.9, 1.5),
    bell(440, 2, 0.6, 0.02),
    rush([500, 3200, 8000], 0.35, 4, 0.9, 0.35, 0.05),
    crackle(22, 4200, 1.7, 0.35),
    echo(0.19, 0.5),
  ),
  respawn: sound(
    1,
    0.34,
    1,
    rush([800, 4000, 7000], 0.4, 4, 0.6, 0.15),
    ...[784, 1175, 1568].map((hertz, i) => bell(hertz, 0.75, 0.3, i * 0.09)),
  ),
  count: sound(0.8, 0.45, 1, bell(440, 0.78, 0.7), crack(2000, 0.02, 0.3)),
  fight: sound(
    2.2,
    0.75,
    1,
    bell(587, 2.1, 0.7),
    bell(294, 2.15, 0.8),
    tone(170, 60, 0.35, 0.6),
    crack(2500, 0.05, 0.6),
  ),
  // Two bells a tritone apart, over a heartbeat.
  suddenDeath: sound(
    2.6,
    0.8,
    1,
    bell(220, 2.5, 0.9),
    bell(311, 2.2, 0.8, 0.3),
    ...[0, 0.22, 0.9, 1.12].map((at) => tone(130, 45, 0.25, 0.7, at)),
  ),
  // A judge's hand bell.
  touch: sound(1.1, 0.55, 1, bell(1175, 0.5, 0.6, 0.1), bell(1568, 0.85, 0.6, 0.22)),
  // An alarm bell, low and even, over a wind that rises.
  stalling: sound(
    2.6,
    0.7,
    1,
    ...[0, 0.45, 0.9].map((at) => bell(262, 1.6, 0.7, at)),
    rush([200, 900, 500], 0.7, 4, 2.4, 0.3),
  ),
  over: sound(3.4, 0.6, 1, ...[587, 440, 294].map((hertz, i) => bell(hertz, 1.6 + i * 0.3, 0.6, 0.5 + i * 0.3))),
  move: sound(0.07, 0.16, 1, bell(1760, 0.06, 0.5), crack(3000, 0.015, 0.2)),
  confirm: sound(0.4, 0.3, 1, bell(880, 0.2, 0.5), bell(1175, 0.32, 0.5, 0.06)),
  success: sound(1.2, 0.5, 1, ...[880, 1109, 1319, 1760].map((hertz, i) => bell(hertz, 0.85, 0.5, i * 0.08))),
  back: sound(0.28, 0.24, 1, bell(784, 0.14, 0.5), bell(587, 0.2, 0.5, 0.06)),
  ...ABILITY_RECIPES,
  ...STEEL_RECIPES,
  ...GROUND_RECIPES,
  ...ENEMY_RECIPES,
} satisfies Record<string, Recipe>;

export type SoundName = keyof typeof RECIPES;
export const SOUND_NAMES = Object.keys(RECIPES) as SoundName[];

export const variantsOf = (name: SoundName): number => RECIPES[name].variants;

export const peakOf = (name: SoundName): number => RECIPES[name].peak;

export const synthesise = (name: SoundName, variant: number): Float32Array<ArrayBuffer> => play(RECIPES[name], variant);
