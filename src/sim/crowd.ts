// The broad phase for movement: fighters and fields as they were on the tick before. The grids hold the view of all who play
// without lag. The few who lag each see another moment, and are given everyone.
import { type Box, boxAround, createBox } from './math/box.ts';
import { addToGrid, clearGrid, type Grid, gather } from './math/grid.ts';
import { objectPoseCodec } from './objects/object-pose.ts';
import { VEHICLE_HULL } from './objects/vehicles/vehicle.ts';
import { isPresentAt, poseReader, readPose } from './pose/history.ts';
import { createPose, type Pose } from './pose/pose.ts';
import { NONE } from './specs.ts';
import type { Fighter } from './state/fighter.ts';
import type { World } from './state/world.ts';

const readFooting = poseReader('present', 'feet', 'vehicle');

const _box = createBox();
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

/** The radius of an object that was a field on this tick, or 0. */
function fieldRadiusAt(world: World, id: number, tick: number): number {
  if (!isPresentAt(world.objectPoses, id, tick)) return 0;
  const { type, spec } = readPose(_objectPose, world.objectPoses, id, tick);
  const effect = type === 'effect' ? world.content.effects[spec] : null;
  return effect?.kind === 'field' ? effect.radius : 0;
}

export function indexCrowd(world: World): void {
  const { fighters, objects, broadPhase, tick } = world;
  clearGrid(broadPhase.feet, fighters.length);
  for (const { id } of fighters) {
    const { present, feet, vehicle } = readFooting(_pose, world.poses, id, tick - 1);
    if (present) addToGrid(broadPhase.feet, id, boxAround(_box, feet, vehicle.spec === NONE ? 0 : VEHICLE_HULL.radius));
  }
  clearGrid(broadPhase.fields, objects.length);
  for (let id = 0; id < objects.length; id++) {
    const radius = fieldRadiusAt(world, id, tick - 1);
    if (radius === 0) continue;
    const { position } = readPose(_objectPose, world.objectPoses, id, tick - 1);
    addToGrid(broadPhase.fields, id, boxAround(_box, position, radius));
  }
}

function idsIn(grid: Grid, area: Box): number[] {
  const ids: number[] = [];
  gather(ids, grid, area);
  return ids;
}

/** In order, those of a grid that overlap the area. */
export const fightersIn = (grid: Grid, { fighters }: World, area: Box): readonly Fighter[] =>
  idsIn(grid, area).map((id) => fighters[id]);

/** At least all whose `lastSeenFooting`, or the hull round it, is in the area. The viewer may be among them. */
export const crowdIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  viewer.lagTicks > 1 ? world.fighters : fightersIn(world.broadPhase.feet, world, area);

/** The ids of at least all the fields that the viewer last saw under it. */
export function fieldsSeenBy(world: World, viewer: Fighter): readonly number[] {
  if (viewer.lagTicks <= 1) return idsIn(world.broadPhase.fields, boxAround(_box, viewer.position, 0));
  return [...world.objects.keys()].filter((id) => fieldRadiusAt(world, id, lastSeenTickOf(world, viewer)) > 0);
}
