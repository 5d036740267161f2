// Off-mesh links, the ways between floors that cannot be walked: off a ledge, up to one, across a gap, and up a ladder.
import { hypot } from '../../sim/math/scalar.ts';
import { addScaled, heading, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { BODY, createContact, depthInside, dropToGround, sweep } from '../../sim/movement/collision.ts';
import { STEP_METRES } from '../../sim/movement/slide.ts';
import { topOf } from '../../sim/movement/zones.ts';
import type { Terrain } from '../../sim/specs.ts';
import { heightOn, type Ledge, shifted } from './floors.ts';
import { along, type Point } from './outline.ts';
import { MARGIN_METRES } from './patches.ts';
import type { Leg } from './route.ts';

export interface OffMeshLink {
  readonly leg: Leg;
  readonly from: Vec3;
  readonly to: Vec3;
}

const SPACING_METRES = 4;
/** A jump sets off this far out from its wall, and a drop lands there. */
const OUT_METRES = 1.1;
/** No link is higher or wider than this. Whether a fighter can jump as high as one is settled as it plans. */
const MAX_RISE_METRES = 4.6;
const MAX_GAP_METRES = 3.6;
const GAP_RISE_METRES = 1;
const GAP_STRIDE_METRES = 0.4;
const INSIDE_METRES = 0.05;

const _contact = createContact();
const _motion = vec3();

const raised = ({ x, z }: Point, y: number): Vec3 => vec3(x, y, z);

/** The ground under a spot, if there is any within `metres`. */
function groundUnder(terrain: Terrain, spot: Vec3, metres: number): Vec3 | null {
  const drop = depthInside(terrain, spot, BODY) > 0 ? Number.POSITIVE_INFINITY : dropToGround(terrain, spot, metres);
  return Number.isFinite(drop) ? raised(spot, spot.y - drop) : null;
}

const isClear = (terrain: Terrain, from: Point, to: Point, y: number): boolean =>
  sweep(_contact, terrain, raised(from, y), subtract(_motion, raised(to, y), raised(from, y)), BODY).fraction === 1;

function linksAt(terrain: Terrain, { floor, outward, overVoid }: Ledge, rim: Point): OffMeshLink[] {
  const inset = BODY.radius + INSIDE_METRES + (overVoid ? MARGIN_METRES.void : MARGIN_METRES.drop);
  const inner = shifted(rim, outward, -inset);
  const top = raised(inner, heightOn(floor, inner));
  const above = top.y + STEP_METRES;
  const foot = groundUnder(terrain, raised(shifted(rim, outward, OUT_METRES), above), above - terrain.killHeight);
  if (foot && top.y - foot.y > STEP_METRES) {
    if (!isClear(terrain, top, foot, above)) return [];
    const drop: OffMeshLink = { leg: 'drop', from: top, to: foot };
    return top.y - foot.y <= MAX_RISE_METRES ? [drop, { leg: 'jump', from: foot, to: top }] : [drop];
  }
  for (let gap = GAP_STRIDE_METRES; gap <= MAX_GAP_METRES; gap += GAP_STRIDE_METRES) {
    const lookAt = (metres: number): Vec3 | null =>
      groundUnder(terrain, raised(shifted(rim, outward, metres), top.y + GAP_RISE_METRES), 2 * GAP_RISE_METRES);
    if (!lookAt(gap)) continue;
    const landing = lookAt(gap + BODY.radius + inset);
    const clear = landing && isClear(terrain, top, landing, Math.max(top.y, landing.y) + STEP_METRES);
    return clear ? [{ leg: 'jump', from: top, to: landing }] : [];
  }
  return [];
}

export function ladderLinksOf(terrain: Terrain): OffMeshLink[] {
  return terrain.zones.flatMap((zone): OffMeshLink[] => {
    if (zone.kind !== 'ladder') return [];
    const { centre, size, yaw } = zone;
    const way = heading(vec3(), yaw);
    const from = groundUnder(terrain, addScaled(vec3(), centre, way, -size.z / 2), size.y);
    const head = raised(shifted(centre, way, size.z / 2 + OUT_METRES), topOf(zone) + STEP_METRES);
    const to = groundUnder(terrain, head, 2 * STEP_METRES);
    return from && to ? [{ leg: 'ladder', from, to }] : [];
  });
}

export function ledgeLinksOf(terrain: Terrain, ledge: Ledge): OffMeshLink[] {
  const { a, b } = ledge;
  const length = Math.ceil(hypot(b.x - a.x, b.z - a.z) / SPACING_METRES);
  return Array.from({ length }, (_, at) => linksAt(terrain, ledge, along(a, b, (at + 0.5) / length))).flat();
}
