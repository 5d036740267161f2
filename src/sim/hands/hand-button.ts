// The one button that does by keys, gamepad or touch all that a real hand does with its grip.
import { CHEST_METRES, createAim, findAim } from '../abilities/aim.ts';
import { aimToHit } from '../abilities/trajectory.ts';
import { powerOfCharge } from '../combat/charge.ts';
import { beginMove } from '../combat/moves.ts';
import { restoreStamina } from '../combat/stamina.ts';
import { crowdIn, lastSeenPosition } from '../crowd.ts';
import { Button, otherSide, type Side } from '../intent.ts';
import { boxAround, createBox } from '../math/box.ts';
import { DEGREE } from '../math/trig.ts';
import { areWithin, copy, heading, liesAhead, scale, vec3 } from '../math/vec3.ts';
import { carriesFood, eat } from '../objects/items.ts';
import { missileOf } from '../objects/kinds.ts';
import { MISSILE_GRAVITY } from '../objects/loose.ts';
import { poseReader } from '../pose/history.ts';
import { createPose } from '../pose/pose.ts';
import { type HandAction, type MoveSpec, NONE } from '../specs.ts';
import { type Fighter, wasPressed } from '../state/fighter.ts';
import { mainSideOf, moveOf, offenceOf, sideOfMove, type World, weaponOf } from '../state/world.ts';
import { countDown } from '../time.ts';
import { swapHands, thrownFrom } from './holdings.ts';
import { sendHome, weaponToCall } from './recall.ts';
import { findAtHand, seesThrowComing } from './snatches.ts';
import { throwFrom } from './throws.ts';

const BUFFER_TICKS = 8;
/** A button that is held this long throws a weapon, and no longer grabs. */
export const THROW_HOLD_TICKS = 14;
/** With an opponent this near and ahead, a grab comes before stooping for what lies about. */
const GRAB_METRES = 1.7;
const AHEAD_COSINE = 0.5;
/** A level throw would meet the floor within a few strides. */
export const LOFT_RADIANS = 12 * DEGREE;

const readArms = poseReader('arms');
const _aim = createAim();
const _area = createBox();
const _pose = createPose();
const _way = vec3();

function facesOpponent(world: World, fighter: Fighter): boolean {
  const { position, team, yaw } = fighter;
  return crowdIn(world, fighter, boxAround(_area, position, GRAB_METRES)).some((other) => {
    const { present, feet } = lastSeenPosition(_pose, world, fighter, other.id);
    const isNear = present && other.team !== team && areWithin(position, feet, GRAB_METRES);
    return isNear && liesAhead(position, heading(_way, yaw), feet, AHEAD_COSINE);
  });
}

/** An item goes first, then a second weapon, then the main one, and last of all a shield. */
function throwActionOf(world: World, fighter: Fighter): HandAction | null {
  const main = mainSideOf(world, fighter);
  if (fighter.item !== NONE) return world.objects[fighter.item].hand === main ? 'throw' : 'offThrow';
  if (weaponOf(world, fighter, otherSide(main)).offence) return 'offThrow';
  if (fighter.held[main] !== NONE) return 'throw';
  return fighter.held[otherSide(main)] === NONE ? null : 'offThrow';
}

const isAtOffer = (world: World, fighter: Fighter, side: Side): boolean =>
  world.objects[findAtHand(world, fighter, side)?.id ?? NONE]?.motion === 'offered';

/** What a press would do now. */
export function handActionOf(world: World, fighter: Fighter): HandAction | 'recall' {
  const main = mainSideOf(world, fighter);
  if (fighter.status === 'grab') return 'hurl';
  if (seesThrowComing(world, fighter)) return 'catch';
  if (fighter.status === 'guard') return 'pass';
  // An offer is taken with full hands too, and a lit fuse alone is more pressing.
  if (world.objects[fighter.item]?.fuseTicks === 0 && isAtOffer(world, fighter, main)) return 'stoop';
  if (fighter.item !== NONE) return carriesFood(world, fighter) ? 'eat' : (throwActionOf(world, fighter) ?? 'throw');
  if (!facesOpponent(world, fighter) && findAtHand(world, fighter, main)) return 'stoop';
  return weaponToCall(world, fighter, main) ? 'recall' : 'grab';
}

export function bufferHandButton(fighter: Fighter): void {
  if (!fighter.intent.vr && wasPressed(fighter, Button.hand)) fighter.action.handBufferTicks = BUFFER_TICKS;
}

export function workHandButton(world: World, fighter: Fighter): void {
  const { action, status } = fighter;
  const move = moveOf(world, fighter);
  if (move && action.ticks === move.startupTicks) carryOut(world, fighter, move);
  else if (move?.verb === 'grab' && action.charging && action.chargeTicks === THROW_HOLD_TICKS)
    turnToThrow(world, fighter, move);
  if (action.handBufferTicks > 0 && (status === 'free' || status === 'guard')) {
    action.handBufferTicks = 0;
    const chosen = handActionOf(world, fighter);
    const weapon = chosen === 'recall' && weaponToCall(world, fighter, mainSideOf(world, fighter));
    if (weapon) sendHome(world, weapon, fighter);
    else if (chosen !== 'recall') beginMove(world, fighter, offenceOf(world, fighter).actions[chosen]);
  }
  action.handBufferTicks = countDown(action.handBufferTicks);
}

function turnToThrow(world: World, fighter: Fighter, grab: MoveSpec): void {
  const chosen = throwActionOf(world, fighter);
  const index = chosen && offenceOf(world, fighter).actions[chosen];
  if (index === null || fighter.stamina + grab.stamina < world.content.moves[index].stamina) return;
  restoreStamina(fighter, grab.stamina);
  beginMove(world, fighter, index);
}

function carryOut(world: World, fighter: Fighter, move: MoveSpec): void {
  if (move.verb === 'take') fighter.hands[sideOfMove(world, fighter, move)].reachTicks = move.activeTicks;
  else if (move.verb === 'eat') eat(world, fighter);
  else if (move.verb === 'pass') swapHands(world, fighter);
  else if (move.verb === 'throw') throwByButton(world, fighter, move);
}

/** It goes where an ability would: at the lock-on target as it then stands, or else along the facing. */
function throwByButton(world: World, fighter: Fighter, move: MoveSpec): void {
  const side = sideOfMove(world, fighter, move);
  const object = world.objects[thrownFrom(world, fighter, side)];
  if (!object) return;
  const power = powerOfCharge(fighter.action.chargeTicks);
  const missile = missileOf(world.content, object);
  const speed = missile.speed * Math.sqrt(power);
  findAim(_aim, world, fighter, 0).pitch += LOFT_RADIANS;
  if (missile.flight === 'roll') {
    _aim.pitch = 0;
  } else if (fighter.lockTarget !== NONE) {
    // What has no impact of its own is meant to land at their feet.
    copy(_way, lastSeenPosition(_pose, world, fighter, fighter.lockTarget).feet).y += missile.impact ? CHEST_METRES : 0;
    const fist = readArms(_pose, world.poses, fighter.id, world.tick - 1).arms[side].end;
    aimToHit(_aim, fist, _way, { speed, gravity: MISSILE_GRAVITY });
  }
  throwFrom(world, fighter, side, scale(_way, heading(_way, _aim.yaw, _aim.pitch), speed), power);
}
