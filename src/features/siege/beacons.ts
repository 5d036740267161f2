// Shafts of light over whoever has to be found: the last enemies of a wave, and a comrade who is down.

import type { EffectPalette } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import type { SpriteBatch } from '../../render/sprites/sprite-batch.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { copy, distance, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { isSiege } from '../../sim/modes/siege/state.ts';
import { enemiesLeftOf } from '../../sim/modes/siege/waves.ts';

const LAST_ENEMIES = 3;
/** A shaft fades out as its owner comes near enough to be seen without it. */
const FADING_METRES = { from: 9, to: 13 };
/** It keeps its width and height in the view, and so clears any wall. */
const HALF_SIZE_PER_METRE = { width: 0.04, height: 0.35 };
const ABOVE_FEET_METRES = 2;

const _at = vec3();

export function drawBeacons(
  sprites: SpriteBatch,
  { world, poses, you }: MatchScene,
  eye: Vec3,
  colours: EffectPalette,
): void {
  if (!isSiege(world)) return;
  const areFew = enemiesLeftOf(world) <= LAST_ENEMIES;
  for (const { id, status } of world.fighters) {
    const { present, feet } = poses[id];
    const isDefender = id < world.rules.playerSlots;
    if (!present || (isDefender ? status !== 'down' : !areFew)) continue;
    const shown = inverseLerp(distance(poses[you]?.feet ?? eye, feet), FADING_METRES.from, FADING_METRES.to);
    if (shown === 0) continue;
    const metres = distance(eye, feet);
    const halfHeight = HALF_SIZE_PER_METRE.height * metres;
    copy(_at, feet).y += ABOVE_FEET_METRES + halfHeight;
    sprites
      .add('beam', _at, HALF_SIZE_PER_METRE.width * metres, isDefender ? colours.fresh : colours.doomed, shown)
      .facing('streak')
      .halfHeight(halfHeight);
  }
}
