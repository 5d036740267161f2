// Where bodies and blades went in this tick, so that a blow is tried only against what is near. As in crowd.ts, it holds
// the view of all who play without lag, and the few who lag are given everyone.

import { fightersIn } from '../crowd.ts';
import { LEFT, RIGHT, SIDES, type Side } from '../intent.ts';
import { type Box, boxAlong, createBox } from '../math/box.ts';
import { addToGrid, clearGrid } from '../math/grid.ts';
import { poseReader } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import type { Fighter } from '../state/fighter.ts';
import { type World, weaponOf } from '../state/world.ts';
import { createMotion, ownMotion, sweptFrom } from './sight.ts';
import { bodyExtentOf } from './touch.ts';

/** A tracked forearm may be stretched this far. */
export const FOREARM_EXTENT_METRES = 0.8;

const readBody = poseReader('present', 'hips', 'held');
const readHips = poseReader('hips');

const _motion = createMotion();
const _from = createPose();
const _to = createPose();
const _box = createBox();

export function indexMotions(world: World): void {
  const { fighters, poses, tick } = world;
  const { bodies, blades } = world.broadPhase;
  clearGrid(bodies, fighters.length);
  clearGrid(blades, fighters.length);
  for (const fighter of fighters) {
    const { id } = fighter;
    const { present, hips, held } = readBody(_to, poses, id, tick);
    if (!present) continue;
    const from = readHips(_from, poses, id, sweptFrom(world, id, tick - 1, tick));
    addToGrid(bodies, id, boxAlong(_box, from.hips, hips, bodyExtentOf(world, fighter)));
    for (const side of SIDES) {
      if (held[side].state === 'live' || held[side].state === 'incoming') addBlade(world, fighter, side);
    }
  }
}

function addBlade(world: World, fighter: Fighter, side: Side): void {
  const { from, to } = ownMotion(_motion, world, fighter);
  const metres = Math.max(FOREARM_EXTENT_METRES, weaponOf(world, fighter, side).extentMetres);
  addToGrid(world.broadPhase.blades, fighter.id, boxAlong(_box, from.arms[side].end, to.arms[side].end, metres));
}

/** Whether a weapon of its own is live or parrying on this tick. This costs far less to find out than its motion. */
export function hasActiveWeapon({ poses, tick }: World, { id, status, hands }: Fighter): boolean {
  if (status !== 'move' && hands[LEFT].attack === 0 && hands[RIGHT].attack === 0) return false;
  return readBody(_to, poses, id, tick).held.some(({ state, parrying }) => state === 'live' || parrying);
}

const lags = ({ lagTicks, previousLagTicks }: Fighter): boolean => lagTicks > 0 || previousLagTicks > 0;

/** At least all whom the viewer saw with any of their body in the area. */
export const bodiesIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  lags(viewer) ? world.fighters : fightersIn(world.broadPhase.bodies, world, area);

/** The same, of those with a live or incoming weapon that could reach into it. */
export const attackersIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  lags(viewer) ? world.fighters : fightersIn(world.broadPhase.blades, world, area);
