// Tracks: the hull turns towards the stick, and goes forward as far as it already points that way.
import { approach, hypot } from '../math/scalar.ts';
import { cos, turnTowards, yawOf } from '../math/trig.ts';
import { dot, heading, set, vec3 } from '../math/vec3.ts';
import { fall } from '../movement/gravity.ts';
import type { MoveMode } from '../movement/modes/mode.ts';
import { wishOf } from '../movement/steering.ts';
import { tuningOf } from '../movement/tuning.ts';
import { NONE } from '../specs.ts';
import { TICK_SECONDS } from '../time.ts';
import { vehicleOf } from './vehicle.ts';

/** In metres a second, each second. */
const ACCELERATION = 9;
/** Whoever gets out is clear of the hatch before they can fall back into it. */
const CLEAR_TICKS = 70;

const wish = vec3();
const ahead = vec3();

/** Whoever enters it has filled in `vehicle`. */
export const driving: MoveMode = {
  status: 'ride',
  enter: () => true,
  step(world, fighter) {
    const { vehicle, velocity } = fighter;
    const spec = vehicleOf(world, fighter);
    if (!spec) return 'foot';
    fall(world, fighter);
    if (!fighter.grounded) return 'drive';
    const tilt = hypot(wishOf(wish, fighter).x, wish.z);
    const wanted = tilt > 0 ? yawOf(wish.x, wish.z) : vehicle.hullYaw;
    vehicle.hullYaw = turnTowards(vehicle.hullYaw, wanted, spec.turnRate * TICK_SECONDS);
    const aligned = Math.max(0, cos(wanted - vehicle.hullYaw));
    const target = spec.speed * tuningOf(world, fighter).topSpeed * tilt * aligned * aligned;
    const speed = approach(dot(velocity, heading(ahead, vehicle.hullYaw)), target, ACCELERATION * TICK_SECONDS);
    set(velocity, ahead.x * speed, velocity.y, ahead.z * speed);
    return 'drive';
  },
  exit({ vehicle, motor }) {
    vehicle.spec = NONE;
    vehicle.fuseTicks = 0;
    motor.regrabTicks = CLEAR_TICKS;
  },
};
