// One tick of a fighter's motion, whoever or whatever plays it.
import { isDriving } from '../combat/timeline.ts';
import { emit } from '../events.ts';
import { cos } from '../math/trig.ts';
import { add, addScaled, distance, length, scale, set, vec3, yawTowards } from '../math/vec3.ts';
import { type MoveSpec, NONE, type Offence } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { lastSeenPose, moveOf, offenceOf, specOf, type World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { dropToGround } from './collision.ts';
import { avoidCrowding } from './crowding.ts';
import { fall, renewAirtime } from './gravity.ts';
import { moveBody, STEP_METRES } from './slide.ts';
import { drive, steer } from './steering.ts';

/** Each tick knockback loses 13.33%, so a launch carries an eighth of its speed in metres. */
export const KNOCKBACK_LOSS = 8 / 60;
/** Below this, rounding would keep a last trace of knockback alive for ever. */
const SPENT_KNOCKBACK = 0.02;

/** An arm and half a body. */
const BEYOND_HAFT_METRES = 0.9;
const AHEAD_COSINE = 0.7;

const motion = vec3();
const ahead = vec3();

export function travel(world: World, fighter: Fighter): void {
  const { velocity, knockback } = fighter;
  const move = moveOf(world, fighter);
  fall(world, fighter);
  if (fighter.status === 'dash') drive(fighter, specOf(world, fighter).dashSpeed);
  else if (move && isDriving(move, fighter.action.ticks)) lunge(world, fighter, move);
  else steer(world, fighter);
  if (move && fighter.grounded) stopAtEdge(world, fighter);

  const wasGrounded = fighter.grounded;
  const fallSpeed = -(velocity.y + knockback.y);
  scale(motion, add(motion, velocity, knockback), TICK_SECONDS);
  avoidCrowding(world, fighter, motion);
  moveBody(world, fighter, motion);

  scale(knockback, knockback, length(knockback) < SPENT_KNOCKBACK ? 0 : 1 - KNOCKBACK_LOSS);
  if (!fighter.grounded) return;
  velocity.y = 0;
  renewAirtime(fighter);
  if (!wasGrounded) land(world, fighter, fallSpeed);
}

/** The distance from which a weapon's head lands, and not its haft. It is 0 for one that is all edge. */
export const haftsLengthOf = ({ haft }: Offence): number => (haft ? BEYOND_HAFT_METRES - haft.b.z : 0);

/** A lunge pulls up short of anyone whom a further step would bring from under the weapon's head to its haft. */
function isAtHaftsLength(world: World, fighter: Fighter): boolean {
  const metres = haftsLengthOf(offenceOf(world, fighter));
  for (const { id, team } of world.fighters) {
    const { present, feet } = lastSeenPose(world, fighter, id);
    if (team === fighter.team || !present || distance(fighter.position, feet) >= metres) continue;
    if (cos(yawTowards(fighter.position, feet) - fighter.motor.driveYaw) > AHEAD_COSINE) return true;
  }
  return false;
}

function lunge(world: World, fighter: Fighter, move: MoveSpec): void {
  if (move.lungeSpeed > 0) drive(fighter, isAtHaftsLength(world, fighter) ? 0 : move.lungeSpeed);
  if (move.verticalSpeed < 0 && !fighter.grounded) fighter.velocity.y = move.verticalSpeed;
}

/** Nobody is carried off the stage by their own attack. */
function stopAtEdge({ arena }: World, { position, velocity }: Fighter): void {
  addScaled(ahead, position, velocity, 2 * TICK_SECONDS);
  ahead.y += STEP_METRES;
  const atEdge = !Number.isFinite(dropToGround(arena, ahead, 2 * STEP_METRES));
  if (atEdge) set(velocity, 0, velocity.y, 0);
}

function land(world: World, fighter: Fighter, speed: number): void {
  set(fighter.knockback, 0, 0, 0);
  fighter.action.chainMove = NONE;
  fighter.action.queuedLights = 0;
  emit(world, 'land', NONE, fighter.id, fighter.position).amount = speed;
}
