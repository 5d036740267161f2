import { subtract, turn, type Vec3, vec3 } from '../math/vec3.ts';
import type { Terrain, Zone } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { terrainOf, type World } from '../state/world.ts';
import { addModifier } from './modifiers.ts';

/** Feet that rest on the floor under a zone are in it, however they were rounded. */
const SOLE_METRES = 0.01;

const local = vec3();

export function isInZone({ centre, size, yaw }: Zone, feet: Vec3): boolean {
  subtract(local, feet, centre);
  const bound = (size.x + size.z) / 2;
  if (Math.abs(local.y + SOLE_METRES) > size.y / 2 || Math.abs(local.x) > bound || Math.abs(local.z) > bound)
    return false;
  turn(local, local, -yaw);
  return Math.abs(local.x) <= size.x / 2 && Math.abs(local.z) <= size.z / 2;
}

export function zoneAt({ zones }: Terrain, kind: Zone['kind'], feet: Vec3): Zone | null {
  for (const zone of zones) if (zone.kind === kind && isInZone(zone, feet)) return zone;
  return null;
}

export const topOf = ({ centre, size }: Zone): number => centre.y + size.y / 2;

/** Speed pads, slow fields and launchers. */
export function touchZones(world: World, fighter: Fighter): void {
  for (const zone of terrainOf(world).zones) {
    if (zone.kind === 'modifier' && isInZone(zone, fighter.position))
      addModifier(world, fighter, zone.modifier, zone.yaw);
  }
}
