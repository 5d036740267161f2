import { add, set, turn, type Vec3 } from '../math/vec3.ts';
import type { Fighter } from '../state/fighter.ts';

/** Carries a point of a VR player's play space into the arena. */
export function toArena(out: Vec3, { anchor, position, intent }: Fighter, point: Vec3): Vec3 {
  turn(out, set(out, point.x - anchor.x, point.y, point.z - anchor.z), intent.controls.yaw);
  return add(out, position, out);
}
