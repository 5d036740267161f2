// A pose is a function of a fighter's state alone, so whoever has the state can draw it.

import { powerOfCharge } from '../combat/charge.ts';
import { lineOfHand, lineOfMove } from '../combat/lines.ts';
import {
  flawOfStroke,
  isGhostly,
  isHeavy,
  isSpent,
  moveOfStroke,
  powerOfStroke,
  WIND_UP_TICKS,
} from '../combat/strokes.ts';
import { isThreat, MIN_OPENER_TICKS, type MovePhase, phaseOf } from '../combat/timeline.ts';
import { SIDES, type Side } from '../intent.ts';
import { objectPoseCodec, solveObjectPose } from '../objects/object-pose.ts';
import { rangeOf } from '../objects/pool.ts';
import { vehicleOf } from '../objects/vehicles/vehicle.ts';
import { NONE } from '../specs.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import { moveOf, sideOfMove, type World, weaponOf } from '../state/world.ts';
import { isParrying } from '../swing/hands.ts';
import { solveBody } from './body.ts';
import { keepPose, readPose } from './history.ts';
import { createPose, type Held, type Pose } from './pose.ts';

const STATE_BY_PHASE: Readonly<Record<MovePhase, Held['state']>> = {
  windUp: 'windUp',
  incoming: 'incoming',
  active: 'live',
  recovery: 'rest',
  over: 'rest',
};

const _pose = createPose();
const _objectPose = objectPoseCodec.create();

export function solvePose(out: Pose, world: World, fighter: Fighter): void {
  out.present = isInArena(fighter);
  if (!out.present) return;
  solveBody(out, world, fighter);
  out.feet.y = fighter.position.y;
  const vehicle = vehicleOf(world, fighter);
  out.vehicle.spec = vehicle?.spec ?? NONE;
  out.vehicle.hullYaw = vehicle?.yaw ?? 0;
  out.vehicle.turretYaw = vehicle?.turretYaw ?? 0;
  out.guard = fighter.status !== 'guard' ? 'none' : fighter.motor.crouched ? 'crouching' : 'standing';
  for (const side of SIDES) {
    const held = out.held[side];
    held.solidity = solidityOf(world, fighter, side);
    held.flaw = 'none';
    held.state = 'rest';
    held.heavy = false;
    held.attack = 0;
    held.move = NONE;
    held.arc = 'horizontal';
    held.line = 'centre';
    held.power = 1;
    held.ageTicks = 0;
    held.parrying = false;
    if (fighter.intent.vr) describeTracked(held, world, fighter, side);
    else describeKeyed(held, world, fighter, side);
  }
}

/** Adds the fighter's present pose to its history. */
export function recordPose(world: World, fighter: Fighter): void {
  solvePose(_pose, world, fighter);
  keepPose(world.poses, fighter.id, world.tick, _pose);
}

/** Records where the body now is, and leaves what its weapons were doing on this tick as it was. */
export function repose(world: World, fighter: Fighter): void {
  if (!readPose(_pose, world.poses, fighter.id, world.tick).present) return;
  solveBody(_pose, world, fighter);
  _pose.feet.y = fighter.position.y;
  for (const side of SIDES) if (solidityOf(world, fighter, side) === 'none') _pose.held[side].solidity = 'none';
  keepPose(world.poses, fighter.id, world.tick, _pose);
}

function recordObjectPose(world: World, id: number): void {
  keepPose(world.objectPoses, id, world.tick, solveObjectPose(_objectPose, world, world.objects[id]));
}

/** The same as `recordPose` for all the objects. */
export function recordObjectPoses(world: World): void {
  for (let id = 0; id < world.objects.length; id++) recordObjectPose(world, id);
}

/** And for those that only one fighter can ever move. Its weapons are not among them, since they change hands. */
export function recordEffectPoses(world: World, fighter: Fighter): void {
  const { first, end } = rangeOf(world, fighter.id);
  for (let id = first; id < end; id++) if (world.objects[id].type !== 'weapon') recordObjectPose(world, id);
}

function solidityOf(world: World, fighter: Fighter, side: Side): Held['solidity'] {
  const { guards, offence } = weaponOf(world, fighter, side);
  const { status, intent, hands } = fighter;
  if (guards.length === 0 || hands[side].steel.ghostly) return 'none';
  if (intent.vr) return isGhostly(fighter, side) ? 'none' : 'firm';
  if (status === 'guard') return 'firm';
  if (status === 'stagger') return 'loose';
  if (status !== 'free' && status !== 'move' && status !== 'cast') return 'none';
  // A carried shield that is scraping along a wall is in no state to stop a blow.
  return offence || (hands[side].steel.touching !== 'nothing' && hands[side].steel.pressTicks === 0) ? 'loose' : 'firm';
}

function describeKeyed(held: Held, world: World, fighter: Fighter, side: Side): void {
  const { action } = fighter;
  const move = moveOf(world, fighter);
  held.parrying = action.parryTicks > 0;
  if (!move || !isThreat(move) || side !== sideOfMove(world, fighter, move)) return;
  held.state = STATE_BY_PHASE[phaseOf(move, action.ticks)];
  if (held.state === 'rest') return;
  // What the hand holds takes no part in a grab or a throw.
  if (move.verb !== 'strike') held.state = 'windUp';
  if (held.state === 'live' && fighter.hands[side].steel.ghostly) held.state = 'incoming';
  held.heavy = move.heavy;
  held.attack = action.attack;
  held.move = action.move;
  held.arc = move.arc;
  held.line = lineOfMove(world, fighter, move);
  held.power = powerOfCharge(action.chargeTicks);
  // A follow-up is as old as an opener: the combo has been seen coming for longer still.
  held.ageTicks = Math.max(action.ticks, MIN_OPENER_TICKS);
}

function describeTracked(held: Held, world: World, fighter: Fighter, side: Side): void {
  const hand = fighter.hands[side];
  const ghostly = isGhostly(fighter, side);
  held.line = lineOfHand(fighter, side);
  held.attack = hand.attack || hand.pass;
  if (held.attack !== 0) {
    held.move = moveOfStroke(world, fighter, side);
    held.heavy = world.content.moves[held.move].heavy;
    held.arc = hand.stroke.arc;
    held.flaw = ghostly ? 'ghostly' : flawOfStroke(fighter, hand);
    // A bash has no heavy, so a long one has missed nothing.
    if (held.flaw === 'unwound' && world.content.moves[held.move].blunt) held.flaw = 'none';
    held.power = powerOfStroke(hand, held.flaw, weaponOf(world, fighter, side).offence);
  }
  if (ghostly) {
    held.state = 'ghost';
    return;
  }
  held.ageTicks = hand.stroke.grade === 'still' ? 0 : hand.stroke.ticks;
  held.parrying = isParrying(hand, fighter.intent.tracking.reach) && !isHeavy(hand);
  if (hand.attack !== 0) {
    held.state = 'live';
  } else if (weaponOf(world, fighter, side).offence && isSpent(hand)) {
    held.state = 'spent';
  } else if (hand.windUpTicks >= WIND_UP_TICKS) {
    held.state = 'windUp';
    held.heavy = true;
  }
}
