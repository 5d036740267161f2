// The swing judge grades one hand's motion a tick at a time, from past poses alone. It works in the play space, so
// that stick movement, turning, dashes and launches add nothing to a stroke.
import type { Side, Tracker, Tracking } from '../intent.ts';
import { frontOf, rotate } from '../math/quat.ts';
import { acos, DEGREE } from '../math/trig.ts';
import {
  add,
  addScaled,
  copy,
  cross,
  distance,
  dot,
  heading,
  length,
  normalize,
  scale,
  subtract,
  type Vec3,
  vec3,
} from '../math/vec3.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { Stroke } from './stroke.ts';

/** What a stroke must reach for each grade. Travel is for an average arm, and scales with the player's reach. */
export const GATES = {
  live: { travelMetres: 0.2, speed: 1.4 },
  /** A compact cut goes live on a quick turn of the blade. The travel is the wrist's, so a flick alone has none. */
  compact: { travelMetres: 0.05, speed: 1, arcRadians: 30 * DEGREE, radiansPerSecond: 200 * DEGREE },
  heavy: { travelMetres: 0.45, speed: 2.2, arcRadians: 80 * DEGREE },
} as const;

/** No stroke outlasts 0.8 s, so windmilling is no endless attack. */
const MAX_STROKE_TICKS = 48;

/** A stroke outlives a gap in the tracking of this length, as when the other hand hides its controller for a moment. */
const BRIDGED_GAP_TICKS = 8;
/** A hand that has been out of sight for this long is lost, and its wind-up with it. */
export const LOST_TICKS = 180;

/** A hand that is found in mid-swing is taken to have been swinging for up to this long, if it has moved that far. */
const UNSEEN_SWING_SECONDS = 0.1;
/** One that is found farther off than this has not swung there: the tracking had it wrong. */
const UNSEEN_SWING_METRES = 0.9;
/** It must be going within 60° of the way that it went unseen. */
const UNSEEN_SWING_ALIGNMENT = 0.5;

const START_SPEED = 0.9;
/** A stroke that has slowed to this fraction of its peak is over, however fast that still is. */
const SPENT_FRACTION = 0.2;
/** A stroke is over once the grip has come this far back towards where it began. */
const TURN_BACK_METRES = 0.03;

/** Real grips reach 13 m/s. Anything well beyond that is a tracking glitch. */
export const IMPOSSIBLE_SPEED = 18;
/** A jump in the tracking can be smeared over two ticks by resampling, but not over three. */
export const SUSTAINED_TICKS = 3;

/** A thrust keeps the blade within about 40° of the grip's path, and turns it little. */
const THRUST_ALIGNMENT = 0.76;
const THRUST_MAX_ARC = 50 * DEGREE;
/** Or it follows the forearm to within 15°. With a straight wrist, a controller's grip points 45° above that. */
const FOREARM_ALIGNMENT = 0.966;
const FOREARM = heading(vec3(), 0, -45 * DEGREE);
/** A hand that goes down more steeply than 50° is being lowered. */
const THRUST_MAX_DROP = 0.77;

/** A real chop slants across the body, so a diagonal is a chop until it is flatter than about 39°. */
const SLANT_ALLOWANCE = 1.25;

const WRIST_BEHIND_GRIP_METRES = 0.08;
const TIP_METRES = 0.9;
export const MID_BLADE_METRES = 0.45;
export const SHOULDERS_BELOW_EYES = 0.25;

const _velocity = vec3();
const _relative = vec3();
const _blade = vec3();
const _forearm = vec3();
const _lever = vec3();
const _tip = vec3();
const _swept = vec3();

export const canHurt = ({ grade }: Pick<Stroke, 'grade'>): boolean => grade === 'live' || grade === 'heavy';

export function judgeStroke(stroke: Stroke, before: Tracking, now: Tracking, side: Side): void {
  const last = before.grips[side];
  const grip = now.grips[side];
  scale(_velocity, subtract(_velocity, grip.position, last.position), TICKS_PER_SECOND);
  const isFoundAgain = stroke.gapTicks > 0 && stroke.grade === 'still';
  stroke.gapTicks = last.tracked && grip.tracked ? 0 : Math.min(LOST_TICKS, stroke.gapTicks + 1);
  if (!before.head.tracked || !now.head.tracked) {
    stroke.grade = 'still';
    markOrigin(stroke, now.head, grip);
    return;
  }
  if (stroke.gapTicks > 0) {
    waitOutGap(stroke, before.head, last, grip);
    // A weapon can hit on the tick that it is back, so the turn that it has made meanwhile must count already.
    if (grip.tracked && canHurt(stroke)) {
      measureArc(stroke, now.head, grip);
      grade(stroke, grip, now.reach);
    }
    return;
  }

  // A hand that is only carried by the body is not swinging, nor is one that only the head moves away from.
  subtract(_relative, now.head.position, before.head.position);
  addScaled(_relative, _velocity, _relative, -TICKS_PER_SECOND);
  const speed = Math.min(length(_velocity), length(_relative));

  if (stroke.grade !== 'still' && isOver(stroke, speed, travelOf(stroke, now.head, grip))) stroke.grade = 'still';
  if (stroke.grade === 'still') {
    if (speed < START_SPEED) return;
    const unseenMetres = isFoundAgain ? unseenTravelOf(stroke, last, speed) : 0;
    if (unseenMetres === 0) markOrigin(stroke, before.head, last);
    else moveOrigin(stroke, before.head, last, unseenMetres);
    begin(stroke);
  }
  measureSpeed(stroke, speed);
  // What a blow covers after it has lost its speed does not make it a heavy.
  if (!canHurt(stroke) || stroke.fastTicks >= SUSTAINED_TICKS) {
    stroke.travelMetres = Math.max(stroke.travelMetres, travelOf(stroke, now.head, grip));
    measureArc(stroke, now.head, grip);
  }
  measureDirection(stroke, now.head, last, grip);
  grade(stroke, grip, now.reach);
}

/** A stroke goes on through a short gap. Otherwise its origin keeps where the hand was lost. */
function waitOutGap(stroke: Stroke, head: Tracker, last: Tracker, grip: Tracker): void {
  if (stroke.grade !== 'still' && stroke.gapTicks <= BRIDGED_GAP_TICKS) {
    coast(stroke, last, grip);
  } else if (stroke.grade !== 'still' || stroke.gapTicks === 1) {
    stroke.grade = 'still';
    markOrigin(stroke, head, last);
  }
}

/**
 * A chop from behind the head is well under way when the cameras find it. What it is granted follows from its real
 * speed, so a leap that no swing follows counts for nothing.
 */
function unseenTravelOf({ gripFrom }: Stroke, last: Tracker, speed: number): number {
  const metres = length(subtract(_relative, last.position, gripFrom));
  const isSameSwing =
    metres < UNSEEN_SWING_METRES && dot(_relative, _velocity) > UNSEEN_SWING_ALIGNMENT * metres * length(_velocity);
  return isSameSwing && speed >= GATES.heavy.speed ? Math.min(metres, speed * UNSEEN_SWING_SECONDS) : 0;
}

/** Discards what the grip seems to have done on this tick, and takes it to have gone on as it was going. */
function coast(stroke: Stroke, last: Tracker, grip: Tracker): void {
  const metres = Math.min(length(stroke.velocity), stroke.peakSpeed) / TICKS_PER_SECOND;
  add(stroke.gripFrom, stroke.gripFrom, subtract(_relative, grip.position, last.position));
  addScaled(stroke.gripFrom, stroke.gripFrom, normalize(_relative, stroke.velocity), -metres);
  stroke.ticks++;
}

/** The straight line from where the stroke began: in the room or relative to the head, whichever is less. */
function travelOf(stroke: Stroke, head: Tracker, grip: Tracker): number {
  subtract(_relative, head.position, stroke.headFrom);
  subtract(_relative, grip.position, _relative);
  return Math.min(distance(grip.position, stroke.gripFrom), distance(_relative, stroke.gripFrom));
}

function isOver(stroke: Stroke, speed: number, travelMetres: number): boolean {
  const slowed = speed < Math.max(START_SPEED, stroke.peakSpeed * SPENT_FRACTION);
  const reversed = dot(_velocity, stroke.velocity) < 0 || travelMetres < stroke.travelMetres - TURN_BACK_METRES;
  return slowed || reversed || stroke.ticks >= MAX_STROKE_TICKS;
}

function begin(stroke: Stroke): void {
  stroke.grade = 'moving';
  stroke.ticks = 0;
  stroke.fastTicks = 0;
  stroke.travelMetres = 0;
  stroke.arcRadians = 0;
  stroke.peakSpeed = 0;
  stroke.sweptAcross = 0;
  stroke.sweptUpright = 0;
}

function markOrigin(stroke: Stroke, head: Tracker, grip: Tracker): void {
  copy(stroke.gripFrom, grip.position);
  copy(stroke.headFrom, head.position);
  frontOf(stroke.bladeFrom, grip.rotation);
  leverOf(stroke.leverFrom, head, grip);
}

/** Puts the origin `metres` back along the grip's course. The blade has really turned from where it last pointed. */
function moveOrigin(stroke: Stroke, head: Tracker, grip: Tracker, metres: number): void {
  addScaled(stroke.gripFrom, grip.position, normalize(_relative, _velocity), -metres);
  copy(stroke.headFrom, head.position);
}

function measureSpeed(stroke: Stroke, speed: number): void {
  // A speed counts once it has held for two ticks, so that a single bad pose sets no record.
  if (stroke.ticks > 0) stroke.peakSpeed = Math.max(stroke.peakSpeed, Math.min(speed, length(stroke.velocity)));
  stroke.ticks++;
  stroke.fastTicks = speed >= GATES.live.speed ? stroke.fastTicks + 1 : 0;
  copy(stroke.velocity, _velocity);
}

/**
 * A blade makes its arc by turning, or by being carried round the shoulders: held across the arm, it can sweep a half
 * circle and hardly turn at all.
 */
function measureArc(stroke: Stroke, head: Tracker, grip: Tracker): void {
  const turned = dot(frontOf(_blade, grip.rotation), stroke.bladeFrom);
  const carried = dot(leverOf(_lever, head, grip), stroke.leverFrom);
  stroke.arcRadians = Math.max(stroke.arcRadians, acos(Math.min(turned, carried)));
}

/** The fast middle of a cut shows its direction. Its start and its end often curl, so they count for little. */
function measureDirection(stroke: Stroke, head: Tracker, last: Tracker, grip: Tracker): void {
  subtract(_swept, alongBlade(_tip, grip, TIP_METRES), alongBlade(_swept, last, TIP_METRES));
  const weight = dot(_swept, _swept) * TICKS_PER_SECOND;
  subtract(_tip, _tip, head.position).y = 0;
  stroke.sweptAcross += weight * Math.abs(cross(_lever, normalize(_tip, _tip), _swept).y);
  stroke.sweptUpright += weight * Math.abs(_swept.y);
}

export const alongBlade = (out: Vec3, { position, rotation }: Tracker, metres: number): Vec3 =>
  addScaled(out, position, frontOf(out, rotation), metres);

/** The direction from between the shoulders to the middle of the blade. */
function leverOf(out: Vec3, head: Tracker, grip: Tracker): Vec3 {
  alongBlade(out, grip, MID_BLADE_METRES);
  subtract(out, out, head.position);
  out.y += SHOULDERS_BELOW_EYES;
  return normalize(out, out);
}

function grade(stroke: Stroke, grip: Tracker, reach: number): void {
  // A stroke turns heavy before its direction is clear, so only whether it is a thrust is settled then.
  const thrusting = stroke.grade === 'heavy' ? stroke.arc === 'thrust' : isThrust(stroke, grip);
  if (thrusting) stroke.arc = 'thrust';
  else stroke.arc = stroke.sweptAcross > stroke.sweptUpright * SLANT_ALLOWANCE ? 'horizontal' : 'vertical';
  if (stroke.grade === 'heavy') return;

  const isLong = stroke.fastTicks >= SUSTAINED_TICKS && stroke.travelMetres >= GATES.live.travelMetres * reach;
  if (isLong || isCompactCut(stroke, grip, reach)) stroke.grade = 'live';
  const { travelMetres, speed, arcRadians } = GATES.heavy;
  const full = stroke.travelMetres >= travelMetres * reach && stroke.peakSpeed >= speed;
  if (stroke.grade === 'live' && full && (thrusting || stroke.arcRadians >= arcRadians)) stroke.grade = 'heavy';
}

function isCompactCut(stroke: Stroke, grip: Tracker, reach: number): boolean {
  const { travelMetres, speed, arcRadians, radiansPerSecond } = GATES.compact;
  const leastArc = Math.max(arcRadians, (radiansPerSecond * stroke.ticks) / TICKS_PER_SECOND);
  if (stroke.ticks < SUSTAINED_TICKS || stroke.peakSpeed < speed || stroke.arcRadians < leastArc) return false;
  subtract(_blade, frontOf(_blade, grip.rotation), stroke.bladeFrom);
  addScaled(_relative, subtract(_relative, grip.position, stroke.gripFrom), _blade, -WRIST_BEHIND_GRIP_METRES);
  return Math.min(stroke.travelMetres, length(_relative)) >= travelMetres * reach;
}

function isThrust(stroke: Stroke, grip: Tracker): boolean {
  subtract(_relative, grip.position, stroke.gripFrom);
  const metres = length(_relative);
  if (_relative.y < -THRUST_MAX_DROP * metres) return false;
  const isInLine =
    dot(_relative, frontOf(_blade, grip.rotation)) >= THRUST_ALIGNMENT * metres ||
    dot(_relative, rotate(_forearm, FOREARM, grip.rotation)) >= FOREARM_ALIGNMENT * metres;
  // The blade's own turn is what counts: a long thrust from behind the hip also carries it far round the shoulders.
  return isInLine && acos(dot(_blade, stroke.bladeFrom)) <= THRUST_MAX_ARC;
}
