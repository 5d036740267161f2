// What a hand feels of whatever its weapon meets. Stone is a hard stop with grit, steel rings on, wood is one dull knock,
// and flesh gives.
import type { Pattern, Vibrator } from '../../../xr/vibrator.ts';
import { CONTACT, CUE, TEXTURE } from '../../input/vr/priorities.ts';
import type { MatchScene } from '../../match/session.ts';
import { Knocks, materialTouchedBy, scrapeOf } from '../../render/touches.ts';
import { SIDES } from '../../sim/intent.ts';
import { lerp } from '../../sim/math/scalar.ts';
import { type Flaw, type Material, NONE } from '../../sim/specs.ts';

// biome-ignore format: a pattern reads best on one line.
export const STRIKES = {
  stone: { priority: CONTACT, pulses: [[1, 30], [0, 15], [0.5, 10], [0, 15], [0.3, 10]] },
  steel: { priority: CONTACT, pulses: [[0.9, 20], [0.45, 50], [0.25, 70], [0.12, 80]] },
  wood: { priority: CONTACT, pulses: [[0.8, 45]] },
  flesh: { priority: CONTACT, pulses: [[0.25, 30], [0.4, 50]] },
} as const satisfies Record<Material, Pattern>;

/** One turn of each repeats for as long as the weapon is pressed to it. */
// biome-ignore format: a pattern reads best on one line.
const TEXTURES = {
  stone: { priority: TEXTURE, pulses: [[0.8, 11], [0.2, 11], [0.55, 11], [0.1, 11]] },
  steel: { priority: TEXTURE, pulses: [[0.45, 44]] },
  wood: { priority: TEXTURE, pulses: [[0.6, 22], [0.12, 33]] },
  flesh: { priority: TEXTURE, pulses: [[0.2, 44]] },
} as const satisfies Record<Material, Pattern>;

/** In place of a hit's. All are weaker, and none has its one firm pulse. */
// biome-ignore format: a pattern reads best on one line.
export const FLAWED = {
  none: null,
  glancing: { priority: CONTACT, pulses: [[0.55, 12], [0.15, 70]] },
  unwound: { priority: CONTACT, pulses: [[0.6, 30], [0, 60], [0.2, 25]] },
  shaken: { priority: CONTACT, pulses: [[0.35, 20], [0.1, 20], [0.35, 20], [0.1, 20], [0.35, 20]] },
  flagging: { priority: CONTACT, pulses: [[0.25, 15], [0, 40], [0.18, 15], [0, 40], [0.1, 15]] },
  stale: { priority: CONTACT, pulses: [[0.3, 25], [0, 70], [0.3, 25]] },
  crowding: { priority: CONTACT, pulses: [[0.3, 60], [0, 70], [0.3, 25]] },
  spent: { priority: CONTACT, pulses: [[0.2, 25]] },
  winded: { priority: CONTACT, pulses: [[0.18, 90], [0, 90], [0.12, 90]] },
  ghostly: { priority: CONTACT, pulses: [[0.08, 160]] },
} as const satisfies Record<Flaw, Pattern | null>;

const KNOCK_STRENGTH = 0.5;
const RESTING_STRENGTH = 0.3;

const scaled = ({ pulses }: Pattern, by: number, priority: number): Pattern => ({
  priority,
  pulses: pulses.map(([strength, ms]) => [strength * by, ms]),
});

/** The contacts that have no event: a knock as a weapon meets something, and a steady vibration while it stays there. */
export class SteelHaptics {
  private readonly knocks = new Knocks();

  /** `hands` are by `Side`. */
  update(hands: readonly Pick<Vibrator, 'play' | 'isIdle'>[], scene: MatchScene): void {
    const { world, you } = scene;
    if (you === NONE || world.frozen) return;
    this.knocks.update(scene, ({ id }, side, material) => {
      if (id === you) hands[side].play(scaled(STRIKES[material], KNOCK_STRENGTH, CUE));
    });
    for (const side of SIDES) {
      const material = materialTouchedBy(world, world.fighters[you], side);
      if (!material || !hands[side].isIdle) continue;
      const strength = lerp(RESTING_STRENGTH, 1, scrapeOf(world.fighters[you], side));
      hands[side].play(scaled(TEXTURES[material], strength, TEXTURE));
    }
  }
}
