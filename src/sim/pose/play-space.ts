import { add, set, turn, type Vec3 } from '../math/vec3.ts';
import { seatOf } from '../objects/vehicles/vehicle.ts';
import type { Fighter } from '../state/fighter.ts';

/** Carries a point of a VR player's play space into the arena. */
export function toArena(out: Vec3, fighter: Fighter, point: Vec3): Vec3 {
  const { anchor, position, intent } = fighter;
  turn(out, set(out, point.x - anchor.x, point.y + seatOf(fighter), point.z - anchor.z), intent.controls.yaw);
  return add(out, position, out);
}
