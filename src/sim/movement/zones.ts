import { boxAround, createBox } from '../math/box.ts';
import { addToGrid, clearGrid, createGrid, gather } from '../math/grid.ts';
import { subtract, turn, type Vec3, vec3 } from '../math/vec3.ts';
import type { Terrain, Zone } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { terrainOf, type World } from '../state/world.ts';
import { addModifier } from './modifiers.ts';

/** Feet that rest on the floor under a zone are in it, however they were rounded. */
const SOLE_METRES = 0.01;

const CELL_METRES = 2;

const _local = vec3();
const _box = createBox();
const _found: number[] = [];

/** However it is turned, a zone reaches no farther than this from its centre. */
const boundOf = (size: Vec3): number => (size.x + size.z) / 2;

export function zonesAndGrid(zones: readonly Zone[]): Pick<Terrain, 'zones' | 'zoneGrid'> {
  const zoneGrid = createGrid(CELL_METRES);
  clearGrid(zoneGrid, zones.length);
  for (const [index, { centre, size }] of zones.entries())
    addToGrid(zoneGrid, index, boxAround(_box, centre, boundOf(size)));
  return { zones, zoneGrid };
}

/** Lists in `out` the zones that may hold these feet, and returns how many. */
const gatherAt = (out: number[], { zoneGrid }: Terrain, feet: Vec3): number =>
  gather(out, zoneGrid, boxAround(_box, feet, 0));

export function isInZone({ centre, size, yaw }: Zone, feet: Vec3): boolean {
  subtract(_local, feet, centre);
  const bound = boundOf(size);
  if (Math.abs(_local.y + SOLE_METRES) > size.y / 2 || Math.abs(_local.x) > bound || Math.abs(_local.z) > bound)
    return false;
  turn(_local, _local, -yaw);
  return Math.abs(_local.x) <= size.x / 2 && Math.abs(_local.z) <= size.z / 2;
}

export function zoneAt(terrain: Terrain, kind: Zone['kind'], feet: Vec3): Zone | null {
  for (let at = 0, count = gatherAt(_found, terrain, feet); at < count; at++) {
    const zone = terrain.zones[_found[at]];
    if (zone.kind === kind && isInZone(zone, feet)) return zone;
  }
  return null;
}

/** How far a point is from a zone's face on its own -Z side, which is where a ladder has its rungs. */
export const metresFromBack = ({ centre, size, yaw }: Zone, point: Vec3): number =>
  size.z / 2 + turn(_local, subtract(_local, point, centre), -yaw).z;

export const topOf = ({ centre, size }: Zone): number => centre.y + size.y / 2;

/** Speed pads, slow fields and launchers. */
export function touchZones(world: World, fighter: Fighter): void {
  const terrain = terrainOf(world);
  for (let at = 0, count = gatherAt(_found, terrain, fighter.position); at < count; at++) {
    const zone = terrain.zones[_found[at]];
    if (zone.kind === 'modifier' && isInZone(zone, fighter.position))
      addModifier(world, fighter, zone.modifier, zone.yaw);
  }
}
