// A weapon against stone and wood, and the blows that did less than they looked.
import { crack, crackle, metal, type Recipe, rattle, rush, sound, tone } from './layers.ts';
import { BAR, PLATE } from './synth.ts';

export const STEEL_RECIPES = {
  // Stone does not ring, so only the blade does, over falling grit.
  stoneStrike: sound(
    0.9,
    0.8,
    3,
    crack(5600, 0.05, 1.4),
    crack(900, 0.09, 1),
    metal(BAR, 1180, 0.85, 0.6),
    crackle(9, 2400, 0.4, 0.3),
  ),
  woodStrike: sound(0.3, 0.7, 3, tone(310, 120, 0.11, 1), crack(950, 0.07, 1), metal(PLATE, 190, 0.16, 0.5)),
  nudge: sound(0.16, 0.25, 2, tone(160, 90, 0.1, 0.8), rattle(2, 0.05, 0.12)),
  // The flat slaps, and skids off.
  glance: sound(0.3, 0.5, 2, crack(1500, 0.03, 1.2), rush([5200, 3400, 1800], 0.15, 7, 0.26, 0.5)),
  // A hit that falls away where a heavy would have boomed.
  thinHit: sound(0.4, 0.65, 2, crack(2600, 0.08, 1), metal(PLATE, 620, 0.2, 0.8), tone(880, 330, 0.3, 0.3, 0.05)),
  dud: sound(0.2, 0.38, 2, tone(130, 70, 0.16, 1), crack(500, 0.05, 0.5)),
  puffed: sound(0.5, 0.38, 2, tone(130, 70, 0.12, 0.7), rush([1100, 800, 420], 0.2, 3, 0.42, 0.6, 0.05)),
  hollow: sound(0.45, 0.3, 2, rush([700, 1400, 500], 0.4, 22, 0.44, 1)),
} satisfies Record<string, Recipe>;
