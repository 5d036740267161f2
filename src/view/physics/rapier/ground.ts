import { type Collider, ColliderDesc, type World } from '@dimforge/rapier3d-compat';
import { turn, vec3 } from '../../../sim/math/vec3.ts';
import type { ArenaSpec, Piece, Terrain } from '../../../sim/specs.ts';
import { outlineOf } from '../../arena/plan.ts';
import { GROUPS } from './groups.ts';

/** Null for a piece that is too thin to have one. */
export function hullOf(piece: Piece): ColliderDesc | null {
  const { shape, centre, size, yaw, taper } = piece;
  const corners = outlineOf(piece).flatMap(([across, back]) => {
    const { x, z } = turn(vec3(), vec3(across, 0, back), yaw);
    const foot = [x * (1 - taper), -size.y / 2, z * (1 - taper)];
    return shape === 'ramp' && back > 0 ? foot : [...foot, x, size.y / 2, z];
  });
  return ColliderDesc.convexHull(new Float32Array(corners))?.setTranslation(centre.x, centre.y, centre.z) ?? null;
}

/** The arena's pieces, of which only those that stand collide. */
export class Ground {
  private readonly world: World;
  private readonly colliders: (Collider | null)[];
  private terrain: Terrain | null = null;

  constructor(world: World, { pieces }: ArenaSpec) {
    this.world = world;
    this.colliders = pieces.map((piece) => {
      const hull = hullOf(piece);
      return hull && world.createCollider(hull.setCollisionGroups(GROUPS.ground));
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
