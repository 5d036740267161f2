// Who is about, worked out once a tick so that no fighter has to look at every other. It holds the view of all who play
// without lag. The few who lag each see another moment, and are given everyone.

import { empty } from './lists.ts';
import { type Box, boxAround, createBox } from './math/box.ts';
import { addToGrid, clearGrid, createGrid, type Grid, gather } from './math/grid.ts';
import type { Pose } from './pose/pose.ts';
import { NONE } from './specs.ts';
import type { Fighter } from './state/fighter.ts';
import { poseAt, type World } from './state/world.ts';
import { VEHICLE_HULL } from './vehicles/vehicle.ts';

const CELL_METRES = 1;

const bodies = createGrid(CELL_METRES);
const fields = createGrid(CELL_METRES);
const box = createBox();
const found: number[] = [];
const near: Fighter[] = [];

function addFields({ content }: World, id: number, { effects }: Pose): void {
  for (const { spec, position } of effects) {
    const field = spec === NONE ? null : content.effects[spec];
    if (field?.kind === 'field') addToGrid(fields, id, boxAround(box, position, field.radius));
  }
}

export function surveyCrowd(world: World): void {
  clearGrid(bodies, world.fighters.length);
  clearGrid(fields, world.fighters.length);
  for (const fighter of world.fighters) {
    const pose = poseAt(world, fighter.id, world.tick - 1);
    if (!pose.present) continue;
    addToGrid(bodies, fighter.id, boxAround(box, pose.feet, pose.vehicle.spec === NONE ? 0 : VEHICLE_HULL.radius));
    addFields(world, fighter.id, pose);
  }
}

/** In order, those of a grid that overlap the area. It holds until the next call, with any grid. */
export function fightersIn(grid: Grid, { fighters }: World, area: Box): readonly Fighter[] {
  const count = gather(found, grid, area);
  empty(near);
  for (let at = 0; at < count; at++) near.push(fighters[found[at]]);
  return near;
}

/** At least all whose `lastSeenPose`, or the hull round it, is in the area. The viewer may be among them. */
export const crowdIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  viewer.lagTicks > 1 ? world.fighters : fightersIn(bodies, world, area);

/** The same, of those whose `lastSeenPose` has a field under the viewer. */
export const fieldCastersSeenBy = (world: World, viewer: Fighter): readonly Fighter[] =>
  viewer.lagTicks > 1 ? world.fighters : fightersIn(fields, world, boxAround(box, viewer.position, 0));
