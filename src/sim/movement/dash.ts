import { mayCancel } from '../combat/timeline.ts';
import { emit } from '../events.ts';
import { Button } from '../intent.ts';
import { NONE } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { isForbidden } from './modifiers.ts';
import { driveYawOf } from './steering.ts';

export const DEFAULT_DASH_TICKS = 15;
/** From the end of one dash to the next, so that with the default length they can start 60 ticks apart. */
const REST_TICKS = 45;
const BUFFER_TICKS = 8;

export function bufferDash(fighter: Fighter): void {
  if (wasPressed(fighter, Button.dash)) fighter.motor.dashBufferTicks = BUFFER_TICKS;
}

function mayDash(world: World, fighter: Fighter): boolean {
  const { status, motor } = fighter;
  if (motor.dashCooldownTicks > 0 || (!fighter.grounded && motor.airDashesLeft === 0)) return false;
  if (isForbidden(world, fighter, 'move')) return false;
  return status === 'free' || status === 'guard' || mayCancel(world, fighter, 'dash');
}

export function dash(world: World, fighter: Fighter): void {
  const { motor, velocity } = fighter;
  motor.dashCooldownTicks = countDown(motor.dashCooldownTicks);
  if (motor.dashBufferTicks > 0 && mayDash(world, fighter)) {
    setStatus(fighter, 'dash', world.rules.dashTicks);
    motor.driveYaw = driveYawOf(fighter);
    motor.dashCooldownTicks = world.rules.dashTicks + REST_TICKS;
    motor.dashBufferTicks = 0;
    motor.runTicks = 0;
    if (!fighter.grounded) motor.airDashesLeft--;
    velocity.y = Math.max(velocity.y, 0);
    emit(world, 'dash', NONE, fighter.id, fighter.position);
  }
  motor.dashBufferTicks = countDown(motor.dashBufferTicks);
}

/** A dash or a roll ends in a dead stop. */
export function endDash({ velocity }: Fighter): void {
  velocity.x = 0;
  velocity.z = 0;
}
