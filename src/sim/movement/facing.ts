import { phaseOf } from '../combat/timeline.ts';
import { lastSeenPosition, lastSeenTickOf } from '../crowd.ts';
import { Button, isHeld } from '../intent.ts';
import { facingOf } from '../math/quat.ts';
import { distance, levelDistance, set, vec3, yawTowards } from '../math/vec3.ts';
import { poseReader } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { castOf, moveOf, offenceOf, terrainOf, type World } from '../state/world.ts';
import { castRay } from './collision.ts';
import { driveYawOf, isSteering } from './steering.ts';

/** Whoever is exploring would not have their view held by every sentry in the distance. */
const LOCK_RANGE_METRES = { usual: 30, roaming: 9 } as const;
/** Another opponent must be this much nearer to take the lock, or two at the same distance would trade it. */
const LOCK_LOYALTY_METRES = 1;
/** Straight overhead, the direction to a target means nothing. */
const MIN_LOCK_METRES = 0.2;
const EYE_METRES = 1.6;

const _eye = vec3();
const readTarget = poseReader('present', 'feet', 'head');
const _pose = createPose();

function nearestInSight(world: World, fighter: Fighter): number {
  const { position } = fighter;
  set(_eye, position.x, position.y + EYE_METRES, position.z);
  let nearest = NONE;
  let best: number = LOCK_RANGE_METRES[world.mode.roams ? 'roaming' : 'usual'];
  for (const { id, team } of world.fighters) {
    const pose = readTarget(_pose, world.poses, id, lastSeenTickOf(world, fighter));
    if (team === fighter.team || !pose.present) continue;
    const metres = distance(position, pose.feet) - (id === fighter.lockTarget ? LOCK_LOYALTY_METRES : 0);
    if (metres < best && castRay(terrainOf(world), _eye, pose.head) === 1) {
      best = metres;
      nearest = id;
    }
  }
  return nearest;
}

export const aimsAlongView = ({ intent, status }: Fighter): boolean =>
  isHeld(intent, Button.strafe) || status === 'ride';

/** Turns a flat fighter to its lock-on target, else along the view or the stick. With none of those it stays as it is. */
export function turnToAim(world: World, fighter: Fighter): void {
  if (fighter.lockTarget === NONE) {
    // The stick was held sideways or back to pick the sweep, and not to aim it, so a sweep goes across the view.
    const { horizontal, backhand, low } = offenceOf(world, fighter).actions;
    const { move } = fighter.action;
    const sweeping = move === horizontal || move === backhand || (move === low && isSteering(fighter));
    fighter.yaw = sweeping || aimsAlongView(fighter) ? fighter.intent.controls.yaw : driveYawOf(fighter);
  } else {
    const { feet } = lastSeenPosition(_pose, world, fighter, fighter.lockTarget);
    if (levelDistance(fighter.position, feet) >= MIN_LOCK_METRES) fighter.yaw = yawTowards(fighter.position, feet);
  }
}

const facesItsWay = (fighter: Fighter): boolean => fighter.lockTarget === NONE && !aimsAlongView(fighter);

/** A move or a cast is committed to its direction, except while it is held back, or early in a wind-up that is aimed. */
function mayTurn(world: World, fighter: Fighter): boolean {
  const { status, action } = fighter;
  const move = moveOf(world, fighter) ?? castOf(world, fighter);
  if (!move) return status === 'free' || status === 'guard' || status === 'ride';
  return action.charging || (!facesItsWay(fighter) && phaseOf(move, action.ticks) === 'windUp');
}

export function face(world: World, fighter: Fighter): void {
  const { intent } = fighter;
  fighter.lockTarget = !intent.vr && isHeld(intent, Button.lockOn) ? nearestInSight(world, fighter) : NONE;
  if (intent.vr) fighter.yaw = intent.controls.yaw + facingOf(intent.tracking.head.rotation);
  else if (fighter.status === 'cling' || fighter.status === 'roll') fighter.yaw = fighter.motor.driveYaw;
  else if (fighter.status === 'dash' && facesItsWay(fighter)) fighter.yaw = fighter.motor.driveYaw;
  else if (mayTurn(world, fighter)) turnToAim(world, fighter);
}
