// The shapes within which abilities hit, as capsules for the debug view.
import { fromAngles, quat, rotate } from '../../sim/math/quat.ts';
import { TURN, yawOf } from '../../sim/math/trig.ts';
import { addScaled, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { ObjectPose } from '../../sim/objects/object-pose.ts';
import type { Capsule, Cone, EffectSpec } from '../../sim/specs.ts';

const RIBS = 8;

/** A cage of lines: each rib runs out from the tip, along the rim to the next, and in to the far end. */
function cageOf({ position, course, power }: ObjectPose, { halfAngle, metres }: Cone): Capsule[] {
  const pointing = fromAngles(quat(), yawOf(course.x, course.z), Math.atan2(course.y, Math.hypot(course.x, course.z)));
  const along = (direction: Vec3): Vec3 => addScaled(vec3(), position, direction, metres * power);
  const rim = Array.from({ length: RIBS }, (_, rib) => {
    const [around, across] = [(TURN * rib) / RIBS, Math.sin(halfAngle)];
    const direction = vec3(across * Math.cos(around), across * Math.sin(around), -Math.cos(halfAngle));
    return along(rotate(direction, direction, pointing));
  });
  return rim.flatMap((a, rib) =>
    [position, rim[(rib + 1) % RIBS], along(course)].map((from) => ({ a: from, b: a, radius: 0 })),
  );
}

export const effectShapesOf = (pose: ObjectPose, effect: EffectSpec): Capsule[] =>
  effect.kind === 'cone' ? cageOf(pose, effect) : [{ a: pose.position, b: pose.position, radius: effect.radius }];
