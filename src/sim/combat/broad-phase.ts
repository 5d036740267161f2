// Where bodies and blades went in this tick, so that a blow is tried only against what is near. As in crowd.ts, it holds
// the view of all who play without lag, and the few who lag are given everyone.

import { SIDES } from '../intent.ts';
import { empty } from '../lists.ts';
import { type Box, boxAlong, createBox } from '../math/box.ts';
import { addToGrid, clearGrid, createGrid, type Grid, gather } from '../math/grid.ts';
import type { Fighter } from '../state/fighter.ts';
import { type World, weaponOf } from '../state/world.ts';
import { createMotion, ownMotion } from './sight.ts';

const CELL_METRES = 1;

/** A tracked forearm may be stretched this far. */
export const FOREARM_EXTENT_METRES = 0.8;

const hips = createGrid(CELL_METRES);
const blades = createGrid(CELL_METRES);
const motion = createMotion();
const box = createBox();
const found: number[] = [];
const near: Fighter[] = [];

export function surveyMotions(world: World): void {
  clearGrid(hips, world.fighters.length);
  clearGrid(blades, world.fighters.length);
  for (const fighter of world.fighters) {
    const { from, to } = ownMotion(motion, world, fighter);
    if (!to.present) continue;
    addToGrid(hips, fighter.id, boxAlong(box, from.hips, to.hips, 0));
    for (const side of SIDES) {
      const { state } = to.held[side];
      if (state !== 'live' && state !== 'incoming') continue;
      const metres = Math.max(FOREARM_EXTENT_METRES, weaponOf(world, fighter, side).extentMetres);
      addToGrid(blades, fighter.id, boxAlong(box, from.arms[side].end, to.arms[side].end, metres));
    }
  }
}

function fightersIn(grid: Grid, world: World, viewer: Fighter, area: Box): readonly Fighter[] {
  if (viewer.lagTicks > 0 || viewer.previousLagTicks > 0) return world.fighters;
  const count = gather(found, grid, area);
  empty(near);
  for (let at = 0; at < count; at++) near.push(world.fighters[found[at]]);
  return near;
}

/** In order, at least all whose hips the viewer saw in the area. It holds until the next call of either. */
export const bodiesIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  fightersIn(hips, world, viewer, area);

/** The same, of those with a live or incoming weapon that could reach into it. */
export const attackersIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  fightersIn(blades, world, viewer, area);
