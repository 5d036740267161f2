import type { Fighter } from '../state/fighter.ts';
import { specOf, type World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { JUMPS } from './jump.ts';
import { timeScaleOf, tuningOf } from './tuning.ts';

const LAUNCH_GRAVITY = 9.8;
const FLOAT_GRAVITY = 6;
const FLOAT_FALL_SPEED = 3;
const MAX_FALL_SPEED = 24;

/** What one airtime allows, so that nobody can hover. */
const FLOAT_TICKS = 50;
const AIR_DASHES = 1;
export const LEDGE_GRABS = 2;

/** Gives back what a fighter may do in the air: all of it on the ground, and all but the first jump after a launch. */
export function renewAirtime({ motor, grounded }: Fighter): void {
  motor.jumpsLeft = grounded ? JUMPS : JUMPS - 1;
  motor.airDashesLeft = AIR_DASHES;
  motor.floatTicksLeft = FLOAT_TICKS;
  motor.grabsLeft = LEDGE_GRABS;
}

export function fall(world: World, fighter: Fighter): void {
  const { velocity, motor, status } = fighter;
  if (fighter.grounded) return;
  const seconds = TICK_SECONDS * timeScaleOf(world, fighter);
  // Floating waits until the rise is over, or an attack out of a jump would soar.
  if ((status === 'move' || status === 'cast' || status === 'dash') && velocity.y <= 0 && motor.floatTicksLeft > 0) {
    motor.floatTicksLeft--;
    velocity.y = Math.max(velocity.y - FLOAT_GRAVITY * seconds, -FLOAT_FALL_SPEED);
    return;
  }
  const gravity =
    status === 'hitstun' ? LAUNCH_GRAVITY : specOf(world, fighter).gravity * tuningOf(world, fighter).gravity;
  velocity.y = Math.max(velocity.y - gravity * seconds, -MAX_FALL_SPEED);
}
