import { CylinderGeometry, Mesh, MeshBasicMaterial } from 'three';
import { heading, scale, type Vec3 } from '../../sim/math/vec3.ts';
import type { Terrain } from '../../sim/specs.ts';
import { THEME } from '../../ui/panels/theme.ts';

/** Farther off than this, fighters are too small to follow. */
const MAX_DISTANCE_METRES = 14;
const BEYOND_EDGE_METRES = 1.5;
const ABOVE_FLOOR_METRES = 2.2;

/** How far the arena reaches from its axis. */
function radiusOf({ solids }: Terrain): number {
  let metres = 0;
  for (const { min, max } of solids) metres = Math.max(metres, -min.x, max.x, -min.z, max.z);
  return metres;
}

/** Where to watch from. The view is never turned, so the spot is chosen to put the arena where the player looks. */
export function perchSpot(out: Vec3, terrain: Terrain, viewYaw: number): Vec3 {
  scale(out, heading(out, viewYaw), -Math.min(MAX_DISTANCE_METRES, radiusOf(terrain) + BEYOND_EDGE_METRES));
  out.y = terrain.spawns[0].position.y + ABOVE_FLOOR_METRES;
  return out;
}

/** Something to stand on there. With nothing underfoot, a player feels that they are about to fall. */
export function createPerchFloor(): Mesh {
  const paint = (color: string): MeshBasicMaterial => new MeshBasicMaterial({ color });
  const disc = (radius: number, height: number, top: number): CylinderGeometry =>
    new CylinderGeometry(radius, radius * 0.85, height, 24).translate(0, top - height / 2, 0);
  return new Mesh(disc(1, 0.15, -0.01), paint(THEME.gold)).add(new Mesh(disc(0.93, 0.02, 0), paint(THEME.haze)));
}
