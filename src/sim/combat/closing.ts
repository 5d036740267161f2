// Some moves first run at a nearby opponent. That only brings the blade into range: it must still connect.

import { crowdIn, lastSeenPosition } from '../crowd.ts';
import { boxAround, createBox } from '../math/box.ts';
import { distance, heading, liesAhead, vec3, yawTowards } from '../math/vec3.ts';
import { createPose } from '../pose/pose.ts';
import { type MoveSpec, NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { mainSideOf, specOf, type World, weaponOf } from '../state/world.ts';
import { countDown, TICKS_PER_SECOND } from '../time.ts';
import { lungeMetresOf } from './timeline.ts';

/** The target must be within about 40° of straight ahead. */
const AHEAD_COSINE = 0.75;
/** The run ends this far beyond the weapon's reach and the lunge, which the arm and the last of its speed make up. */
const SHORT_METRES = 1;

const _front = vec3();
const _area = createBox();
const _pose = createPose();

export function beginClosing(world: World, fighter: Fighter, { closesMetres }: MoveSpec): void {
  fighter.action.closeTicks = Math.round((closesMetres / specOf(world, fighter).sprintSpeed) * TICKS_PER_SECOND);
}

/** Turns the run towards the nearest opponent ahead, and returns whether it goes on. */
export function close(world: World, fighter: Fighter, move: MoveSpec): boolean {
  const { action, position } = fighter;
  if (action.closeTicks === 0) return false;
  let nearest = NONE;
  let best = move.closesMetres;
  for (const { id, team } of crowdIn(world, fighter, boxAround(_area, position, best))) {
    const { present, feet } = lastSeenPosition(_pose, world, fighter, id);
    if (team === fighter.team || !present || distance(position, feet) > best) continue;
    if (!liesAhead(position, heading(_front, fighter.yaw), feet, AHEAD_COSINE)) continue;
    best = distance(position, feet);
    nearest = id;
  }
  const { reachMetres } = weaponOf(world, fighter, mainSideOf(world, fighter));
  const inRange = best <= reachMetres + lungeMetresOf(move) + SHORT_METRES;
  action.closeTicks = nearest === NONE || inRange || !fighter.grounded ? 0 : countDown(action.closeTicks);
  if (action.closeTicks === 0) return false;
  fighter.yaw = yawTowards(position, lastSeenPosition(_pose, world, fighter, nearest).feet);
  fighter.motor.driveYaw = fighter.yaw;
  return true;
}
