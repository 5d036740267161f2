import { type Collider, ColliderDesc, type World } from '@dimforge/rapier3d-compat';
import { TURN } from '../../../sim/math/trig.ts';
import { heading, scale, turn, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import type { ArenaSpec, Piece, Terrain } from '../../../sim/specs.ts';
import { GROUPS } from './groups.ts';

function outlineOf({ shape, size, sides }: Piece): Vec3[] {
  if (shape !== 'prism') return [-1, 1].flatMap((x) => [-1, 1].map((z) => vec3((x * size.x) / 2, 0, (z * size.z) / 2)));
  const toCorner = size.x / 2 / Math.cos(Math.PI / sides);
  return Array.from({ length: sides }, (_, side) =>
    scale(vec3(), heading(vec3(), ((side + 0.5) * TURN) / sides), toCorner),
  );
}

/** From the piece's centre. */
function cornersOf(piece: Piece): number[] {
  const { shape, size, yaw, taper } = piece;
  return outlineOf(piece).flatMap((corner) => {
    const { x, z } = turn(vec3(), corner, yaw);
    const foot = [x * (1 - taper), -size.y / 2, z * (1 - taper)];
    return shape === 'ramp' && corner.z > 0 ? foot : [...foot, x, size.y / 2, z];
  });
}

/** The arena's pieces, of which only those that stand collide. */
export class Ground {
  private readonly world: World;
  private readonly colliders: (Collider | null)[];
  private terrain: Terrain | null = null;

  constructor(world: World, { pieces }: ArenaSpec) {
    this.world = world;
    this.colliders = pieces.map((piece) => {
      const { x, y, z } = piece.centre;
      const hull = ColliderDesc.convexHull(new Float32Array(cornersOf(piece)));
      return hull && world.createCollider(hull.setTranslation(x, y, z).setCollisionGroups(GROUPS.ground));
    });
  }

  match(terrain: Terrain): void {
    if (terrain === this.terrain) return;
    this.terrain = terrain;
    const standing = new Set(terrain.solids.map(({ piece }) => piece));
    for (const [piece, collider] of this.colliders.entries()) collider?.setEnabled(standing.has(piece));
    this.world.forEachRigidBody((body) => body.isEnabled() && body.wakeUp());
  }
}
