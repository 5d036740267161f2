import type { Headset } from '../../../xr/headset.ts';
import { LEFT, RIGHT, type Tracker } from '../../sim/intent.ts';
import { fromAngles, multiply, quat } from '../../sim/math/quat.ts';
import { add, turn, type Vec3, vec3 } from '../../sim/math/vec3.ts';

const createTracker = (): Tracker => ({ tracked: false, position: vec3(), rotation: quat() });

const turning = quat();

function toArena(out: Tracker, { tracked, position, rotation }: Tracker, origin: Vec3, yaw: number): void {
  out.tracked = tracked;
  add(out.position, origin, turn(out.position, position, yaw));
  multiply(out.rotation, fromAngles(turning, yaw), rotation);
}

/** The player's head and hands in the arena, from this very frame's poses: a tick's would trail the real ones. */
export class Embodiment {
  readonly head = createTracker();
  /** By `Side`. */
  readonly grips = [createTracker(), createTracker()];

  update({ head, left, right }: Headset, origin: Vec3, yaw: number): void {
    toArena(this.head, head, origin, yaw);
    toArena(this.grips[LEFT], left.grip, origin, yaw);
    toArena(this.grips[RIGHT], right.grip, origin, yaw);
  }
}
