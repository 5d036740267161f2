import type { VrInput } from '../../input/vr/vr-input.ts';
import { SIDES, type Tracker } from '../../sim/intent.ts';
import { fromAngles, multiply, quat } from '../../sim/math/quat.ts';
import { add, turn, type Vec3, vec3 } from '../../sim/math/vec3.ts';

const createTracker = (): Tracker => ({ tracked: false, position: vec3(), rotation: quat() });

const _turning = quat();

function placeInArena(out: Tracker, { tracked, position, rotation }: Tracker, origin: Vec3, yaw: number): void {
  out.tracked = tracked;
  add(out.position, origin, turn(out.position, position, yaw));
  multiply(out.rotation, fromAngles(_turning, yaw), rotation);
}

/** The player's head and hands in the arena. It uses this frame's poses, since a tick's would lag behind the hands. */
export class LocalAvatar {
  readonly head = createTracker();
  /** By `Side`. */
  readonly grips = [createTracker(), createTracker()];

  update({ headPose, grips, yaw }: VrInput, origin: Vec3): void {
    placeInArena(this.head, headPose, origin, yaw);
    for (const side of SIDES) placeInArena(this.grips[side], grips[side], origin, yaw);
  }
}
