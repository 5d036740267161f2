// The inertia of a tracked weapon. The fist is always exactly the player's, and the weapon swivels in it: towards a
// second hand on its haft, and behind the swing by as much as its head is slow to follow.
import { otherSide, SIDES, type Side, type Tracker, type Tracking, trackingCodec } from '../intent.ts';
import { frontOf, invert, multiply, normalizeQuat, type Quat, quat, rotate, setQuat } from '../math/quat.ts';
import { cos, DEGREE, sin } from '../math/trig.ts';
import { addScaled, dot, length, mix, normalize, scale, subtract, type Vec3, vec3 } from '../math/vec3.ts';
import type { Capsule } from '../specs.ts';
import type { Fighter, Hand } from '../state/fighter.ts';
import { type World, weaponOf } from '../state/world.ts';

/** However hard it is swung, a weapon trails by no more than this, or it would seem to have left the hand. */
const MAX_TRAIL_RADIANS = 45 * DEGREE;
/** Two hands leave this much of the trail. */
const STEADIED_FRACTION = 0.3;

/** A hand this near the haft takes hold with no button, since people clench the grips as they swing. */
const TAKE_METRES = 0.14;
/** It lets go when it leaves the haft's length, or would bend the leading wrist by more than this. */
const LET_GO_RADIANS = 50 * DEGREE;
/** Fists nearer together than this give no line to aim by. */
const MIN_APART_METRES = 0.09;

const _front = vec3();
const _apart = vec3();
const _wanted = vec3();
const _pointing = vec3();
const _swivel = quat();

/** The rotation from the grip to the weapon. It has no twist, so only x and y are stored. */
export const trailOf = (out: Quat, { trail: { x, y } }: Hand): Quat =>
  setQuat(out, x, y, 0, Math.sqrt(Math.max(0, 1 - x * x - y * y)));

/** The least turn, in the grip's own frame, that points it along `direction`. */
function swivelTowards(out: Quat, grip: Tracker, direction: Vec3): Quat {
  rotate(_front, direction, invert(out, normalizeQuat(out, grip.rotation)));
  return normalizeQuat(out, setQuat(out, _front.y, -_front.x, 0, 1 - _front.z));
}

function isOnHaft({ grips }: Tracking, side: Side, haft: Capsule, already: boolean): boolean {
  const second = grips[otherSide(side)];
  const metres = length(subtract(_apart, second.position, grips[side].position));
  const ahead = dot(_apart, frontOf(_front, grips[side].rotation));
  const haftMetres = ahead > 0 ? -haft.b.z : haft.a.z;
  if (!second.tracked || metres < MIN_APART_METRES || metres > haftMetres + TAKE_METRES) return false;
  if (Math.abs(ahead) < metres * cos(LET_GO_RADIANS)) return false;
  return already || length(addScaled(_apart, _apart, _front, -ahead)) <= TAKE_METRES;
}

/** Where the player means the weapon to point: along the grip, or along the line through both fists. */
function aimOf(out: Vec3, { grips }: Tracking, side: Side, steadied: boolean): Vec3 {
  frontOf(out, grips[side].rotation);
  if (!steadied) return normalize(out, out);
  subtract(_apart, grips[otherSide(side)].position, grips[side].position);
  return normalize(out, scale(out, _apart, dot(_apart, out) < 0 ? -1 : 1));
}

/** The tracking as the judge should see it, with each grip along its aim. The weapon's trail is left out, so inertia never weakens a stroke. */
export function aimGrips(out: Tracking, tracking: Tracking, { hands }: Fighter): Tracking {
  trackingCodec.copy(out, tracking);
  for (const side of SIDES) {
    if (!hands[side].steadied) continue;
    const grip = out.grips[side];
    multiply(grip.rotation, grip.rotation, swivelTowards(_swivel, grip, aimOf(_wanted, tracking, side, true)));
  }
  return out;
}

/** Where the weapon points if the weapon's head had stayed where it was in the room, and then caught up a little with `wanted`. */
function drag(
  out: Vec3,
  wanted: Vec3,
  hand: Hand,
  last: Tracker,
  grip: Tracker,
  reachMetres: number,
  ticks: number,
): Vec3 {
  frontOf(out, multiply(_swivel, last.rotation, trailOf(_swivel, hand)));
  subtract(out, addScaled(out, last.position, out, reachMetres), grip.position);
  normalize(out, mix(out, normalize(out, out), wanted, 1 / (1 + ticks)));
  const alike = dot(out, wanted);
  if (alike >= cos(MAX_TRAIL_RADIANS)) return out;
  normalize(out, addScaled(out, out, wanted, -alike));
  return addScaled(out, scale(out, out, sin(MAX_TRAIL_RADIANS)), wanted, cos(MAX_TRAIL_RADIANS));
}

/** Call it before `now` replaces the tracking in the fighter's intent. */
export function applyWeaponInertia(world: World, fighter: Fighter, now: Tracking): void {
  const before = fighter.intent.tracking;
  for (const side of SIDES) {
    const { offence, reachMetres } = weaponOf(world, fighter, side);
    if (!offence) continue;
    const hand = fighter.hands[side];
    const last = before.grips[side];
    const grip = now.grips[side];
    const haft = offence.secondHand && grip.tracked ? offence.haft : null;
    hand.steadied = haft !== null && isOnHaft(now, side, haft, hand.steadied);

    const swung = before.head.tracked && last.tracked && grip.tracked;
    const ticks = swung ? offence.trailTicks * (hand.steadied ? STEADIED_FRACTION : 1) : 0;
    aimOf(_wanted, now, side, hand.steadied);
    swivelTowards(_swivel, grip, drag(_pointing, _wanted, hand, last, grip, reachMetres, ticks));
    const straight = ticks === 0 && !hand.steadied;
    hand.trail.x = straight ? 0 : _swivel.x;
    hand.trail.y = straight ? 0 : _swivel.y;
  }
}
