// Where enemies and their vehicles come in.

import { TURN } from '../../math/trig.ts';
import { addScaled, copy, heading, levelDistance, type Vec3, vec3, yawTowards } from '../../math/vec3.ts';
import { BODY, depthInside, type Hull, isGroundWithin } from '../../movement/collision.ts';
import { GOLDEN_ANGLE } from '../../movement/crowding.ts';
import { isInZone } from '../../movement/zones.ts';
import { objectsOf, spawnObject } from '../../objects/pool.ts';
import { isRiding, MAX_VEHICLES, parkedVehiclesOf, VEHICLE_HULL } from '../../objects/vehicles/vehicle.ts';
import { NONE, type Spawn, type Terrain } from '../../specs.ts';
import { type Fighter, isInArena } from '../../state/fighter.ts';
import { playersOf, terrainOf, type World } from '../../state/world.ts';
import { enlist } from '../coop/enemies.ts';
import type { SiegeWorld } from './state.ts';

/** Far enough from every defender to be seen coming, and near enough not to be waited for. */
const ARRIVAL_METRES = 16;
/** A crowd spreads from a spawn in a spiral, whose first this many spots are tried. */
const SPIRAL_SPOTS = 240;
const SPIRAL_METRES = 0.55;
/** There must be level ground this far round the hull, in each of several directions. */
const MARGIN_METRES = 0.5;
const MARGIN_PROBES = 6;
const LEVEL_METRES = 0.1;

const _probe = vec3();

function isLevelAt(terrain: Terrain, spot: Vec3): boolean {
  copy(_probe, spot).y += LEVEL_METRES;
  return isGroundWithin(terrain, _probe, 2 * LEVEL_METRES);
}

function hasRoom(world: World, spot: Vec3, hull: Hull): boolean {
  const terrain = terrainOf(world);
  const isNear = (other: Vec3, { radius }: Hull): boolean => levelDistance(other, spot) < hull.radius + radius + 0.2;
  if (world.fighters.some((each) => isInArena(each) && isNear(each.position, isRiding(each) ? VEHICLE_HULL : BODY)))
    return false;
  if (parkedVehiclesOf(world).some(({ position }) => isNear(position, VEHICLE_HULL))) return false;
  if (depthInside(terrain, spot, hull) > 0.01 || terrain.zones.some((zone) => isInZone(zone, spot))) return false;
  for (let side = 0; side < MARGIN_PROBES; side++) {
    heading(_probe, (side * TURN) / MARGIN_PROBES);
    if (!isLevelAt(terrain, addScaled(_probe, spot, _probe, hull.radius + MARGIN_METRES))) return false;
  }
  return isLevelAt(terrain, spot);
}

const defendersOf = (world: World): Fighter[] => playersOf(world).filter(isInArena);

/** Towards the nearest defender, so that an arrival sees whom it has come for. */
function facingOf(world: World, from: Vec3): number {
  const positions = defendersOf(world).map(({ position }) => position);
  return yawTowards(from, positions.sort((a, b) => levelDistance(a, from) - levelDistance(b, from))[0] ?? vec3());
}

function metresToDefenders(world: World, point: Vec3): number {
  return Math.min(
    terrainOf(world).killRadius * 2,
    ...defendersOf(world).map(({ position }) => levelDistance(position, point)),
  );
}

const missOf = (world: World, { position }: Spawn): number =>
  Math.abs(metresToDefenders(world, position) - ARRIVAL_METRES);

/** The spawns, those at the best distance from the defenders first. */
const gatesOf = (world: World): Spawn[] =>
  [...terrainOf(world).spawns].sort((a, b) => missOf(world, a) - missOf(world, b));

/** Arrivals take turns among this many gates, so that they come from several sides, but not among any far worse than the best. */
const GATES = 4;
const GATE_SLACK_METRES = 16;
/** Nobody appears within a blow or two of a defender. */
const CLEAR_METRES = 5;

/** A free spot near a gate, or null if there is none. */
function findSpot(world: World, gates: readonly Spawn[], turn: number, hull: Hull): Spawn | null {
  const good = gates
    .slice(0, GATES)
    .filter((gate) => missOf(world, gate) <= missOf(world, gates[0]) + GATE_SLACK_METRES);
  for (let tried = 0; tried < gates.length; tried++) {
    const gate = gates[((turn % good.length) + tried) % gates.length];
    for (let spot = 0; spot < SPIRAL_SPOTS; spot++) {
      const position = heading(vec3(), spot * GOLDEN_ANGLE);
      addScaled(position, gate.position, position, SPIRAL_METRES * Math.sqrt(spot));
      if (metresToDefenders(world, position) < CLEAR_METRES) continue;
      if (hasRoom(world, position, hull)) return { position, yaw: facingOf(world, position) };
    }
  }
  return null;
}

/** Puts an enemy of this kind in a vacant slot. With no room anywhere, it squeezes in at a gate. */
export function bringEnemy(world: SiegeWorld, slot: number, kind: number): void {
  const gates = gatesOf(world);
  const turn = world.modeState.arrived;
  enlist(world, slot, kind, findSpot(world, gates, turn, BODY) ?? gates[turn % gates.length]);
}

/** Parks an empty vehicle on the level of the first spawn, unless there are as many as can be, or it has no room. */
export function bringVehicle(world: World, index: number, turn: number): void {
  if (objectsOf(world, NONE, 'vehicle').length >= MAX_VEHICLES) return;
  const floor = terrainOf(world).spawns[0].position.y;
  const gates = gatesOf(world).filter(({ position }) => position.y <= floor);
  const spot = findSpot(world, gates, turn, VEHICLE_HULL);
  if (!spot) return;
  const vehicle = world.objects[spawnObject(world, 'vehicle', index, null)];
  Object.assign(vehicle, { health: world.content.vehicles[index].health, yaw: spot.yaw, turretYaw: spot.yaw });
  copy(vehicle.position, spot.position);
}
