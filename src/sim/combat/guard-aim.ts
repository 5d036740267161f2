// A guard by button moves to meet the blow that it sees, at a human arm's speed, over a shell round the body.

import { crowdIn, lastSeenPosition, lastSeenTickOf } from '../crowd.ts';
import { SIDES } from '../intent.ts';
import { boxAround, createBox } from '../math/box.ts';
import { approach, clamp, hypot } from '../math/scalar.ts';
import { type MovingCapsule, nearestPoints } from '../math/sweep.ts';
import { acos, atan2, DEGREE, yawOf } from '../math/trig.ts';
import {
  add,
  addScaled,
  copy,
  distance,
  heading,
  mix,
  normalize,
  scale,
  set,
  subtract,
  turn,
  type Vec3,
  vec3,
} from '../math/vec3.ts';
import { createCapsule, heldCapsule } from '../pose/capsules.ts';
import { poseReader } from '../pose/history.ts';
import { createPose, type Held, type Pose } from '../pose/pose.ts';
import { repose } from '../pose/solve.ts';
import type { WeaponSpec } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { mainSideOf, type World, weaponOf } from '../state/world.ts';
import { solidRadiusOf } from '../steel/obstacles.ts';
import { MAX_LAG_TICKS, TICK_SECONDS } from '../time.ts';
import { guardSideOf } from './guard.ts';

export const GUARD_SPEED = 3;
/** A parry is a beat, made at the speed of a cut. Any slower, it would be over before it got to a chop. */
const PARRY_SPEED = 6;
/** It sees where a weapon was this long ago, which is what lets a feint work. */
const REACTION_TICKS = 7;
const WEIGHT_PER_TICK = 0.25;

/** The shell is a capsule round the body, whose axis lies between these heights. The steel goes no lower than that. */
const SHELL_METRES = 0.45;
/** A blade is held farther out than a shield, since it hides no arm. */
const BLADE_OUT_METRES = 0.12;
const AXIS = { standing: [0.88, 1.45], crouching: [0.35, 0.7] } as const;
const REST_BELOW_TOP_METRES = 0.15;
const ARMS_LENGTH_METRES = 0.75;
const MAX_BEARING = 70 * DEGREE;
/** A weapon that is held out to one side will come in from farther round. */
const ANTICIPATION = 1.6;
/** The part of a weapon that a guard goes to meet is this far beyond its reach from its wielder, who will come this near to that. */
const CUT_BEYOND_WEAPON_METRES = 0.15;
const CLOSING_METRES = 0.3;
const WATCHED_METRES = 3.5;

/** A weapon draws the eye as if it were this much nearer. */
const URGENCY_METRES: Record<Held['state'], number> = { ghost: -9, spent: 0, rest: 0, windUp: 3, incoming: 4, live: 5 };
/** What is in the off hand seems this much farther, and more again if it points straight down. */
const OFF_HAND_METRES = 0.6;
const DANGLING_METRES = 3.2;

const readArms = poseReader('present', 'feet', 'arms', 'held');
const _pose = createPose();
const _latest = createPose();
const _walked = vec3();
const _area = createBox();
const _edge = createCapsule();
const _bottom = vec3();
const _top = vec3();
const _onBlade = vec3();
const _onAxis = vec3();
const _way = vec3();
const _wanted = vec3();

const axisOf = ({ motor }: Fighter): readonly [number, number] => AXIS[motor.crouched ? 'crouching' : 'standing'];

/** Where a keyed blow is met at the latest. */
export function sweepShell(out: MovingCapsule, from: Pose, to: Pose): MovingCapsule {
  const [bottom, top] = AXIS[to.guard === 'crouching' ? 'crouching' : 'standing'];
  for (const [placement, { feet }] of [
    [out.from, from],
    [out.to, to],
  ] as const) {
    copy(placement.pivot, feet);
    set(placement.a, 0, bottom, 0);
    set(placement.b, 0, top, 0);
  }
  out.radius = SHELL_METRES;
  return out;
}

const restOf = (out: Vec3, fighter: Fighter): Vec3 =>
  set(out, 0, axisOf(fighter)[1] - REST_BELOW_TOP_METRES, -SHELL_METRES);

/** How much farther off a weapon seems than it is. A second dagger that only dangles counts as held back too, and must not draw the eye. */
function disregardOf(state: Held['state'], isOffHand: boolean, hilt: Vec3, tip: Vec3): number {
  const dangling = state === 'windUp' ? Math.max(0, hilt.y - tip.y) / (distance(hilt, tip) || 1) : 0;
  return (isOffHand ? OFF_HAND_METRES + dangling * DANGLING_METRES : 0) - URGENCY_METRES[state];
}

/** How far round the shell a cut can come from someone at this distance. A guard beyond that would be passed in front. */
function widestBearingOf({ reachMetres }: WeaponSpec, apartMetres: number, shellMetres: number): number {
  const cut = reachMetres + CUT_BEYOND_WEAPON_METRES;
  const apart = clamp(apartMetres, shellMetres, cut + CLOSING_METRES);
  const cosine = (apart * apart + shellMetres * shellMetres - cut * cut) / (2 * apart * shellMetres);
  return Math.min(MAX_BEARING, acos(clamp(cosine, -1, 1)));
}

/** The place on the shell that faces the most urgent weapon in front. */
function findThreat(out: Vec3, world: World, fighter: Fighter): Vec3 {
  const { position, yaw } = fighter;
  const [bottom, top] = axisOf(fighter);
  copy(_bottom, position).y += bottom;
  copy(_top, position).y += top;
  restOf(out, fighter);
  const seenTick = Math.max(lastSeenTickOf(world, fighter) - REACTION_TICKS, world.tick - MAX_LAG_TICKS);
  const shellMetres =
    SHELL_METRES + (weaponOf(world, fighter, guardSideOf(world, fighter)).offence ? BLADE_OUT_METRES : 0);
  let nearest = WATCHED_METRES;
  for (const other of crowdIn(world, fighter, boxAround(_area, position, WATCHED_METRES))) {
    if (other.team === fighter.team || !readArms(_pose, world.poses, other.id, seenTick).present) continue;
    // The eye follows a body as it walks, and is slow only to see what the arms do.
    const { present, feet } = lastSeenPosition(_latest, world, fighter, other.id);
    if (!present) continue;
    subtract(_walked, feet, _pose.feet);
    for (const side of SIDES) {
      const { state, line } = _pose.held[side];
      const weapon = weaponOf(world, other, side);
      const attacks = URGENCY_METRES[state] > 0;
      if (!attacks && !(weapon.offence && other.intent.vr)) continue;
      const { a, b } = heldCapsule(_edge, _pose, side, weapon.offence?.edge ?? weapon.butt);
      const metres = nearestPoints(_onBlade, _onAxis, add(a, a, _walked), add(b, b, _walked), _bottom, _top);
      // A point that is already past the guard tells nothing of the way that it came, so it is followed back to the shell.
      const isPointed = line === 'centre' && other.intent.vr;
      if (isPointed) mix(_onBlade, _onBlade, a, clamp((shellMetres - metres) / (distance(a, _onBlade) || 1), 0, 1));
      turn(_way, subtract(_way, _onBlade, _onAxis), -yaw);
      const seemingMetres = metres + disregardOf(state, side !== mainSideOf(world, other), a, b);
      if (metres > WATCHED_METRES || seemingMetres >= nearest || _way.z > SHELL_METRES) continue;
      nearest = seemingMetres;
      const isLive = state === 'live';
      const widest = isLive ? MAX_BEARING : widestBearingOf(weapon, distance(position, feet), shellMetres);
      const bearing = clamp(yawOf(_way.x, _way.z) * (isLive || isPointed ? 1 : ANTICIPATION), -widest, widest);
      const rise = fighter.motor.crouched ? 0 : atan2(Math.max(0, _way.y), hypot(_way.x, _way.z));
      scale(out, heading(out, bearing, rise), shellMetres).y += _onAxis.y - position.y;
    }
  }
  return out;
}

export function aimGuard(world: World, fighter: Fighter): void {
  const { guard } = fighter;
  const raised = fighter.status === 'guard';
  if (raised && guard.weight === 0) restOf(guard.point, fighter);
  guard.weight = approach(guard.weight, Number(raised), WEIGHT_PER_TICK);
  if (!raised) return;
  const speed = fighter.action.parryTicks > 0 ? PARRY_SPEED : GUARD_SPEED;
  const metres = distance(guard.point, findThreat(_wanted, world, fighter));
  if (metres > 0) mix(guard.point, guard.point, _wanted, Math.min(1, (speed * TICK_SECONDS) / metres));
}

/** Takes the guard the last of the way to a keyed blow. `point` is brought within reach, if the fighter has since moved. */
export function drawGuard(world: World, fighter: Fighter, point: Vec3): void {
  const { guard, position, yaw } = fighter;
  const [bottom, top] = axisOf(fighter);
  const [part] = weaponOf(world, fighter, guardSideOf(world, fighter)).guards;
  const behind = part ? solidRadiusOf(part) : 0;
  set(_onAxis, position.x, position.y + clamp(point.y - position.y, bottom, top), position.z);
  const metres = Math.min(distance(point, _onAxis), ARMS_LENGTH_METRES);
  normalize(_way, subtract(_way, point, _onAxis));
  addScaled(point, _onAxis, _way, metres);
  turn(guard.point, subtract(_wanted, addScaled(_wanted, point, _way, -behind), position), -yaw);
  guard.weight = 1;
  repose(world, fighter);
}
