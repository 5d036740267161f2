// What fighters have in common. Each part is in the frame of the bone that wears it.
import type { Paint } from '../../content/paints.ts';
import type { Build } from '../../sim/specs.ts';
import { type CrossSection, keeled, rectangle, round } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { badge, lathe, loft } from '../modelling/solids.ts';

/** A trunk's depth for each metre of its width. */
const DEPTH = 0.79;

/** Fills the gap between the hips and the chest, however the spine bends. */
export const waist = ({ spine }: Build, halfWidth: number, paint: Paint): MeshShape =>
  loft(round(10, 0.2), [
    [0.06, halfWidth, halfWidth * DEPTH],
    [spine - 0.3, halfWidth, halfWidth * DEPTH],
  ]).paint(paint);

export const beltedSeat = (halfWidth: number, seat: Paint, belt: Paint): MeshShape =>
  loft(round(10, 0.25), [
    [-0.1, 0.75, 0.7, 0, seat],
    [0.055, 0.92, 0.9, 0, belt],
    [0.058, 1.01, 1.01, 0, belt],
    [0.135, 0.98, 0.975, 0, belt],
  ]).scale(halfWidth, 1, halfWidth * DEPTH);

/** For a belt of this `halfWidth`. */
export const buckle = (halfWidth: number, outline = rectangle(0.115, 0.105, 0.022)): MeshShape =>
  badge(outline, 0.026, 0.014)
    .paint('gold')
    .move(0, 0.096, 0.006 - halfWidth * DEPTH);

/** A strap from the right shoulder to the left hip. */
export const baldric = (halfLength: number, halfDepth: number, halfWidth: number): MeshShape =>
  loft(round(12, 0.25), [
    [-halfWidth, halfLength, halfDepth],
    [halfWidth, halfLength, halfDepth],
  ])
    .paint('leather')
    .turn(0, 0, 48)
    .move(0, -0.19, -0.005);

/** An upper arm or a thigh. */
export const sleeve = (length: number, top: number, bottom: number, paint: Paint): MeshShape =>
  lathe(8, [
    [-length, bottom],
    [-length * 0.4, top],
    [0.03, top * 0.85],
  ])
    .paint(paint)
    .crease(70);

/** Strips wound round a limb, each lapping the one below, from `low` up to `high`. */
export function bindings(low: Girth, high: Girth, turns: number, paint: Paint): MeshShape {
  const rings = Array.from({ length: turns * 2 }, (_, ring) => {
    const fraction = Math.ceil(ring / 2) / turns;
    const radius = low[1] + (high[1] - low[1]) * fraction;
    return [low[0] + (high[0] - low[0]) * fraction, radius + (ring % 2) * 0.009] as const;
  });
  return lathe(7, rings)
    .paint(paint)
    .crease(60)
    .bend((point) => point.setY(point.y + point.z * 0.22));
}

type Girth = readonly [y: number, radius: number];

/** `toe` draws the tip out to a point, and curls it up. */
export const boot = ({ ankleHeight }: Build, halfWidth: number, sole: Paint, upper: Paint, toe = 0): MeshShape =>
  loft(keeled(round(10, 0.3 - toe * 0.4), 0.16 + toe), [
    [0, halfWidth * 0.96, 0.155, -0.055, sole],
    [0.028, halfWidth, 0.16, -0.055, upper],
    [0.085, halfWidth * 0.88, 0.135, -0.045],
    [0.135, 0.062, 0.07, 0],
  ])
    .paint(upper)
    .bend((point) => point.setY(point.y + Math.max(0, -0.2 - point.z) * toe * 1.6))
    .move(0, -ankleHeight, 0);

/** A flat marking, such as an eye, that faces the front and stands `proud` of z = 0. */
export const decal = (outline: CrossSection, paint: Paint, proud = 0.004): MeshShape =>
  badge(outline, proud, 0)
    .dropWhere(({ z }) => z > -proud * 0.9)
    .paint(paint)
    .unlined();
