// Marks on the ground and lines through the air.
import type { Rgb } from '../../content/palettes.ts';
import { addScaled, copy, distance, mix, normalize, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { castRay, createContact, dropToGround } from '../../sim/movement/collision.ts';
import type { Projectile, Terrain } from '../../sim/specs.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import type { SpriteBatch } from '../sprites/sprite-batch.ts';
import type { SpriteShape } from '../sprites/sprite-material.ts';

/** Ground is looked for from a little above a point, which may be in it. */
const ABOVE_METRES = 0.3;
const BELOW_METRES = 12;
const LIFT_METRES = 0.02;
/** A smaller blast reaches no farther than a weapon does. */
export const BIG_BLAST_METRES = 1.5;
export const ARC_POINTS = 20;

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

/** The rest of a projectile's flight, if no body is in its way. */
export class Arc {
  readonly points = Array.from({ length: ARC_POINTS }, () => vec3());
  /** The index of the point at which it ends. */
  last = 0;

  /** `course` is its velocity as a share of its first speed. Returns whether it meets anything. */
  trace(terrain: Terrain, { speed, gravity }: Projectile, from: Vec3, course: Vec3, ticks: number): boolean {
    const { points } = this;
    copy(points[0], from);
    for (let index = 1; index < ARC_POINTS; index++) {
      const seconds = (ticks * TICK_SECONDS * index) / (ARC_POINTS - 1);
      addScaled(points[index], from, course, speed * seconds).y -= (gravity * seconds * seconds) / 2;
      const share = castRay(terrain, points[index - 1], points[index]);
      this.last = index;
      if (share === 1) continue;
      mix(points[index], points[index - 1], points[index], share);
      return true;
    }
    return false;
  }
}
