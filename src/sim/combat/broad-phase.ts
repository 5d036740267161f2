// Where bodies and blades went in this tick, so that a blow is tried only against what is near. As in crowd.ts, it holds
// the view of all who play without lag, and the few who lag are given everyone.

import { fightersIn } from '../crowd.ts';
import { SIDES } from '../intent.ts';
import { type Box, boxAlong, createBox } from '../math/box.ts';
import { addToGrid, clearGrid, createGrid } from '../math/grid.ts';
import type { Fighter } from '../state/fighter.ts';
import { type World, weaponOf } from '../state/world.ts';
import { createMotion, ownMotion } from './sight.ts';
import { bodyExtentOf } from './touch.ts';

const CELL_METRES = 1;

/** A tracked forearm may be stretched this far. */
export const FOREARM_EXTENT_METRES = 0.8;

const bodies = createGrid(CELL_METRES);
const blades = createGrid(CELL_METRES);
const motion = createMotion();
const box = createBox();

export function surveyMotions(world: World): void {
  clearGrid(bodies, world.fighters.length);
  clearGrid(blades, world.fighters.length);
  for (const fighter of world.fighters) {
    const { from, to } = ownMotion(motion, world, fighter);
    if (!to.present) continue;
    addToGrid(bodies, fighter.id, boxAlong(box, from.hips, to.hips, bodyExtentOf(world, fighter)));
    for (const side of SIDES) {
      const { state } = to.held[side];
      if (state !== 'live' && state !== 'incoming') continue;
      const metres = Math.max(FOREARM_EXTENT_METRES, weaponOf(world, fighter, side).extentMetres);
      addToGrid(blades, fighter.id, boxAlong(box, from.arms[side].end, to.arms[side].end, metres));
    }
  }
}

const lags = ({ lagTicks, previousLagTicks }: Fighter): boolean => lagTicks > 0 || previousLagTicks > 0;

/** At least all whom the viewer saw with any of their body in the area. */
export const bodiesIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  lags(viewer) ? world.fighters : fightersIn(bodies, world, area);

/** The same, of those with a live or incoming weapon that could reach into it. */
export const attackersIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  lags(viewer) ? world.fighters : fightersIn(blades, world, area);
