// When two moving capsules first touch within a tick. A blade's tip can cover a metre in that time, so testing only
// where it ends up would let it pass clean through a body.

import { type Box, createBox, overlap } from './box.ts';
import { clamp, lerp } from './scalar.ts';
import { add, addScaled, distance, dot, length, mix, normalize, scale, subtract, type Vec3, vec3 } from './vec3.ts';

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

export const createMovingCapsule = (): MovingCapsule => ({
  from: createPlacement(),
  to: createPlacement(),
  radius: 0,
});

/** What `firstTouch` returns for capsules that do not meet. It is later than any moment that they could. */
export const NEVER = 2;

const TOUCH_METRES = 0.004;
/** Stops a blade that all but reverses within a tick from being taken as infinitely fast. */
const MAX_ARC_FACTOR = 8;

const _alongP = vec3();
const _alongQ = vec3();
const _apart = vec3();

/** Finds the nearest points of two segments, and returns their distance. */
export function nearestPoints(outP: Vec3, outQ: Vec3, p0: Vec3, p1: Vec3, q0: Vec3, q1: Vec3): number {
  subtract(_alongP, p1, p0);
  subtract(_alongQ, q1, q0);
  subtract(_apart, p0, q0);
  const pp = dot(_alongP, _alongP);
  const qq = dot(_alongQ, _alongQ);
  const pq = dot(_alongP, _alongQ);
  const pb = dot(_alongP, _apart);
  const qb = dot(_alongQ, _apart);
  const skew = pp * qq - pq * pq;
  const guess = skew > 1e-12 ? clamp((pq * qb - pb * qq) / skew, 0, 1) : 0;
  const onQ = qq > 0 ? clamp((pq * guess + qb) / qq, 0, 1) : 0;
  const onP = pp > 0 ? clamp((pq * onQ - pb) / pp, 0, 1) : 0;
  return distance(addScaled(outP, p0, _alongP, onP), addScaled(outQ, q0, _alongQ, onQ));
}

/** Blends direction and length separately, so that an end follows an arc. */
const swing = (out: Vec3, from: Vec3, to: Vec3, t: number): Vec3 =>
  scale(out, normalize(out, mix(out, from, to, t)), lerp(length(from), length(to), t));

const _pivot = vec3();

function endsAt(outA: Vec3, outB: Vec3, { from, to }: MovingCapsule, t: number): void {
  mix(_pivot, from.pivot, to.pivot, t);
  add(outA, _pivot, swing(outA, from.a, to.a, t));
  add(outB, _pivot, swing(outB, from.b, to.b, t));
}

/** An upper bound on the speed of an end as `swing` moves it, in metres a tick. */
function swingSpeed(from: Vec3, to: Vec3): number {
  const chord = length(subtract(_apart, to, from));
  if (chord === 0) return 0;
  const first = length(from);
  const last = length(to);
  const closest = length(addScaled(_apart, from, _apart, clamp(-dot(from, _apart) / (chord * chord), 0, 1)));
  return chord * Math.min(Math.max(first, last) / closest, MAX_ARC_FACTOR) + Math.abs(last - first);
}

const speedOf = ({ from, to }: MovingCapsule): number =>
  distance(from.pivot, to.pivot) + Math.max(swingSpeed(from.a, to.a), swingSpeed(from.b, to.b));

const _pBox = createBox();
const _qBox = createBox();

/** All that a capsule passes through. An end that swings strays from its chord by at most half of it. */
export function enclose({ min, max }: Box, { from, to, radius }: MovingCapsule): void {
  const margin = radius + TOUCH_METRES + Math.max(distance(from.a, to.a), distance(from.b, to.b)) / 2;
  min.x = Math.min(from.pivot.x + Math.min(from.a.x, from.b.x), to.pivot.x + Math.min(to.a.x, to.b.x)) - margin;
  min.y = Math.min(from.pivot.y + Math.min(from.a.y, from.b.y), to.pivot.y + Math.min(to.a.y, to.b.y)) - margin;
  min.z = Math.min(from.pivot.z + Math.min(from.a.z, from.b.z), to.pivot.z + Math.min(to.a.z, to.b.z)) - margin;
  max.x = Math.max(from.pivot.x + Math.max(from.a.x, from.b.x), to.pivot.x + Math.max(to.a.x, to.b.x)) + margin;
  max.y = Math.max(from.pivot.y + Math.max(from.a.y, from.b.y), to.pivot.y + Math.max(to.a.y, to.b.y)) + margin;
  max.z = Math.max(from.pivot.z + Math.max(from.a.z, from.b.z), to.pivot.z + Math.max(to.a.z, to.b.z)) + margin;
}

/** Most pairs are nowhere near each other, and this settles those for a fraction of the cost. */
function areApart(p: MovingCapsule, q: MovingCapsule): boolean {
  enclose(_pBox, p);
  enclose(_qBox, q);
  return !overlap(_pBox, _qBox);
}

const _p0 = vec3();
const _p1 = vec3();
const _q0 = vec3();
const _q1 = vec3();
const _nearP = vec3();
const _nearQ = vec3();

/**
 * The moment of first touch, from 0 to 1, with the place in `point`. By conservative advancement: each step is as long as
 * the gap allows at the capsules' greatest speed, so it cannot pass a touch.
 */
export function firstTouch(point: Vec3, p: MovingCapsule, q: MovingCapsule): number {
  if (areApart(p, q)) return NEVER;
  const reach = p.radius + q.radius;
  const speed = speedOf(p) + speedOf(q);
  for (let t = 0; t <= 1; ) {
    endsAt(_p0, _p1, p, t);
    endsAt(_q0, _q1, q, t);
    const gap = nearestPoints(_nearP, _nearQ, _p0, _p1, _q0, _q1) - reach;
    if (gap <= TOUCH_METRES) {
      mix(point, _nearP, _nearQ, p.radius / reach);
      return t;
    }
    t += gap / speed;
  }
  return NEVER;
}
