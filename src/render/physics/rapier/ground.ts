import { type Collider, ColliderDesc, type World } from '@dimforge/rapier3d-compat';
import { turn, vec3 } from '../../../sim/math/vec3.ts';
import type { ArenaSpec, Piece, Terrain } from '../../../sim/specs.ts';
import { outlineOf } from '../../arena/plan.ts';
import { GROUPS } from './groups.ts';

/** Null for a piece that is too thin to have one. */
export function hullOf(piece: Piece, outline = outlineOf(piece)): ColliderDesc | null {
  const { shape, centre, size, yaw, taper } = piece;
  const corners = outline.flatMap(([across, back]) => {
    const { x, z } = turn(vec3(), vec3(across, 0, back), yaw);
    const foot = [x * (1 - taper), -size.y / 2, z * (1 - taper)];
    return shape === 'ramp' && back > 0 ? foot : [...foot, x, size.y / 2, z];
  });
  return ColliderDesc.convexHull(new Float32Array(corners))?.setTranslation(centre.x, centre.y, centre.z) ?? null;
}

/**
 * Rapier finds contacts with only four corners of a face. Anywhere else on a round floor, a box would hang by one of its
 * own corners and sink. So a piece is cut into strips, none with more than four.
 */
function stripsOf(piece: Piece): ColliderDesc[] {
  const outline = outlineOf(piece);
  const strips: ColliderDesc[] = [];
  for (let near = 0, far = outline.length - 1; far - near > 1; near++, far--) {
    const corners = [...new Set([near, near + 1, far - 1, far])].map((corner) => outline[corner]);
    const strip = hullOf(piece, corners);
    if (strip) strips.push(strip);
  }
  return strips;
}

/** The arena's pieces, of which only those that stand collide. */
export class ArenaColliders {
  private readonly world: World;
  private readonly colliders: Collider[][];
  private terrain: Terrain | null = null;

  constructor(world: World, { pieces }: ArenaSpec) {
    this.world = world;
    this.colliders = pieces.map((piece) =>
      stripsOf(piece).map((strip) => world.createCollider(strip.setCollisionGroups(GROUPS.ground))),
    );
  }

  match(terrain: Terrain): void {
    if (terrain === this.terrain) return;
    this.terrain = terrain;
    const standing = new Set(terrain.solids.map(({ piece }) => piece));
    for (const [piece, strips] of this.colliders.entries()) {
      for (const strip of strips) strip.setEnabled(standing.has(piece));
    }
    this.world.forEachRigidBody((body) => body.isEnabled() && body.wakeUp());
  }
}
