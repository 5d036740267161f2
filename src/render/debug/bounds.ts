// The edges of every zone, and the rim of the void.

import { Color } from 'three';
import { TURN } from '../../sim/math/trig.ts';
import { add, heading, scale, set, turn, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { Terrain, Zone } from '../../sim/specs.ts';
import type { LineBatch } from './line-batch.ts';

const ZONE_COLOURS: Record<Zone['kind'], Color> = {
  ladder: new Color('#7dff4d'),
  water: new Color('#2f7bff'),
  modifier: new Color('#d24dff'),
};
const VOID = new Color('#ff0033');

const VOID_SIDES = 48;

const _at = vec3();

/** Each bit of `corner` picks one end of an axis. */
function cornerOf({ centre, size, yaw }: Zone, corner: number): Vec3 {
  set(_at, size.x * ((corner & 1) - 0.5), size.y * (((corner >> 1) & 1) - 0.5), size.z * ((corner >> 2) - 0.5));
  return add(_at, turn(_at, _at, yaw), centre);
}

function rimOf({ killRadius }: Terrain, side: number, height: number): Vec3 {
  scale(_at, heading(_at, (side * TURN) / VOID_SIDES), killRadius).y = height;
  return _at;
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
    pen.addVertex(rimOf(terrain, side + 1, top), VOID);
    pen.addVertex(rimOf(terrain, side, top), VOID);
    pen.addVertex(_at, VOID);
    pen.addVertex(rimOf(terrain, side, terrain.killHeight), VOID);
    pen.addVertex(_at, VOID);
    pen.addVertex(rimOf(terrain, side + 1, terrain.killHeight), VOID);
  }
}
