// Tracks: the hull turns towards the stick, and goes forward as far as it already points that way.
// With the stick pulled back it is the rear that leads.
import { approach, hypot } from '../../math/scalar.ts';
import { cos, DEGREE, PI, turnTowards, wrapAngle, yawOf } from '../../math/trig.ts';
import { dot, heading, set, vec3 } from '../../math/vec3.ts';
import { fall } from '../../movement/gravity.ts';
import type { MoveMode } from '../../movement/modes/mode.ts';
import { wishOf } from '../../movement/steering.ts';
import { tuningOf } from '../../movement/tuning.ts';
import { TICK_SECONDS } from '../../time.ts';
import { vehicleOf, vehicleSpecOf } from './vehicle.ts';

/** In metres a second, each second. */
const ACCELERATION = 9;
/** Whoever gets out is clear of the hatch before they can fall back into it. */
const CLEAR_TICKS = 70;

export const REVERSE_PACE = 0.7;
/** Well past the side, so that a stick which is held sideways never wavers between the gears. */
const PULLED_BACK = 110 * DEGREE;

/**
 * 1 for forward or -1 for reverse. It backs only towards what is behind both the hull and its crew's view, so a crew that
 * looks round and drives on turns the hull after it.
 */
export const gearFor = (courseYaw: number, hullYaw: number, viewYaw: number): number =>
  Math.abs(wrapAngle(courseYaw - viewYaw)) > PULLED_BACK && cos(courseYaw - hullYaw) < 0 ? -1 : 1;

/** Where the hull has to point, to follow a course in a gear. */
export const hullYawFor = (courseYaw: number, gear: number): number => (gear < 0 ? courseYaw + PI : courseYaw);

const _wish = vec3();
const _ahead = vec3();

/** Only crew.ts enters and leaves it. */
export const driving: MoveMode = {
  status: 'ride',
  enter: () => true,
  step(world, fighter) {
    const { velocity, intent } = fighter;
    const vehicle = vehicleOf(world, fighter);
    if (!vehicle) return 'foot';
    const spec = vehicleSpecOf(world, vehicle);
    fall(world, fighter);
    if (!fighter.grounded) return 'drive';
    const tilt = hypot(wishOf(_wish, fighter).x, _wish.z);
    const course = tilt > 0 ? yawOf(_wish.x, _wish.z) : vehicle.yaw;
    const gear = gearFor(course, vehicle.yaw, intent.vr ? fighter.yaw : intent.controls.yaw);
    const wanted = hullYawFor(course, gear);
    vehicle.yaw = turnTowards(vehicle.yaw, wanted, spec.turnRate * TICK_SECONDS);
    const aligned = Math.max(0, cos(wanted - vehicle.yaw));
    const pace = (gear < 0 ? -REVERSE_PACE : 1) * tilt * aligned * aligned;
    const target = spec.speed * tuningOf(world, fighter).topSpeed * pace;
    const speed = approach(dot(velocity, heading(_ahead, vehicle.yaw)), target, ACCELERATION * TICK_SECONDS);
    set(velocity, _ahead.x * speed, velocity.y, _ahead.z * speed);
    return 'drive';
  },
  exit({ motor }) {
    motor.regrabTicks = CLEAR_TICKS;
  },
};
