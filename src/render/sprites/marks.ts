// Marks on the ground and lines through the air.
import type { Rgb } from '../../content/palettes.ts';
import { copy, distance, mix, normalize, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { createContact, dropToGround } from '../../sim/movement/collision.ts';
import type { Terrain } from '../../sim/specs.ts';
import type { SpriteBatch } from './sprite-batch.ts';
import type { SpriteShape } from './sprite-material.ts';

/** Ground is looked for from a little above a point, which may be in it. */
const ABOVE_METRES = 0.3;
const BELOW_METRES = 12;
const LIFT_METRES = 0.02;
const SPECK = { radius: 0, height: 0 };

const _contact = createContact();
const _at = vec3();
const _way = vec3();

/** Lays a sprite on the ground under a point, and returns null where there is none. */
export function layUnder(
  sprites: SpriteBatch,
  terrain: Terrain,
  shape: SpriteShape,
  point: Vec3,
  radiusMetres: number,
  colour: Rgb,
  opacity = 1,
): SpriteBatch | null {
  copy(_at, point).y += ABOVE_METRES;
  const drop = dropToGround(terrain, _at, BELOW_METRES, SPECK, _contact);
  if (!Number.isFinite(drop)) return null;
  _at.y -= drop - LIFT_METRES;
  return sprites.add(shape, _at, radiusMetres, colour, opacity).facing('surface', _contact.normal);
}

/** A shard's blunt end is at `to`. */
export const stretch = (
  sprites: SpriteBatch,
  shape: SpriteShape,
  from: Vec3,
  to: Vec3,
  halfWidth: number,
  colour: Rgb,
  opacity = 1,
): SpriteBatch =>
  sprites
    .add(shape, mix(_at, from, to, 0.5), halfWidth, colour, opacity)
    .facing('streak', normalize(_way, subtract(_way, to, from)))
    .halfHeight(distance(from, to) / 2);
