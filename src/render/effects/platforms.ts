// The disc of light on which a fighter comes back.
import { type Palettes, teamColour } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { copy, vec3 } from '../../sim/math/vec3.ts';
import { PLATFORM_RADIUS_METRES, PLATFORM_TICKS } from '../../sim/movement/modes/platform.ts';
import { isInArena } from '../../sim/state/fighter.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';

/** Ever smaller rings hang under it, so that it has a body when seen from the side. */
const RINGS = 5;
const RING_GAP_METRES = 0.11;
export const PLATFORM_SPRITES = RINGS + 2;
/** It is solid for this fraction of its time. */
const SOLID_FRACTION = 0.35;

const _at = vec3();

export function drawPlatforms(sprites: SpriteBatch, { world }: MatchScene, { figures, effects }: Palettes): void {
  for (const fighter of world.fighters) {
    const { mode, modeTicks, hold } = fighter.motor;
    if (mode !== 'platform' || !isInArena(fighter)) continue;
    const opacity = inverseLerp(modeTicks / PLATFORM_TICKS, 1.1, SOLID_FRACTION);
    const colour = teamColour(figures, fighter.team);
    for (let ring = RINGS; ring >= 0; ring--) {
      const fraction = 1 - ring / (RINGS + 1);
      copy(_at, hold).y -= ring * RING_GAP_METRES;
      sprites
        .add('ring', _at, PLATFORM_RADIUS_METRES * fraction, colour, opacity * fraction)
        .facing('surface')
        .detail(ring === 0 ? 1 : 0.3);
    }
    sprites
      .add('star', hold, PLATFORM_RADIUS_METRES * 0.9, effects.flash, opacity * 0.85)
      .facing('surface')
      .detail(8)
      .rolled(modeTicks * 0.02);
  }
}
