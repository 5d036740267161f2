// The edges of every zone, and the rim of the void.

import { Color } from 'three';
import { TURN } from '../../sim/math/trig.ts';
import { add, heading, turn, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Terrain, Zone } from '../../sim/specs.ts';
import type { LineBatch } from './line-batch.ts';

const ZONE_COLOURS: Record<Zone['kind'], Color> = {
  ladder: new Color('#7dff4d'),
  water: new Color('#2f7bff'),
  modifier: new Color('#d24dff'),
};
const VOID = new Color('#ff0033');

const VOID_SIDES = 48;

/** Each bit of `corner` picks one end of an axis. */
function cornerOf({ centre, size, yaw }: Zone, corner: number): Vec3 {
  const at = vec3(size.x * ((corner & 1) - 0.5), size.y * (((corner >> 1) & 1) - 0.5), size.z * ((corner >> 2) - 0.5));
  return add(at, turn(at, at, yaw), centre);
}

function rimOf({ killRadius }: Terrain, side: number, height: number): Vec3 {
  const { x, z } = heading(vec3(), (side * TURN) / VOID_SIDES);
  return vec3(x * killRadius, height, z * killRadius);
}

export function drawBounds(pen: Pick<LineBatch, 'addVertex'>, terrain: Terrain): void {
  for (const zone of terrain.zones) {
    for (let corner = 0; corner < 8; corner++) {
      for (let axis = 1; axis < 8; axis *= 2) {
        if (corner & axis) continue;
        pen.addVertex(cornerOf(zone, corner), ZONE_COLOURS[zone.kind]);
        pen.addVertex(cornerOf(zone, corner | axis), ZONE_COLOURS[zone.kind]);
      }
    }
  }
  // A fence from the kill height up to the level of the first spawn.
  const top = terrain.spawns[0].position.y;
  for (let side = 0; side < VOID_SIDES; side++) {
    const [upper, lower] = [top, terrain.killHeight].map((height) => rimOf(terrain, side, height));
    const [nextUpper, nextLower] = [top, terrain.killHeight].map((height) => rimOf(terrain, side + 1, height));
    for (const vertex of [nextUpper, upper, upper, lower, lower, nextLower]) pen.addVertex(vertex, VOID);
  }
}
