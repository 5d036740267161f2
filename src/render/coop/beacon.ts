// A shaft of light over whatever has to be found.
import type { Rgb } from '../../content/palettes.ts';
import type { MatchScene } from '../../match/session.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { copy, distance, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';

/** A shaft fades out as the player comes near enough to do without it. */
const FADING_METRES = { from: 9, to: 13 };
/** It keeps its width and height in the view, and so clears any wall. */
const HALF_SIZE_PER_METRE = { width: 0.04, height: 0.35 };
const ABOVE_FEET_METRES = 2;

const _at = vec3();

export function drawBeacon(sprites: SpriteBatch, { poses, you }: MatchScene, eye: Vec3, feet: Vec3, colour: Rgb): void {
  const shown = inverseLerp(distance(poses[you]?.feet ?? eye, feet), FADING_METRES.from, FADING_METRES.to);
  if (shown === 0) return;
  const metres = distance(eye, feet);
  const halfHeight = HALF_SIZE_PER_METRE.height * metres;
  copy(_at, feet).y += ABOVE_FEET_METRES + halfHeight;
  sprites
    .add('beam', _at, HALF_SIZE_PER_METRE.width * metres, colour, shown)
    .facing('streak')
    .halfHeight(halfHeight);
}
