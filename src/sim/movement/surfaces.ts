// What the ground does to whoever is on it, besides changing their tuning.
import { emit } from '../events.ts';
import { hypot } from '../math/scalar.ts';
import { addScaled, dot, heading, set, subtract, turn, type Vec3, vec3 } from '../math/vec3.ts';
import { NONE, type Piece, type SurfaceSpec } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import type { Contact } from './collision.ts';

/** What a surface's `carry` and `shed` are multiples of. */
export const STANDARD_WALK_SPEED = 4;

const _way = vec3();

export const surfaceOfPiece = ({ content, arena }: Pick<World, 'content' | 'arena'>, piece: number): SurfaceSpec =>
  content.surfaces[arena.pieces[piece].surface];

/** A client comes to a new island a moment before it sees the others do so, and their ground is then no piece of it. */
export const surfaceUnder = (world: World, { grounded, motor }: Fighter): SurfaceSpec | null =>
  grounded && motor.ground !== NONE && motor.ground < world.arena.pieces.length
    ? surfaceOfPiece(world, motor.ground)
    : null;

/** A fighter's feet have met a piece. If it is one that cannot be stood on, they are still in the air. */
export function touchGround(world: World, fighter: Fighter, { piece, normal }: Contact): void {
  const { motor } = fighter;
  const surface = surfaceOfPiece(world, piece);
  if (motor.ground !== NONE && surface !== surfaceOfPiece(world, motor.ground)) {
    emit(world, 'surface', NONE, fighter.id, fighter.position).detail = world.arena.pieces[piece].surface;
  }
  motor.ground = piece;
  if (surface.shed === 0) return;
  fighter.grounded = false;
  fighter.velocity.y = 0;
  wayOff(_way, world.arena.pieces[piece], normal, fighter.position);
  const lacking = surface.shed * STANDARD_WALK_SPEED - dot(fighter.velocity, _way);
  if (lacking > 0) addScaled(fighter.velocity, fighter.velocity, _way, lacking);
}

/** Downhill or, from a level piece, over the nearer of its long sides. */
function wayOff(out: Vec3, { centre, size, yaw }: Piece, normal: Vec3, feet: Vec3): Vec3 {
  const slope = hypot(normal.x, normal.z);
  if (slope > 0) return set(out, normal.x / slope, 0, normal.z / slope);
  const { x, z } = turn(out, subtract(out, feet, centre), -yaw);
  if (size.x < size.z) set(out, x < 0 ? -1 : 1, 0, 0);
  else set(out, 0, 0, z < 0 ? -1 : 1);
  return turn(out, out, yaw);
}

/** Adds a conveyor's speed to `velocity`. */
export function addCarry(velocity: Vec3, world: World, fighter: Fighter): void {
  const carry = surfaceUnder(world, fighter)?.carry ?? 0;
  if (carry === 0) return;
  addScaled(
    velocity,
    velocity,
    heading(_way, world.arena.pieces[fighter.motor.ground].yaw),
    carry * STANDARD_WALK_SPEED,
  );
}
