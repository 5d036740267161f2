// A held weapon's own pose, kept as its deflection from the hand. A free weapon's is all zeros, and costs nothing on the wire.

import { invert, multiply, type Quat, quat, setQuat } from '../math/quat.ts';
import { DEGREE, sin } from '../math/trig.ts';
import { add, distance, dot, length, scale, set, subtract, type Vec3 } from '../math/vec3.ts';
import { MATERIALS } from '../specs.ts';
import { codec } from '../state/codec.ts';
import { bounded, choice, fixed, flag, integer, record, type ValueOf, vector } from '../state/shape.ts';
import { coarse } from '../state/sharing.ts';

export const steelCodec = codec(
  record({
    /** From the real hand to the fist, along the arena's axes. */
    offset: coarse(2, vector(fixed(512))),
    /** How it has turned in the fist: a quaternion in the weapon's own frame, less its w. */
    turn: coarse(1, vector(bounded(512, -1, 1))),
    /** It was forced too far or for too long, and is on its way back through whatever held it. */
    ghostly: flag(),
    /** How long it has been pressed against another weapon. */
    pressTicks: integer(),
    /** How far through this tick its blow met something, or 0; and for how much longer it stays there. */
    stopMoment: fixed(256),
    holdTicks: integer(),
    /** What it is stopped by; where, from the fist and along the arena's axes; and how fast it slides there. */
    touching: choice(['nothing', ...MATERIALS]),
    point: coarse(1, vector(fixed(64))),
    slideSpeed: coarse(1, fixed(4)),
  }),
);

export type Steel = ValueOf<typeof steelCodec>;

/** Where a weapon is: its fist, and its own frame. */
export interface Placing {
  readonly position: Vec3;
  readonly rotation: Quat;
}

/** A weapon that is held farther than this from the hand gives way. */
const MAX_PARTED_METRES = 0.4;
const MAX_TURN_RADIANS = 75 * DEGREE;

/** The fraction of its deflection that a ghostly weapon keeps from tick to tick. */
const RETURNING_FRACTION = 0.55;
const HOME_METRES = 0.015;

const _turn = quat();

export const isDeflected = ({ offset, turn }: Steel): boolean => dot(offset, offset) + dot(turn, turn) > 0;

export const isStrained = ({ offset, turn }: Steel): boolean =>
  length(offset) > MAX_PARTED_METRES || length(turn) > sin(MAX_TURN_RADIANS / 2);

const turnOf = (out: Quat, { turn }: Steel): Quat =>
  setQuat(out, turn.x, turn.y, turn.z, Math.sqrt(Math.max(0, 1 - dot(turn, turn))));

/** Takes a weapon from the hand to where it is. */
export function deflect({ position, rotation }: Placing, steel: Steel): void {
  add(position, position, steel.offset);
  multiply(rotation, rotation, turnOf(_turn, steel));
}

/** And back to the hand. */
export function undeflect({ position, rotation }: Placing, steel: Steel): void {
  subtract(position, position, steel.offset);
  multiply(rotation, rotation, invert(_turn, turnOf(_turn, steel)));
}

export function setDeflection(steel: Steel, hand: Placing, weapon: Placing): void {
  subtract(steel.offset, weapon.position, hand.position);
  const { x, y, z, w } = multiply(_turn, invert(_turn, hand.rotation), weapon.rotation);
  scale(steel.turn, set(steel.turn, x, y, z), w < 0 ? -1 : 1);
}

/** Starts a tick. A weapon that is against nothing goes back to the hand. */
export function relax(steel: Steel): void {
  if (steel.holdTicks > 0) {
    if (--steel.holdTicks > 0) return;
    // An edge that has bitten cuts on through.
    if (steel.touching === 'flesh') steel.touching = 'nothing';
  }
  const slides = steel.touching !== 'nothing';
  const isHome = length(steel.offset) < HOME_METRES && length(steel.turn) < HOME_METRES;
  const kept = steel.ghostly ? Number(!isHome) * RETURNING_FRACTION : Number(slides);
  scale(steel.offset, steel.offset, kept);
  scale(steel.turn, steel.turn, kept);
}

/** About the angle between two rotations, for those of under a right angle. */
export function angleBetween(p: Quat, q: Quat): number {
  const alike = p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w;
  return 2 * Math.sqrt(Math.max(0, 2 - 2 * Math.abs(alike)));
}

/** The farthest that any of a weapon moves between two places, up to this far from the fist. */
export const travelOf = (from: Placing, to: Placing, metres: number): number =>
  distance(from.position, to.position) + angleBetween(from.rotation, to.rotation) * metres;
