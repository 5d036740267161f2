// When two moving capsules first touch within a tick. A blade's tip can cover a metre in that time, so testing only
// where it ends up would let it pass clean through a body.

import { type Box, createBox, overlap } from './box.ts';
import { laidOutApart } from './layout.ts';
import { clamp, hypot, lerp } from './scalar.ts';
import { add, addScaled, distance, dot, mix, normalize, set, subtract, type Vec3, vec3 } from './vec3.ts';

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

export const createMovingCapsule = laidOutApart<MovingCapsule>(() => ({
  from: createPlacement(),
  to: createPlacement(),
  radius: 0,
}));

/** What `firstTouch` returns for capsules that do not meet. It is later than any moment that they could. */
export const NEVER = 2;

const TOUCH_METRES = 0.004;
/** Stops a blade that all but reverses within a tick from being taken as infinitely fast. */
const MAX_ARC_FACTOR = 8;

const alongP = vec3();
const alongQ = vec3();
const apart = vec3();

function findNearest(outP: Vec3, outQ: Vec3, p0: Vec3, p1: Vec3, q0: Vec3, q1: Vec3): void {
  subtract(alongP, p1, p0);
  subtract(alongQ, q1, q0);
  subtract(apart, p0, q0);
  const pp = dot(alongP, alongP);
  const qq = dot(alongQ, alongQ);
  const pq = dot(alongP, alongQ);
  const pb = dot(alongP, apart);
  const qb = dot(alongQ, apart);
  const skew = pp * qq - pq * pq;
  const guess = skew > 1e-12 ? clamp((pq * qb - pb * qq) / skew, 0, 1) : 0;
  const onQ = qq > 0 ? clamp((pq * guess + qb) / qq, 0, 1) : 0;
  const onP = pp > 0 ? clamp((pq * onQ - pb) / pp, 0, 1) : 0;
  addScaled(outP, p0, alongP, onP);
  addScaled(outQ, q0, alongQ, onQ);
}

/** Finds the nearest points of two segments, and returns their distance. */
export function nearestPoints(outP: Vec3, outQ: Vec3, p0: Vec3, p1: Vec3, q0: Vec3, q1: Vec3): number {
  findNearest(outP, outQ, p0, p1, q0, q1);
  return distance(outP, outQ);
}

/** How far through the tick the search has come. */
const now = { moment: 0.5 };

function between(out: Vec3, from: Vec3, to: Vec3): Vec3 {
  return set(out, lerp(from.x, to.x, now.moment), lerp(from.y, to.y, now.moment), lerp(from.z, to.z, now.moment));
}

function swing(out: Vec3, from: Vec3, to: Vec3): Vec3 {
  const first = Math.sqrt(from.x * from.x + from.y * from.y + from.z * from.z);
  const last = Math.sqrt(to.x * to.x + to.y * to.y + to.z * to.z);
  const metres = lerp(first, last, now.moment);
  const { x, y, z } = normalize(out, between(out, from, to));
  return set(out, x * metres, y * metres, z * metres);
}

const pivot = vec3();

function placeEnds(outA: Vec3, outB: Vec3, { from, to }: MovingCapsule): void {
  between(pivot, from.pivot, to.pivot);
  add(outA, pivot, swing(outA, from.a, to.a));
  add(outB, pivot, swing(outB, from.b, to.b));
}

/** An upper bound on the speed of an end as `swing` moves it, in metres a tick. */
function swingSpeed(from: Vec3, to: Vec3): number {
  const { x, y, z } = subtract(apart, to, from);
  const chord = Math.sqrt(x * x + y * y + z * z);
  if (chord === 0) return 0;
  const first = Math.sqrt(from.x * from.x + from.y * from.y + from.z * from.z);
  const last = Math.sqrt(to.x * to.x + to.y * to.y + to.z * to.z);
  const share = clamp(-(from.x * x + from.y * y + from.z * z) / (chord * chord), 0, 1);
  const closest = hypot(hypot(from.x + x * share, from.y + y * share), from.z + z * share);
  return chord * Math.min(Math.max(first, last) / closest, MAX_ARC_FACTOR) + Math.abs(last - first);
}

const speedOf = ({ from, to }: MovingCapsule): number =>
  distance(from.pivot, to.pivot) + Math.max(swingSpeed(from.a, to.a), swingSpeed(from.b, to.b));

const pBox = createBox();
const qBox = createBox();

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
  enclose(pBox, p);
  enclose(qBox, q);
  return !overlap(pBox, qBox);
}

const p0 = vec3();
const p1 = vec3();
const q0 = vec3();
const q1 = vec3();
const nearP = vec3();
const nearQ = vec3();

/** It advances by as much as the gap between the two allows at their greatest speed, so it cannot step over a touch. */
function advanceToTouch(point: Vec3, p: MovingCapsule, q: MovingCapsule): number {
  const reach = p.radius + q.radius;
  const speed = speedOf(p) + speedOf(q);
  for (now.moment = 0; now.moment <= 1; ) {
    placeEnds(p0, p1, p);
    placeEnds(q0, q1, q);
    findNearest(nearP, nearQ, p0, p1, q0, q1);
    const gap = distance(nearP, nearQ) - reach;
    if (gap <= TOUCH_METRES) {
      mix(point, nearP, nearQ, p.radius / reach);
      return now.moment;
    }
    now.moment += gap / speed;
  }
  return NEVER;
}

/** The moment of first touch, from 0 to 1, with the place in `point`. */
export const firstTouch = (point: Vec3, p: MovingCapsule, q: MovingCapsule): number =>
  areApart(p, q) ? NEVER : advanceToTouch(point, p, q);
