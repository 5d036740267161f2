// When two moving capsules first touch within a tick. A blade's tip can cover a metre in that time, so testing only
// where it ends up would let it pass clean through a body.
import { clamp, lerp } from './scalar.ts';
import { add, addScaled, distance, dot, length, mix, scale, subtract, type Vec3, vec3 } from './vec3.ts';

/** A capsule whose ends, `a` and `b`, are offsets from a pivot. */
export interface Placement {
  readonly pivot: Vec3;
  readonly a: Vec3;
  readonly b: Vec3;
}

/** The pivot moves in a straight line, and the ends swing round it. */
export interface MovingCapsule {
  readonly from: Placement;
  readonly to: Placement;
  radius: number;
}

const createPlacement = (): Placement => ({ pivot: vec3(), a: vec3(), b: vec3() });

export const createMovingCapsule = (): MovingCapsule => ({ from: createPlacement(), to: createPlacement(), radius: 0 });

/** What `firstTouch` returns for capsules that do not meet. It is later than any moment that they could. */
export const NEVER = 2;

const TOUCH_METRES = 0.004;
/** Stops a blade that all but reverses within a tick from being taken as infinitely fast. */
const MAX_ARC_FACTOR = 8;

const alongP = vec3();
const alongQ = vec3();
const between = vec3();

/** Finds the nearest points of two segments, and returns their distance. */
export function nearestPoints(outP: Vec3, outQ: Vec3, p0: Vec3, p1: Vec3, q0: Vec3, q1: Vec3): number {
  subtract(alongP, p1, p0);
  subtract(alongQ, q1, q0);
  subtract(between, p0, q0);
  const pp = dot(alongP, alongP);
  const qq = dot(alongQ, alongQ);
  const pq = dot(alongP, alongQ);
  const pb = dot(alongP, between);
  const qb = dot(alongQ, between);
  const skew = pp * qq - pq * pq;
  const guess = skew > 1e-12 ? clamp((pq * qb - pb * qq) / skew, 0, 1) : 0;
  const onQ = qq > 0 ? clamp((pq * guess + qb) / qq, 0, 1) : 0;
  const onP = pp > 0 ? clamp((pq * onQ - pb) / pp, 0, 1) : 0;
  return distance(addScaled(outP, p0, alongP, onP), addScaled(outQ, q0, alongQ, onQ));
}

function swing(out: Vec3, from: Vec3, to: Vec3, moment: number): Vec3 {
  const chord = length(mix(out, from, to, moment));
  return chord > 0 ? scale(out, out, lerp(length(from), length(to), moment) / chord) : out;
}

const pivot = vec3();

function endsAt(outA: Vec3, outB: Vec3, { from, to }: MovingCapsule, moment: number): void {
  mix(pivot, from.pivot, to.pivot, moment);
  add(outA, pivot, swing(outA, from.a, to.a, moment));
  add(outB, pivot, swing(outB, from.b, to.b, moment));
}

/** An upper bound on the speed of an end as `swing` moves it, in metres a tick. */
function swingSpeed(from: Vec3, to: Vec3): number {
  const chord = distance(from, to);
  if (chord === 0) return 0;
  const longest = Math.max(length(from), length(to));
  subtract(between, to, from);
  const closest = length(addScaled(between, from, between, clamp(-dot(from, between) / (chord * chord), 0, 1)));
  const stretch = Math.abs(length(to) - length(from));
  return chord * (closest * MAX_ARC_FACTOR > longest ? longest / closest : MAX_ARC_FACTOR) + stretch;
}

const speedOf = ({ from, to }: MovingCapsule): number =>
  distance(from.pivot, to.pivot) + Math.max(swingSpeed(from.a, to.a), swingSpeed(from.b, to.b));

const extentOf = ({ from, to }: MovingCapsule): number =>
  Math.sqrt(Math.max(dot(from.a, from.a), dot(from.b, from.b), dot(to.a, to.a), dot(to.b, to.b)));

/** Most pairs are nowhere near each other, and this settles those for a fraction of the cost. */
function areFarApart(p: MovingCapsule, q: MovingCapsule, reach: number): boolean {
  const spare = distance(p.to.pivot, q.to.pivot) - extentOf(p) - extentOf(q) - reach - TOUCH_METRES;
  return spare > 0 && spare > distance(p.from.pivot, p.to.pivot) + distance(q.from.pivot, q.to.pivot);
}

const p0 = vec3();
const p1 = vec3();
const q0 = vec3();
const q1 = vec3();
const nearP = vec3();
const nearQ = vec3();

/**
 * The moment of first touch, from 0 to 1, with the place in `point`. It advances by as much as the gap between the two
 * allows at their greatest possible speed, so it cannot step over a touch.
 */
export function firstTouch(point: Vec3, p: MovingCapsule, q: MovingCapsule): number {
  const reach = p.radius + q.radius;
  if (areFarApart(p, q, reach)) return NEVER;
  const speed = speedOf(p) + speedOf(q);
  for (let moment = 0; moment <= 1; ) {
    endsAt(p0, p1, p, moment);
    endsAt(q0, q1, q, moment);
    const gap = nearestPoints(nearP, nearQ, p0, p1, q0, q1) - reach;
    if (gap <= TOUCH_METRES) {
      mix(point, nearP, nearQ, p.radius / reach);
      return moment;
    }
    moment += gap / speed;
  }
  return NEVER;
}
