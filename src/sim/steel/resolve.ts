// One weapon on one tick: how far it gets, what it is left against, and when it rebounds or gives way.
import { hasLanded } from '../combat/attack.ts';
import { recoil } from '../combat/outcomes.ts';
import { voidAttack } from '../combat/strokes.ts';
import { emit } from '../events.ts';
import { copyQuat, mixQuat, normalizeQuat, quat } from '../math/quat.ts';
import { DEGREE, wrapAngle } from '../math/trig.ts';
import { areWithin, copy, length, mix, set, subtract, vec3 } from '../math/vec3.ts';
import { isGround } from '../movement/collision.ts';
import { type Pose, placingOf } from '../pose/pose.ts';
import { MATERIALS, type Material, NONE } from '../specs.ts';
import { moveOf, type World, weaponOf } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { findObstacles, type Neighbour, type Wielding } from './obstacles.ts';
import { createPress, findDeepest, type Press, type Surroundings, slide, speedsAt } from './slide.ts';
import { isDeflected, isStrained, type Placing, type Steel, setDeflection, travelOf, undeflect } from './steel.ts';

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

const createPlacing = (): Placing => ({ position: vec3(), rotation: quat() });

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

/** The moment at which a stopped blow comes to rest. */
export function restingMoment({ fighter, side, from, to }: Wielding): number {
  const { stopMoment, touching, point } = fighter.hands[side].steel;
  const metres = travelOf(placingOf(from, side), placingOf(to, side), length(point));
  const sink = touching === 'flesh' ? SINK_METRES.flesh : SINK_METRES.solid;
  return sink < metres ? Math.min(1, stopMoment + sink / metres) : 1;
}

const hasLeapt = (from: Pose, to: Pose): boolean =>
  !areWithin(from.feet, to.feet, LEAP.metres) || Math.abs(wrapAngle(to.yaw - from.yaw)) > LEAP.radians;

export function stopWeapon(world: World, wielding: Wielding, neighbours: readonly Neighbour[]): void {
  const { fighter, side, from, to } = wielding;
  const { steel } = fighter.hands[side];
  if (to.held[side].solidity === 'none' && !steel.ghostly) {
    letGo(steel);
    return;
  }
  const weapon = weaponOf(world, fighter, side);
  const surroundingsWithin = (margin: number, bodies: boolean): Surroundings => ({
    weapon,
    hand: _hand,
    pieces: world.arena.pieces,
    obstacles: findObstacles(world, wielding, neighbours, margin, bodies),
  });
  undeflect(copyPlacing(_hand, copyPlacing(_to, placingOf(to, side))), steel);
  if (steel.ghostly) {
    steel.ghostly = isDeflected(steel) || findDeepest(_press, _hand, surroundingsWithin(0, false), 1);
    return;
  }

  const leapt = hasLeapt(from, to) || from.held[side].solidity === 'none';
  /** Takes the weapon from `_from` towards `_to`, looking farther afield if it ends up far from both. */
  const move = (bodies: boolean, margin = MARGIN_METRES): boolean => {
    const pushed = slideOn(steel, surroundingsWithin(margin, bodies), leapt);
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
  else if (!fighter.intent.vr && hasLanded(world, attack)) return;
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
