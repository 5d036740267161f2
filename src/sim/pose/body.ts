// Solves a body: from keyed targets on a flat screen, from a tracked head and hands in VR.

import { LEFT, otherSide, RIGHT, SIDES, type Side } from '../intent.ts';
import { fromAngles, invert, multiply, normalizeQuat, type Quat, quat, rotate, setQuat } from '../math/quat.ts';
import { clamp } from '../math/scalar.ts';
import { atan2 } from '../math/trig.ts';
import { add, addScaled, copy, heading, set, subtract, turn, type Vec3, vec3 } from '../math/vec3.ts';
import { seatOf } from '../objects/vehicles/vehicle.ts';
import type { Build, Offence, Rig } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { mainSideOf, offenceOf, specOf, type World, weaponOf } from '../state/world.ts';
import { deflect, isDeflected, type Steel } from '../steel/steel.ts';
import { trailOf } from '../swing/inertia.ts';
import { rigOf } from './animator.ts';
import { addGait } from './gait.ts';
import { placeGuard, SHRUG_METRES, turnToGuard } from './guard-pose.ts';
import { bendLimb, keepWithinReach } from './ik.ts';
import { toArena } from './play-space.ts';
import { type Pose, placingOf } from './pose.ts';
import { Channel, createRig, mirrorRig, stretchRig } from './rig.ts';
import { placeSecondHand } from './second-hand.ts';
import { tumble } from './tumble.ts';

/** The pelvis follows this much of the chest's twist, and the head this much of its lean. */
const PELVIS_TWIST = 0.45;
const HEAD_LEAN = 0.45;

/** The head's centre is this far behind a headset. */
const EYES_AHEAD_METRES = 0.06;
/** However low or high a headset goes, the body stays one that can be hit. */
const MIN_HEAD_METRES = 0.6;
const MAX_HEAD_METRES = 2.1;
/** A tracked body bows by this many radians for each metre that it ducks, and never sits lower than this. */
const BOW_PER_METRE = 1.1;
const MIN_HIP_METRES = 0.3;
/** How far the shoulders turn, in radians, for each metre that one hand is ahead of the other. */
const TWIST_PER_METRE = 0.7;

const _rig = createRig();
const _facing = quat();
const _room = quat();
const _turn = quat();
const _offset = vec3();
const _pole = vec3();

const outward = (side: Side): number => (side === LEFT ? -1 : 1);

/** `from` plus an offset that is given along a rotation's own axes. */
const along = (out: Vec3, from: Vec3, rotation: Quat, by: Vec3): Vec3 => add(out, from, rotate(by, by, rotation));

export function solveBody(out: Pose, world: World, fighter: Fighter): void {
  // A downed fighter is animated, even if its player is tracked.
  const tracked = fighter.intent.vr && fighter.status !== 'down';
  const { build, size } = specOf(world, fighter);
  rigOf(_rig, world.content, fighter);
  const mainSide = mainSideOf(world, fighter);
  if (mainSide === LEFT) mirrorRig(_rig);
  if (fighter.animator.gait > 0) addGait(_rig, fighter, build, size);
  const { secondHand, stances } = offenceOf(world, fighter);
  if (fighter.animator.crouch > 0) keepLow(world.content.animations[stances.crouch].keys[0].rig, fighter);
  if (size !== 1) stretchRig(_rig, size);
  const guards = !tracked && fighter.guard.weight > 0;
  if (guards) turnToGuard(_rig, fighter);
  copy(out.feet, fighter.position).y += seatOf(fighter);
  out.yaw = fighter.yaw;
  fromAngles(_facing, fighter.yaw);

  if (tracked) {
    trackHands(out, world, fighter);
    trackTrunk(out, fighter, build);
  } else {
    keyTrunk(out, build);
  }
  for (const side of SIDES) {
    const arm = out.arms[side];
    along(
      arm.root,
      out.neck,
      out.chestRotation,
      set(_offset, outward(side) * build.shoulderHalfWidth, -build.shoulderDrop, 0),
    );
    if (!tracked) keyHand(out, build, side, fighter.grounded ? weaponOf(world, fighter, side).offence : null);
  }
  if (guards) placeGuard(out, world, fighter, build);
  const armMetres = build.upperArm + build.forearm + SHRUG_METRES * fighter.guard.weight;
  if (secondHand && !tracked) placeSecondHand(out, mainSide, secondHand, armMetres, _rig);
  for (const side of SIDES) solveLeg(out, build, side);
  for (const side of SIDES) bendArm(out, build, side, fighter.guard.weight);
  if (!tracked) tumble(out, _rig[Channel.body], _rig[Channel.body + 1], _rig[Channel.body + 2]);
  for (const side of SIDES) {
    const { steel } = fighter.hands[side];
    if (isDeflected(steel))
      deflectHand(out, build, side, steel, secondHand !== null && !tracked && _rig[Channel.letGo] === 0);
  }
}

/** An elbow is `tucked` in behind a guard, from 0 to 1. */
function bendArm(out: Pose, build: Build, side: Side, tucked = 0): void {
  rotate(_pole, set(_pole, outward(side) * 0.7 * (1 - tucked), -1, 0.45), _facing);
  bendLimb(out.arms[side], build.upperArm, build.forearm, _pole);
}

/** A keyed second hand goes with the haft. */
function deflectHand(out: Pose, build: Build, side: Side, steel: Steel, twoHanded: boolean): void {
  const weapon = placingOf(out, side);
  const second = out.arms[otherSide(side)].end;
  rotate(_offset, subtract(_offset, second, weapon.position), invert(_turn, weapon.rotation));
  deflect(weapon, steel);
  if (twoHanded) along(second, weapon.position, weapon.rotation, _offset);
  for (const each of SIDES) bendArm(out, build, each);
}

/** Whatever a crouching fighter does, its hips and chest stay at least as low as the crouch's own, and it never hops. */
function keepLow(crouch: Rig, { animator: { crouch: fraction } }: Fighter): void {
  const height = Channel.hips + 1;
  const bow = Channel.chest + 1;
  _rig[height] += Math.min(0, crouch[height] - _rig[height]) * fraction;
  _rig[bow] += Math.min(0, crouch[bow] - _rig[bow]) * fraction;
  const hop = Math.max(0, Math.min(_rig[Channel.leftFoot + 1], _rig[Channel.rightFoot + 1])) * fraction;
  _rig[Channel.leftFoot + 1] -= hop;
  _rig[Channel.rightFoot + 1] -= hop;
}

function keyTrunk(out: Pose, build: Build): void {
  const { hips, chest } = Channel;
  along(out.hips, out.feet, _facing, set(_offset, _rig[hips], build.hipHeight + _rig[hips + 1], _rig[hips + 2]));
  fromAngles(out.pelvisRotation, out.yaw + _rig[chest] * PELVIS_TWIST);
  fromAngles(out.chestRotation, out.yaw + _rig[chest], _rig[chest + 1], _rig[chest + 2]);
  fromAngles(out.headRotation, out.yaw, _rig[chest + 1] * HEAD_LEAN);
  along(out.neck, out.hips, out.chestRotation, set(_offset, 0, build.spine, 0));
  along(out.head, out.neck, out.headRotation, set(_offset, 0, build.neck, 0));
}

/** Raises a weapon's pitch by as much as keeps its head out of the floor. */
function keepOverFloor(pitch: number, { edge: { b, radius } }: Offence, fist: Vec3, feet: Vec3): number {
  const drop = clamp(fist.y - feet.y - radius - Math.abs(b.y), 0, -b.z);
  return pitch < 0 && drop < -b.z ? Math.max(pitch, -atan2(drop, Math.sqrt(b.z * b.z - drop * drop))) : pitch;
}

/** `overFloor` is the weapon in that hand, if there is a floor to keep it out of. */
function keyHand(out: Pose, build: Build, side: Side, overFloor: Offence | null): void {
  const hand = side === LEFT ? Channel.leftHand : Channel.rightHand;
  const aim = side === LEFT ? Channel.leftAim : Channel.rightAim;
  const arm = out.arms[side];
  const metres = Math.min(_rig[hand + 2], build.upperArm + build.forearm);
  addScaled(arm.end, arm.root, heading(_offset, out.yaw + _rig[hand], _rig[hand + 1]), metres);
  const pitch = overFloor ? keepOverFloor(_rig[aim + 1], overFloor, arm.end, out.feet) : _rig[aim + 1];
  fromAngles(out.held[side].rotation, out.yaw + _rig[aim], pitch, _rig[aim + 2]);
  setQuat(out.held[side].trail, 0, 0, 0, 1);
}

/** The hands are exactly the player's, even where the arms must stretch to reach them. */
function trackHands(out: Pose, world: World, fighter: Fighter): void {
  fromAngles(_room, fighter.intent.controls.yaw);
  for (const side of SIDES) {
    const grip = fighter.intent.tracking.grips[side];
    const { rotation, trail } = out.held[side];
    toArena(out.arms[side].end, fighter, grip.position);
    multiply(rotation, multiply(rotation, _room, grip.rotation), trailOf(trail, fighter.hands[side]));
    multiply(rotation, rotation, weaponOf(world, fighter, side).holds[side]);
    normalizeQuat(rotation, rotation);
  }
}

/** Hangs the trunk from the head, bowing it as the player ducks and leaning it back towards the feet. */
function trackTrunk(out: Pose, fighter: Fighter, build: Build): void {
  const { head } = fighter.intent.tracking;
  normalizeQuat(out.headRotation, multiply(out.headRotation, _room, head.rotation));
  along(out.head, toArena(out.head, fighter, head.position), out.headRotation, set(_offset, 0, 0, EYES_AHEAD_METRES));
  const height = clamp(out.head.y - out.feet.y, MIN_HEAD_METRES, MAX_HEAD_METRES);
  out.head.y = out.feet.y + height;

  const duck = Math.max(0, build.hipHeight + build.spine + build.neck - height);
  turn(_pole, subtract(_pole, out.arms[LEFT].end, out.arms[RIGHT].end), -out.yaw);
  const twist = clamp(_pole.z * TWIST_PER_METRE, -0.6, 0.6);
  turn(_pole, subtract(_pole, out.head, out.feet), -out.yaw - twist);
  const pitch = atan2(_pole.z, height) - duck * BOW_PER_METRE;
  fromAngles(out.chestRotation, out.yaw + twist, pitch, -atan2(_pole.x, height));
  fromAngles(out.pelvisRotation, out.yaw + twist * PELVIS_TWIST);
  along(out.neck, out.head, out.chestRotation, set(_offset, 0, -build.neck, 0));
  along(out.hips, out.neck, out.chestRotation, set(_offset, 0, -build.spine, 0));
  out.hips.y = Math.max(out.hips.y, out.feet.y + MIN_HIP_METRES);
}

function solveLeg(out: Pose, build: Build, side: Side): void {
  const foot = side === LEFT ? Channel.leftFoot : Channel.rightFoot;
  const leg = out.legs[side];
  along(leg.root, out.hips, out.pelvisRotation, set(_offset, outward(side) * build.hipHalfWidth, 0, 0));
  along(leg.end, out.feet, _facing, set(_offset, _rig[foot], _rig[foot + 1] + build.ankleHeight, _rig[foot + 2]));
  keepWithinReach(leg, build.thigh, build.shin);
  bendLimb(leg, build.thigh, build.shin, rotate(_pole, set(_pole, outward(side) * 0.25, 0.2, -1), out.pelvisRotation));
}
