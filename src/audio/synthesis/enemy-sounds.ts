// The sounds of enemies, tanks and waves.
import { between } from '../../sim/math/random.ts';
import { bell, crack, crackle, metal, type Recipe, rattle, rush, type SoundLayer, sound, tone } from './layers.ts';
import { BAR, type Cry, cry, PLATE, type Vowel } from './synth.ts';

const AH: Vowel = [720, 1150];
const OH: Vowel = [480, 820];
const OO: Vowel = [330, 850];
const EH: Vowel = [620, 1900];
const EE: Vowel = [900, 2700];
const BRASS: Vowel = [520, 1250];

/** Each variant has its own pitch and vowel. */
const voice =
  (layer: Cry): SoundLayer =>
  (out, random) => {
    const size = between(random, 0.88, 1.12);
    const [from, top, to] = layer.hertz;
    cry(out, random, { ...layer, hertz: [from * size, top * size, to * size] });
  };

const sob = (hertz: number, seconds: number, atSeconds: number): SoundLayer =>
  voice({
    hertz: [hertz, hertz * 1.15, hertz * 0.8],
    vowels: [EH, OO],
    quaver: 1,
    rasp: 0.05,
    seconds,
    gain: 0.6,
    atSeconds,
  });

const horn =
  (hertz: number, seconds: number, atSeconds: number): SoundLayer =>
  (out, random) =>
    cry(out, random, {
      hertz: [hertz * 0.96, hertz, hertz],
      vowels: [OH, BRASS],
      quaver: 0.05,
      rasp: 0.02,
      seconds,
      gain: 0.9,
      atSeconds,
    });

// biome-ignore format: a recipe reads best on one line.
export const ENEMY_RECIPES = {
  warCry: sound(0.9, 0.42, 3, voice({ hertz: [105, 165, 150], vowels: [OH, AH], quaver: 0.1, rasp: 0.28, seconds: 0.88, gain: 2.2 }), rattle(3, 0.2, 0.2)),
  whimper: sound(0.95, 0.24, 3, sob(360, 0.2, 0), sob(340, 0.2, 0.26), sob(310, 0.4, 0.52), rattle(5, 0.8, 0.06)),
  yell: sound(1, 0.29, 3, voice({ hertz: [600, 920, 420], vowels: [EE, EH], quaver: 0.3, rasp: 0.3, seconds: 0.98, gain: 1.6 })),
  down: sound(1.6, 0.7, 1, tone(170, 45, 0.35, 0.9), rattle(10, 0.35, 0.3), bell(294, 1, 0.5, 0.1), bell(208, 1.2, 0.6, 0.36)),
  rally: sound(1.1, 0.5, 1, rattle(4, 0.2, 0.2), horn(294, 0.16, 0), horn(392, 0.5, 0.16), bell(784, 0.9, 0.6, 0.16)),
  reward: sound(0.9, 0.42, 1, ...[1175, 1480, 1760, 2349].map((hertz, i) => bell(hertz, 0.6, 0.4, i * 0.06))),
  hatch: sound(0.75, 0.6, 2, rush([700, 1100, 900], 0.6, 14, 0.22, 0.3), tone(150, 60, 0.2, 0.8, 0.2), metal(PLATE, 150, 0.52, 1, 0.2)),
  unlatch: sound(0.55, 0.48, 2, metal(BAR, 380, 0.2, 0.7), crack(1800, 0.04, 0.7), rush([4500, 3600, 2000], 0.15, 1, 0.45, 0.3, 0.08)),
  wreck: sound(2, 0.95, 1, tone(130, 28, 0.9, 1), crack(1600, 0.3, 1.3), rush([800, 350, 60], 0.02, 0.6, 1.9, 1.1), metal(PLATE, 120, 1.4, 0.9), rattle(18, 1.5, 0.3), crackle(12, 1400, 1.6, 0.3)),
  horn: sound(2.2, 0.62, 1, horn(147, 0.6, 0), horn(220, 1.55, 0.6), horn(110, 1.55, 0.6), tone(140, 50, 0.4, 0.7), tone(140, 50, 0.4, 0.7, 0.6)),
  respite: sound(2.2, 0.5, 1, ...[392, 494, 587, 784].map((hertz, i) => bell(hertz, 1.5, 0.5, i * 0.2))),
} satisfies Record<string, Recipe>;
