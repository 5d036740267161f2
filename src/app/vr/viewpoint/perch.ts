import { CylinderGeometry, Mesh, MeshBasicMaterial } from 'three';
import { addScaled, heading, mix, set, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { castRay } from '../../../sim/movement/collision.ts';
import type { Terrain } from '../../../sim/specs.ts';
import { THEME } from '../../../ui/panels/theme.ts';

/** Farther off than this, fighters are too small to follow. */
const MAX_DISTANCE_METRES = 14;
const BEYOND_EDGE_METRES = 1.5;
const ABOVE_FLOOR_METRES = 2.2;
const PERCH_RADIUS_METRES = 1;

const _middle = vec3();

/** How far the arena reaches from its axis. */
function radiusOf({ solids }: Terrain): number {
  let metres = 0;
  for (const { min, max } of solids) metres = Math.max(metres, -min.x, max.x, -min.z, max.z);
  return metres;
}

/** Where to watch from. The view is never turned, so the spot is chosen to put the arena where the player looks. */
export function perchSpot(out: Vec3, terrain: Terrain, viewYaw: number): Vec3 {
  const metres = Math.min(MAX_DISTANCE_METRES, radiusOf(terrain) + BEYOND_EDGE_METRES);
  set(_middle, 0, terrain.spawns[0].position.y + ABOVE_FLOOR_METRES + PERCH_RADIUS_METRES, 0);
  addScaled(out, _middle, heading(out, viewYaw), -metres);
  // It stops short of any pillar, which would otherwise stand in the player's head or in front of it.
  mix(out, _middle, out, castRay(terrain, _middle, out, PERCH_RADIUS_METRES)).y -= PERCH_RADIUS_METRES;
  return out;
}

/** Something to stand on there. With nothing underfoot, a player feels that they are about to fall. */
export function createPerchFloor(): Mesh {
  const paint = (color: string): MeshBasicMaterial => new MeshBasicMaterial({ color });
  const disc = (radius: number, height: number, top: number): CylinderGeometry =>
    new CylinderGeometry(radius, radius * 0.85, height, 24).translate(0, top - height / 2, 0);
  return new Mesh(disc(PERCH_RADIUS_METRES, 0.15, -0.01), paint(THEME.gold)).add(
    new Mesh(disc(0.93, 0.02, 0), paint(THEME.haze)),
  );
}
