// Where bodies and blades went in this tick, so that a blow is tried only against what is near. As in crowd.ts, it holds
// the view of all who play without lag, and the few who lag are given everyone.

import { fightersIn } from '../crowd.ts';
import { SIDES, type Side } from '../intent.ts';
import { type Box, boxAlong, createBox } from '../math/box.ts';
import { addToGrid, clearGrid } from '../math/grid.ts';
import { poseReader } from '../pose/history.ts';
import { createPose, type Held } from '../pose/pose.ts';
import type { Fighter } from '../state/fighter.ts';
import { type World, weaponOf } from '../state/world.ts';
import { sweptFrom } from './sight.ts';
import { bodyExtentOf } from './touch.ts';

const readHips = poseReader('present', 'hips');
const readHeld = poseReader('held');
const readArms = poseReader('arms');

const _from = createPose();
const _to = createPose();
const _box = createBox();

const hasAttackUnderWay = ({ status, hands }: Fighter): boolean =>
  status === 'move' || hands.some(({ attack, pass }) => attack !== 0 || pass !== 0);

/** Live, or in a stroke that is no attack. */
export const isStriking = ({ state, flaw }: Held): boolean => state === 'live' || flaw !== 'none';

export function indexMotions(world: World): void {
  const { fighters, poses, tick } = world;
  const { bodies, blades } = world.broadPhase;
  clearGrid(bodies, fighters.length);
  clearGrid(blades, fighters.length);
  for (const fighter of fighters) {
    const { id } = fighter;
    const { present, hips } = readHips(_to, poses, id, tick);
    if (!present) continue;
    const fromTick = sweptFrom(world, id, tick - 1, tick);
    const from = readHips(_from, poses, id, fromTick);
    addToGrid(bodies, id, boxAlong(_box, from.hips, hips, bodyExtentOf(world, fighter)));
    if (!hasAttackUnderWay(fighter)) continue;
    const { held } = readHeld(_to, poses, id, tick);
    for (const side of SIDES) {
      if (held[side].state === 'live' || held[side].state === 'incoming') addBlade(world, fighter, side, fromTick);
    }
  }
}

function addBlade(world: World, fighter: Fighter, side: Side, fromTick: number): void {
  const from = readArms(_from, world.poses, fighter.id, fromTick);
  const to = readArms(_to, world.poses, fighter.id, world.tick);
  const metres = weaponOf(world, fighter, side).extentMetres;
  addToGrid(world.broadPhase.blades, fighter.id, boxAlong(_box, from.arms[side].end, to.arms[side].end, metres));
}

/** Whether a weapon of its own can touch a body on this tick. This costs far less to find out than its motion. */
export function hasActiveWeapon({ poses, tick }: World, fighter: Fighter): boolean {
  return hasAttackUnderWay(fighter) && readHeld(_to, poses, fighter.id, tick).held.some(isStriking);
}

const lags = ({ lagTicks, previousLagTicks }: Fighter): boolean => lagTicks > 0 || previousLagTicks > 0;

/** At least all whom the viewer saw with any of their body in the area. */
export const bodiesIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  lags(viewer) ? world.fighters : fightersIn(world.broadPhase.bodies, world, area);

/** The same, of those with a live or incoming weapon that could reach into it. */
export const attackersIn = (world: World, viewer: Fighter, area: Box): readonly Fighter[] =>
  lags(viewer) ? world.fighters : fightersIn(world.broadPhase.blades, world, area);
