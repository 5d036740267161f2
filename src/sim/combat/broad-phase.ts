// Where bodies and blades went in this tick, so that a blow is tried only against what is near. As in crowd.ts, it holds
// the view of all who play without lag, and the few who lag are given everyone.

import { fightersIn } from '../crowd.ts';
import { LEFT, RIGHT, SIDES, type Side } from '../intent.ts';
import { type Box, boxAlong, createBox } from '../math/box.ts';
import { addToGrid, clearGrid, createGrid } from '../math/grid.ts';
import { poseReader } from '../pose/history.ts';
import type { Fighter } from '../state/fighter.ts';
import { type World, weaponOf } from '../state/world.ts';
import { createMotion, ownMotion, sweptFrom } from './sight.ts';
import { bodyExtentOf } from './touch.ts';

const CELL_METRES = 1;

/** A tracked forearm may be stretched this far. */
export const FOREARM_EXTENT_METRES = 0.8;

const bodies = createGrid(CELL_METRES);
const blades = createGrid(CELL_METRES);
const motion = createMotion();
const box = createBox();
/** By fighter id. */
const liveWeapons: boolean[] = [];
const bodyAt = poseReader('present', 'hips', 'held');
const hipsAt = poseReader('hips');

export function surveyMotions(world: World): void {
  const { fighters, poses, tick } = world;
  clearGrid(bodies, fighters.length);
  clearGrid(blades, fighters.length);
  for (const fighter of fighters) {
    const { id } = fighter;
    const { present, hips, held } = bodyAt(poses, id, tick);
    liveWeapons[id] = present && (held[LEFT].state === 'live' || held[RIGHT].state === 'live');
    if (!present) continue;
    const from = hipsAt(poses, id, sweptFrom(world, id, tick - 1, tick));
    addToGrid(bodies, id, boxAlong(box, from.hips, hips, bodyExtentOf(world, fighter)));
    for (const side of SIDES) {
      if (held[side].state === 'live' || held[side].state === 'incoming') addBlade(world, fighter, side);
    }
  }
}

function addBlade(world: World, fighter: Fighter, side: Side): void {
  const { from, to } = ownMotion(motion, world, fighter);
  const metres = Math.max(FOREARM_EXTENT_METRES, weaponOf(world, fighter, side).extentMetres);
  addToGrid(blades, fighter.id, boxAlong(box, from.arms[side].end, to.arms[side].end, metres));
}

/** Whether it is in the arena with a weapon that can hurt on this tick. */
export const hasLiveWeapon = ({ id }: Fighter): boolean => liveWeapons[id];

const lags = ({ lagTicks, previousLagTicks }: Fighter): boolean => lagTicks > 0 || previousLagTicks > 0;

/** At least all whom the viewer saw with any of their body in the area. */
export const bodiesIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  lags(viewer) ? world.fighters : fightersIn(bodies, world, area);

/** The same, of those with a live or incoming weapon that could reach into it. */
export const attackersIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  lags(viewer) ? world.fighters : fightersIn(blades, world, area);
