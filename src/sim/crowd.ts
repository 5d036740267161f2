// The broad phase for movement: fighters and fields as they were on the tick before. The grids hold the view of all who play
// without lag. The few who lag each see another moment, and are given everyone.

import { type Box, boxAround, createBox } from './math/box.ts';
import { addToGrid, clearGrid, type Grid, gather } from './math/grid.ts';
import { isLoose } from './objects/loose.ts';
import { objectPoseCodec } from './objects/object-pose.ts';
import { parkedVehiclesOf, VEHICLE_HULL } from './objects/vehicles/vehicle.ts';
import { isPresentAt, poseReader, readPose } from './pose/history.ts';
import { createPose, type Pose } from './pose/pose.ts';
import { NONE } from './specs.ts';
import type { Fighter } from './state/fighter.ts';
import type { World } from './state/world.ts';

const readFooting = poseReader('present', 'feet', 'vehicle');

const _box = createBox();
const _ids: number[] = [];
const _pose = createPose();
const _objectPose = objectPoseCodec.create();

/** The tick of the others' poses as `viewer` last saw them. It is never this one, so who moves first makes no difference. */
export const lastSeenTickOf = (world: World, viewer: Fighter): number => world.tick - Math.max(1, viewer.lagTicks);

/** Where another fighter stood then. */
export const lastSeenPosition = (
  out: Pose,
  world: World,
  viewer: Fighter,
  id: number,
): ReturnType<typeof readFooting> => readFooting(out, world.poses, id, lastSeenTickOf(world, viewer));

function fieldsAt({ content, objects, objectPoses }: World, tick: number): number[] {
  const ids = [];
  for (let id = 0; id < objectPoses.slots; id++) {
    if (!isPresentAt(objectPoses, id, tick) || isLoose(objects[id])) continue;
    const { type, spec } = readPose(_objectPose, objectPoses, id, tick);
    if (type === 'effect' && content.effects[spec].kind === 'field') ids.push(id);
  }
  return ids;
}

export function indexCrowd(world: World): void {
  const { fighters, objects, broadPhase, tick } = world;
  clearGrid(broadPhase.feet, fighters.length);
  for (const { id } of fighters) {
    const { present, feet, vehicle } = readFooting(_pose, world.poses, id, tick - 1);
    if (present) addToGrid(broadPhase.feet, id, boxAround(_box, feet, vehicle.spec === NONE ? 0 : VEHICLE_HULL.radius));
  }
  broadPhase.fields = fieldsAt(world, tick - 1);
  broadPhase.parked = parkedVehiclesOf(world);
  broadPhase.loose.length = 0;
  for (let id = 0; id < objects.length; id++) if (isLoose(objects[id])) broadPhase.loose.push(id);
}

/** In order, those of a grid that overlap the area. */
export function fightersIn(grid: Grid, { fighters }: World, area: Box): readonly Fighter[] {
  const near = [];
  for (let at = 0, count = gather(_ids, grid, area); at < count; at++) near.push(fighters[_ids[at]]);
  return near;
}

/** At least all whose `lastSeenPosition`, or the hull round it, is in the area. The viewer may be among them. */
export const crowdIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  viewer.lagTicks > 1 ? world.fighters : fightersIn(world.broadPhase.feet, world, area);

/** The ids of the fields that the viewer last saw. */
export const fieldsSeenBy = (world: World, viewer: Fighter): readonly number[] =>
  viewer.lagTicks > 1 ? fieldsAt(world, lastSeenTickOf(world, viewer)) : world.broadPhase.fields;
