// What sets a fighter's level speed on this tick: a dash, a roll, a move, an ability, or else the stick.

import { impulseOf } from '../abilities/impulses.ts';
import { isDriving } from '../combat/timeline.ts';
import { crowdIn, lastSeenPosition } from '../crowd.ts';
import { boxAround, createBox } from '../math/box.ts';
import { addScaled, distance, heading, liesAhead, set, vec3 } from '../math/vec3.ts';
import { createPose } from '../pose/pose.ts';
import type { MoveSpec, Offence } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { moveOf, offenceOf, specOf, terrainOf, type World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { isGroundWithin } from './collision.ts';
import { drag } from './dragging.ts';
import { STEP_METRES } from './slide.ts';
import { drive, steer } from './steering.ts';
import { ROLL_SPEED } from './tech.ts';

/** An arm and half a body. */
const BEYOND_HAFT_METRES = 0.9;
const AHEAD_COSINE = 0.7;

const _ahead = vec3();
const _area = createBox();
const _pose = createPose();

export function propel(world: World, fighter: Fighter): void {
  const { status, action } = fighter;
  const move = moveOf(world, fighter);
  const impulse = impulseOf(world, fighter);
  if (status === 'dash') drive(fighter, specOf(world, fighter).dashSpeed);
  else if (status === 'roll') drive(fighter, ROLL_SPEED);
  else if (status === 'held') drag(world, fighter);
  else if (action.closeTicks > 0) drive(fighter, specOf(world, fighter).sprintSpeed);
  else if (move && isDriving(move, action.ticks)) lunge(world, fighter, move);
  else if (impulse && impulse.speed > 0) drive(fighter, impulse.speed);
  else steer(world, fighter);
  if (impulse && impulse.up < 0 && !fighter.grounded) fighter.velocity.y = impulse.up;
  if (fighter.grounded && (status === 'move' || status === 'cast' || status === 'roll')) stopAtEdge(world, fighter);
}

/** The distance from which a weapon's head lands, and not its haft. It is 0 for one that is all edge. */
export const haftsLengthOf = ({ haft }: Offence): number => (haft ? BEYOND_HAFT_METRES - haft.b.z : 0);

/** A lunge pulls up short of anyone whom a further step would bring from under the weapon's head to its haft. */
function isAtHaftsLength(world: World, fighter: Fighter): boolean {
  const metres = haftsLengthOf(offenceOf(world, fighter));
  for (const { id, team } of crowdIn(world, fighter, boxAround(_area, fighter.position, metres))) {
    const { present, feet } = lastSeenPosition(_pose, world, fighter, id);
    if (team === fighter.team || !present || distance(fighter.position, feet) >= metres) continue;
    if (liesAhead(fighter.position, heading(_ahead, fighter.motor.driveYaw), feet, AHEAD_COSINE)) return true;
  }
  return false;
}

function lunge(world: World, fighter: Fighter, move: MoveSpec): void {
  if (move.lungeSpeed > 0)
    drive(fighter, move.verb === 'strike' && isAtHaftsLength(world, fighter) ? 0 : move.lungeSpeed);
  if (move.verticalSpeed < 0 && !fighter.grounded) fighter.velocity.y = move.verticalSpeed;
}

/** Stops an attack or a roll at the edge, so that it cannot carry its fighter off the stage. */
function stopAtEdge(world: World, { position, velocity }: Fighter): void {
  addScaled(_ahead, position, velocity, 2 * TICK_SECONDS);
  _ahead.y += STEP_METRES;
  const atEdge = !isGroundWithin(terrainOf(world), _ahead, 2 * STEP_METRES);
  if (atEdge) set(velocity, 0, velocity.y, 0);
}
