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

const contact = createContact();
const at = vec3();
const way = vec3();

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
  copy(at, point).y += ABOVE_METRES;
  const drop = dropToGround(terrain, at, BELOW_METRES, SPECK, contact);
  if (!Number.isFinite(drop)) return null;
  at.y -= drop - LIFT_METRES;
  return sprites.add(shape, at, radiusMetres, colour, opacity).facing('surface', contact.normal);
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
    .add(shape, mix(at, from, to, 0.5), halfWidth, colour, opacity)
    .facing('streak', normalize(way, subtract(way, to, from)))
    .halfHeight(distance(from, to) / 2);
