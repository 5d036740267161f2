// How deep a capsule is in another, or in a convex solid, and the way out.
import { nearestPoints } from './sweep.ts';
import { addScaled, copy, dot, length, mix, normalize, subtract, type Vec3, vec3 } from './vec3.ts';

export interface Penetration {
  /** Not above 0 if they are apart. The rest is then meaningless. */
  depth: number;
  /** On the capsule's axis. */
  readonly point: Vec3;
  readonly normal: Vec3;
}

interface Plane {
  readonly normal: Vec3;
  readonly offset: number;
}

export const createPenetration = (): Penetration => ({ depth: 0, point: vec3(), normal: vec3() });

const _near = vec3();
const _along = vec3();

/** `radius` is that of both together. */
export function intoCapsule(out: Penetration, a: Vec3, b: Vec3, otherA: Vec3, otherB: Vec3, radius: number): number {
  out.depth = radius - nearestPoints(out.point, _near, a, b, otherA, otherB);
  if (out.depth > 0) normalize(out.normal, subtract(out.normal, out.point, _near));
  return out.depth;
}

const gapTo = ({ normal, offset }: Plane, point: Vec3): number => dot(normal, point) - offset;

function outermost(planes: readonly Plane[], point: Vec3): Plane {
  let found = planes[0];
  for (const plane of planes) if (gapTo(plane, point) > gapTo(found, point)) found = plane;
  return found;
}

const MAX_CUTS = 8;
/** Two planes that all but face apart, as round a thin wall that is run through, give no way out. */
const MIN_WEDGE = 0.2;

/**
 * Along the axis, the gap to a convex solid is the greatest of the planes' gaps, so it is convex too. Its least value is at
 * an end, or where a plane that the axis nears meets one that it leaves: on an edge of the solid.
 */
export function intoSolid(out: Penetration, a: Vec3, b: Vec3, radius: number, planes: readonly Plane[]): number {
  subtract(_along, b, a);
  let nearing = outermost(planes, a);
  let leaving = outermost(planes, b);
  if (dot(nearing.normal, _along) >= 0) return intoFace(out, a, radius, nearing);
  if (dot(leaving.normal, _along) <= 0) return intoFace(out, b, radius, leaving);
  for (let cuts = 0; ; cuts++) {
    const fall = -dot(nearing.normal, _along);
    const rise = dot(leaving.normal, _along);
    addScaled(out.point, a, _along, (gapTo(nearing, a) - gapTo(leaving, a)) / (fall + rise));
    const between = outermost(planes, out.point);
    if (cuts === MAX_CUTS || gapTo(between, out.point) <= gapTo(nearing, out.point) + 1e-6) {
      mix(out.normal, nearing.normal, leaving.normal, fall / (fall + rise));
      const gap = gapTo(nearing, out.point);
      // Clear of the solid, the true gap may be to a corner, and is only known to be no less than this.
      out.depth = radius - (gap > radius ? gap : gap / Math.max(MIN_WEDGE, length(out.normal)));
      normalize(out.normal, out.normal);
      return out.depth;
    }
    if (dot(between.normal, _along) < 0) nearing = between;
    else leaving = between;
  }
}

function intoFace(out: Penetration, end: Vec3, radius: number, plane: Plane): number {
  copy(out.point, end);
  copy(out.normal, plane.normal);
  out.depth = radius - gapTo(plane, end);
  return out.depth;
}
