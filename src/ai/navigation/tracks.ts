// Steering a vehicle, which has to turn before it can go.

import type { Controls } from '../../sim/intent.ts';
import { hypot } from '../../sim/math/scalar.ts';
import { atan2, cos, DEGREE, PI, sin, wrapAngle } from '../../sim/math/trig.ts';
import { addScaled, heading, levelDistance, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { depthInside } from '../../sim/movement/collision.ts';
import { gearFor, hullYawFor } from '../../sim/objects/vehicles/driving.ts';
import { VEHICLE_HULL, vehicleOf } from '../../sim/objects/vehicles/vehicle.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { isSafeAlong } from '../footing.ts';
import type { Situation } from '../situation.ts';
import { locate, meshOf } from './mesh.ts';
import { groundOf, OUT_OF_DANGER } from './planning.ts';

/** Farther off its course than this, it all but stops to turn, or it would swing wide of the mesh. */
const SHARP_TURN = 30 * DEGREE;
const CRAWL = 0.25;
/** It leaves its route only for a way that is still on the mesh this far on. */
const ASIDE_METRES = [1, 2] as const;
const ON_MESH_METRES = 0.4;
/** It begins to go round a field from this far off. */
const FIELD_METRES = 3;

const _probe = vec3();

function hasRoomAlong(situation: Situation, yaw: number): boolean {
  const { nav } = meshOf(groundOf(situation));
  return ASIDE_METRES.every((metres) => {
    addScaled(_probe, situation.self.position, heading(_probe, yaw), metres);
    return locate(nav, _probe, ON_MESH_METRES, OUT_OF_DANGER) !== null;
  });
}

/** Hemmed in, as by another vehicle in a yard, it makes do with any way that has ground and no wall for a little. */
function canSqueezeAlong(situation: Situation, yaw: number): boolean {
  const { self, terrain } = situation;
  addScaled(_probe, self.position, heading(_probe, yaw), ASIDE_METRES[0]);
  return (
    depthInside(terrain, _probe, VEHICLE_HULL) < ON_MESH_METRES / 2 && isSafeAlong(situation, yaw, ASIDE_METRES[1])
  );
}

/** The nearest course to `yaw` that passes by the field that it knows of. From inside, that is the way out. */
function courseRoundField({ self, field }: Situation, yaw: number): number {
  const metres = levelDistance(self.position, field.position);
  const berth = field.radius + VEHICLE_HULL.radius;
  if (field.radius === 0 || metres > berth + FIELD_METRES) return yaw;
  const towards = yawTowards(self.position, field.position);
  const clear =
    metres < field.radius ? (3 * PI) / 4 : atan2(berth, Math.sqrt(Math.max(0, metres * metres - berth * berth)));
  const off = wrapAngle(yaw - towards);
  return Math.abs(off) >= clear ? yaw : towards + (off < 0 ? -clear : clear);
}

/** A way round is picked once and kept to, since every change of mind costs a slow turn. */
function courseOf(situation: Situation, yaw: number, detour: number): number {
  const { route } = situation.mind;
  if (detour !== 0 && !route.aside) {
    const ways = [yaw + detour, yaw - detour, yaw + PI];
    const roomy = ways.find((way) => hasRoomAlong(situation, way));
    route.asideYaw = wrapAngle(roomy ?? ways.find((way) => canSqueezeAlong(situation, way)) ?? yaw);
  }
  route.aside = detour !== 0;
  if (route.aside) return route.asideYaw;
  const round = courseRoundField(situation, yaw);
  return round !== yaw && hasRoomAlong(situation, round) ? round : yaw;
}

/** Whether a vehicle has been asked to go at full speed, and is not just turning or standing. */
export const isPulling = ({ status, intent: { controls } }: Readonly<Fighter>): boolean =>
  status === 'ride' && hypot(controls.moveRight, controls.moveForward) > 2 * CRAWL;

/** `detour` is how far it would like to turn aside from `yaw`. */
export function drive(out: Controls, situation: Situation, yaw: number, detour: number): void {
  const course = courseOf(situation, yaw, detour);
  const hullYaw = vehicleOf(situation, situation.self)?.yaw ?? situation.self.yaw;
  // It keeps its eyes ahead on a way round, and so backs out of a jam.
  if (!situation.aware && !situation.mind.route.aside) out.yaw = course;
  const wanted = hullYawFor(course, gearFor(course, hullYaw, out.yaw));
  const tilt = Math.abs(wrapAngle(wanted - hullYaw)) > SHARP_TURN ? CRAWL : 1;
  out.moveRight = -sin(course - out.yaw) * tilt;
  out.moveForward = cos(course - out.yaw) * tilt;
}
