// Solid weapons. Each is stopped by the world as its wielder saw it and pushes nothing, so a client predicts its own.

import { hasBeenHitBy } from '../combat/attack.ts';
import { recoil } from '../combat/outcomes.ts';
import { createMotion, type Motion, ownMotion, seenMotion } from '../combat/sight.ts';
import { voidAttack } from '../combat/strokes.ts';
import { crowdIn, lastSeenPosition } from '../crowd.ts';
import { emit } from '../events.ts';
import { SIDES } from '../intent.ts';
import { boxAround, createBox } from '../math/box.ts';
import { gather } from '../math/grid.ts';
import { copyQuat, mixQuat, normalizeQuat, quat } from '../math/quat.ts';
import { DEGREE, wrapAngle } from '../math/trig.ts';
import { areWithin, copy, length, mix, set, subtract, vec3 } from '../math/vec3.ts';
import { isGround } from '../movement/collision.ts';
import { createPose, type Pose, placingOf } from '../pose/pose.ts';
import { repose } from '../pose/solve.ts';
import { MATERIALS, type Material, NONE } from '../specs.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import { moveOf, terrainOf, type World, weaponOf } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { findObstacles, type Neighbour, type Obstacles, type Wielding } from './obstacles.ts';
import { createPress, findDeepest, type Press, type Surroundings, slide, speedsAt } from './slide.ts';
import {
  isDeflected,
  isStrained,
  type Placing,
  type Steel,
  setDeflection,
  steelCodec,
  travelOf,
  undeflect,
} from './steel.ts';

/** Blades never stay locked. */
export const MAX_PRESS_TICKS = 30;
/** A weapon that cannot be pushed out to within this is wedged. */
const WEDGED_METRES = 0.015;
/** A weapon that is sliding makes for a place with this fraction of its deflection. */
const SLIDING_FRACTION = 0.75;
/** Most weapons that are stopped end up within this of their way. */
const MARGIN_METRES = 0.12;
/** A blow is found where the fat shapes meet. It goes this much farther, up to what is drawn, or into a body. */
const SINK_METRES = { solid: 0.06, flesh: 0.16 } as const;
/** A live blade that comes at the arena more slowly than this only grazes it. */
const STRIKING_SPEED = 1.5;
/** A body that moves or turns more than this in a tick has not swung its weapons there. */
const LEAP = { metres: 0.6, radians: 20 * DEGREE } as const;

/** From a fighter's feet, no weapon reaches farther. */
const ARMS_METRES = 2.8;
/** Keys keep a weapon over the floor that its wielder stands on. */
const FLOOR_METRES = 0.05;

const createPlacing = (): Placing => ({ position: vec3(), rotation: quat() });

const _own = createMotion();
const _seen: Motion[] = [];
const _pose = createPose();
const _area = createBox();
const _reach = createBox();
const _found: number[] = [];
const _hand = createPlacing();
const _from = createPlacing();
const _to = createPlacing();
const _weapon = createPlacing();
const _press = createPress();

function copyPlacing(out: Placing, { position, rotation }: Placing): Placing {
  copy(out.position, position);
  normalizeQuat(out.rotation, copyQuat(out.rotation, rotation));
  return out;
}

function mixPlacings(out: Placing, from: Placing, to: Placing, t: number): void {
  mix(out.position, from.position, to.position, t);
  mixQuat(out.rotation, from.rotation, to.rotation, t);
}

/**
 * Weapons move one at a time, so that two never enter the same space: real arms before keyed ones, which therefore give
 * way. The order goes by nothing that the order in memory could change.
 */
const compareTurns = (a: Fighter, b: Fighter): number =>
  Number(b.intent.vr) - Number(a.intent.vr) ||
  b.lagTicks - a.lagTicks ||
  a.position.x - b.position.x ||
  a.position.z - b.position.z;

const trackedIn = ({ fighters }: World): Fighter[] => fighters.filter((each) => each.intent.vr && isInArena(each));

export function stopAllWeapons(world: World): void {
  const tracked = trackedIn(world).sort(compareTurns);
  for (const fighter of tracked) stopWeapons(world, fighter, tracked);
  for (const fighter of world.fighters) if (!fighter.intent.vr) stopWeapons(world, fighter, tracked);
}

const isIdle = ({ steel }: Fighter['hands'][number]): boolean =>
  steel.touching === 'nothing' && !steel.ghostly && steel.stopMoment === 0;

function isNearWalls(world: World, { position }: Fighter): boolean {
  boxAround(_reach, position, ARMS_METRES);
  _reach.min.y = position.y + FLOOR_METRES;
  _reach.max.y = position.y + ARMS_METRES + 1;
  return gather(_found, terrainOf(world).grid, _reach) > 0;
}

/** Nobody steers a keyed weapon clear of another, so those stop each other only in a blow. */
export function stopWeapons(world: World, fighter: Fighter, tracked = trackedIn(world)): void {
  if (!isInArena(fighter) || fighter.intent.overdue) return;
  const { position, intent, hands } = fighter;
  const others = (intent.vr ? crowdIn(world, fighter, boxAround(_area, position, 2 * ARMS_METRES)) : tracked).filter(
    (other) => {
      const { present, feet } = lastSeenPosition(_pose, world, fighter, other.id);
      return other !== fighter && present && areWithin(position, feet, 2 * ARMS_METRES);
    },
  );
  if (!intent.vr && others.length === 0 && hands.every(isIdle) && !isNearWalls(world, fighter)) return;

  while (_seen.length < others.length) _seen.push(createMotion());
  const neighbours = others
    .map((other, at) => ({
      fighter: other,
      ...seenMotion(_seen[at], world, fighter, other),
      isUnmoved: fighter.lagTicks === 0 && compareTurns(fighter, other) < 0,
    }))
    .filter(({ to }) => to.present);
  ownMotion(_own, world, fighter);
  const stopped = intent.vr ? undefined : SIDES.find((side) => hands[side].steel.stopMoment > 0);
  if (stopped !== undefined) rewindMove(world, { fighter, side: stopped, ..._own });
  let moved = false;
  for (const side of SIDES) {
    const { steel } = hands[side];
    const wasAway = isDeflected(steel) || steel.ghostly;
    stopWeapon(world, { fighter, side, ..._own }, neighbours);
    steelCodec.round(steel);
    moved ||= wasAway || isDeflected(steel) || steel.ghostly;
  }
  if (moved) repose(world, fighter);
}

/** The moment at which a stopped blow comes to rest. */
function restingMoment({ fighter, side, from, to }: Wielding): number {
  const { stopMoment, touching, point } = fighter.hands[side].steel;
  const metres = travelOf(placingOf(from, side), placingOf(to, side), length(point));
  const sink = touching === 'flesh' ? SINK_METRES.flesh : SINK_METRES.solid;
  return sink < metres ? Math.min(1, stopMoment + sink / metres) : 1;
}

/** A keyed arm can be stopped whole. */
function rewindMove(world: World, wielding: Wielding): void {
  const { fighter, side, to } = wielding;
  const { activeTicks } = world.content.moves[to.held[side].move];
  fighter.animator.time -= (1 - restingMoment(wielding)) / activeTicks;
  fighter.hands[side].steel.stopMoment = 0;
  repose(world, fighter);
  ownMotion(_own, world, fighter);
}

const hasLeapt = (from: Pose, to: Pose): boolean =>
  !areWithin(from.feet, to.feet, LEAP.metres) || Math.abs(wrapAngle(to.yaw - from.yaw)) > LEAP.radians;

function stopWeapon(world: World, wielding: Wielding, neighbours: readonly Neighbour[]): void {
  const { fighter, side, from, to } = wielding;
  const { steel } = fighter.hands[side];
  if (to.held[side].solidity === 'none' && !steel.ghostly) {
    letGo(steel);
    return;
  }
  const weapon = weaponOf(world, fighter, side);
  const obstaclesWithin = (margin: number, bodies: boolean): Obstacles => {
    const { solids, capsules } = findObstacles(world, wielding, neighbours, margin);
    return { solids, capsules: capsules.filter(({ material }) => bodies || material !== 'flesh') };
  };
  undeflect(copyPlacing(_hand, copyPlacing(_to, placingOf(to, side))), steel);
  if (steel.ghostly) {
    const around = { weapon, hand: _hand, pieces: world.arena.pieces, obstacles: obstaclesWithin(0, false) };
    steel.ghostly = isDeflected(steel) || findDeepest(_press, _hand, around, 1);
    return;
  }

  const leapt = hasLeapt(from, to) || from.held[side].solidity === 'none';
  /** Takes the weapon from `_from` towards `_to`, looking farther afield if it ends up far from both. */
  const move = (bodies: boolean, margin = MARGIN_METRES): boolean => {
    const around = { weapon, hand: _hand, pieces: world.arena.pieces, obstacles: obstaclesWithin(margin, bodies) };
    const pushed = slideOn(steel, around, leapt);
    const metres = Math.min(
      travelOf(_from, _weapon, weapon.extentMetres),
      travelOf(placingOf(to, side), _weapon, weapon.extentMetres),
    );
    return metres > margin ? move(bodies, metres + MARGIN_METRES) : pushed;
  };
  copyPlacing(_from, leapt ? _to : placingOf(from, side));
  if (steel.holdTicks > 0) mixPlacings(_to, _from, _to, steel.stopMoment > 0 ? restingMoment(wielding) : 0);
  else mixPlacings(_to, _hand, _to, SLIDING_FRACTION);
  steel.stopMoment = 0;
  note(steel, move(steel.holdTicks === 0));
  // Flesh gives way before the weapon does.
  if (steel.touching === 'flesh' && givesWay(steel)) {
    letGo(steel);
    copyPlacing(_to, _hand);
    note(steel, move(false));
  }
  if (_press.material !== 'nothing' && _press.isArena) strikeArena(world, wielding, _press.material);
  if (givesWay(steel)) turnGhostly(wielding);
}

const givesWay = (steel: Steel): boolean =>
  isStrained(steel) || steel.pressTicks > MAX_PRESS_TICKS || _press.depth > WEDGED_METRES;

function release(steel: Steel): void {
  Object.assign(steel, { touching: 'nothing', pressTicks: 0, stopMoment: 0, holdTicks: 0, slideSpeed: 0 });
  set(steel.point, 0, 0, 0);
}

function letGo(steel: Steel): void {
  release(steel);
  set(steel.offset, 0, 0, 0);
  set(steel.turn, 0, 0, 0);
}

const isAgainstWeapon = ({ isArena, material }: Press): boolean => !isArena && material !== 'flesh';

/** Returns whether anything pushed it. */
function slideOn(steel: Steel, around: Surroundings, leapt: boolean): boolean {
  _press.material = 'nothing';
  if (slide(copyPlacing(_weapon, _from), _press, _to, around, Number(leapt))) return true;
  // What has slipped off goes all the way home.
  return steel.holdTicks === 0 && isDeflected(steel) && slide(_weapon, _press, _hand, around, 1);
}

/** Keeps where the weapon ended up, and what it is against. */
function note(steel: Steel, pushed: boolean): void {
  if (!pushed && steel.holdTicks === 0) {
    letGo(steel);
    return;
  }
  setDeflection(steel, _hand, _weapon);
  if (!pushed) return;
  steel.touching = _press.material;
  steel.pressTicks = isAgainstWeapon(_press) ? steel.pressTicks + 1 : 0;
  steel.slideSpeed = speedsAt(_press, _from, _to, _weapon)[1] * TICKS_PER_SECOND;
  subtract(steel.point, _press.point, _weapon.position);
}

/** A live blade that meets a wall ends its attack. The floor ends a real arm's follow-through at no cost. */
function strikeArena(world: World, { fighter, side, to }: Wielding, material: Material): void {
  const { state, attack, heavy } = to.held[side];
  const speed = speedsAt(_press, _from, _to, _weapon)[0] * TICKS_PER_SECOND;
  const isFloor = isGround(_press.normal);
  const goesOn = fighter.intent.vr ? fighter.hands[side].attack !== 0 : moveOf(world, fighter) !== null && !isFloor;
  if (state !== 'live' || speed < STRIKING_SPEED || !goesOn) return;
  if (fighter.intent.vr && isFloor) fighter.hands[side].attack = 0;
  // A combo that has landed is not broken by a wall behind its target.
  else if (!fighter.intent.vr && world.fighters.some((each) => hasBeenHitBy(each, attack))) return;
  else recoil(world, fighter, side, attack, heavy);
  const event = emit(world, 'rebound', fighter.id, NONE, _press.point);
  Object.assign(event, { hand: side, heavy, amount: speed, detail: MATERIALS.indexOf(material) });
}

/** A stroke that is forced through what stopped it is over. */
function turnGhostly({ fighter, side }: Wielding): void {
  const hand = fighter.hands[side];
  release(hand.steel);
  hand.steel.ghostly = true;
  voidAttack(hand);
}
