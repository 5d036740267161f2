// Who is about, worked out once a tick so that no fighter has to look at every other. It holds the view of all who play
// without lag. The few who lag each see another moment, and are given everyone.

import { empty } from './lists.ts';
import { type Box, boxAround, createBox } from './math/box.ts';
import { addToGrid, clearGrid, createGrid, type Grid, gather } from './math/grid.ts';
import { poseReader } from './pose/history.ts';
import { NONE } from './specs.ts';
import type { Fighter } from './state/fighter.ts';
import type { World } from './state/world.ts';
import { VEHICLE_HULL } from './vehicles/vehicle.ts';

const CELL_METRES = 1;

const bodies = createGrid(CELL_METRES);
const fields = createGrid(CELL_METRES);
const box = createBox();
const found: number[] = [];
const near: Fighter[] = [];
const footingAt = poseReader('present', 'feet', 'vehicle');
const effectsAt = poseReader('effects');

/** The tick of the others' poses as `viewer` last saw them. It is never this one, so who moves first makes no difference. */
export const lastSeenTickOf = (world: World, viewer: Fighter): number => world.tick - Math.max(1, viewer.lagTicks);

/** Where another fighter stood then. It holds until the next call. */
export const lastSeenFooting = (world: World, viewer: Fighter, id: number): ReturnType<typeof footingAt> =>
  footingAt(world.poses, id, lastSeenTickOf(world, viewer));

function addFields({ content, poses, tick }: World, id: number): void {
  for (const { spec, position } of effectsAt(poses, id, tick - 1).effects) {
    const field = spec === NONE ? null : content.effects[spec];
    if (field?.kind === 'field') addToGrid(fields, id, boxAround(box, position, field.radius));
  }
}

export function surveyCrowd(world: World): void {
  clearGrid(bodies, world.fighters.length);
  clearGrid(fields, world.fighters.length);
  for (let id = 0; id < world.fighters.length; id++) {
    const { present, feet, vehicle } = footingAt(world.poses, id, world.tick - 1);
    if (!present) continue;
    addToGrid(bodies, id, boxAround(box, feet, vehicle.spec === NONE ? 0 : VEHICLE_HULL.radius));
    addFields(world, id);
  }
}

/** In order, those of a grid that overlap the area. It holds until the next call, with any grid. */
export function fightersIn(grid: Grid, { fighters }: World, area: Box): readonly Fighter[] {
  const count = gather(found, grid, area);
  empty(near);
  for (let at = 0; at < count; at++) near.push(fighters[found[at]]);
  return near;
}

/** At least all whose `lastSeenFooting`, or the hull round it, is in the area. The viewer may be among them. */
export const crowdIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  viewer.lagTicks > 1 ? world.fighters : fightersIn(bodies, world, area);

/** The same, of those who were last seen to have a field under the viewer. */
export const fieldCastersSeenBy = (world: World, viewer: Fighter): readonly Fighter[] =>
  viewer.lagTicks > 1 ? world.fighters : fightersIn(fields, world, boxAround(box, viewer.position, 0));
