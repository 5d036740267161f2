import { emit } from '../events.ts';
import { Button } from '../intent.ts';
import { hypot } from '../math/scalar.ts';
import { NONE } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import { specOf, type World } from '../state/world.ts';
import { countDown } from '../time.ts';

export const JUMPS = 2;
/** A jump still counts as from the ground this long after an edge, and a press is kept this long before a landing. */
const COYOTE_TICKS = 6;
const JUMP_BUFFER_TICKS = 6;

export function bufferJump(fighter: Fighter): void {
  if (wasPressed(fighter, Button.jump)) fighter.motor.jumpBufferTicks = JUMP_BUFFER_TICKS + 1;
}

const mayJump = ({ status, grounded }: Fighter): boolean =>
  status === 'free' || status === 'guard' || (status === 'dash' && grounded);

export function jump(world: World, fighter: Fighter): void {
  const { motor } = fighter;
  if (!fighter.grounded && motor.coyoteTicks === 0) motor.jumpsLeft = Math.min(motor.jumpsLeft, JUMPS - 1);
  if (motor.jumpBufferTicks > 0 && motor.jumpsLeft > 0 && mayJump(fighter)) leap(world, fighter);
  motor.jumpBufferTicks = countDown(motor.jumpBufferTicks);
  motor.coyoteTicks = fighter.grounded ? COYOTE_TICKS : countDown(motor.coyoteTicks);
}

function leap(world: World, fighter: Fighter): void {
  const { motor, velocity } = fighter;
  const { jumpSpeed, sprintSpeed } = specOf(world, fighter);
  emit(world, motor.jumpsLeft === JUMPS ? 'jump' : 'airJump', NONE, fighter.id, fighter.position);
  // A dash that a jump cuts short hands on a sprint's worth of its speed.
  const kept = sprintSpeed / Math.max(sprintSpeed, hypot(velocity.x, velocity.z));
  velocity.x *= kept;
  velocity.z *= kept;
  velocity.y = jumpSpeed;
  setStatus(fighter, 'free');
  fighter.grounded = false;
  motor.jumpsLeft--;
  motor.jumpBufferTicks = 0;
  motor.coyoteTicks = 0;
}
