import { mayCancel } from '../combat/timeline.ts';
import { emit } from '../events.ts';
import { Button } from '../intent.ts';
import { NONE } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import { specOf, styleOf, type World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { isForbidden } from './modifiers.ts';
import { capSpeed } from './steering.ts';
import { tuningOf } from './tuning.ts';

export const JUMPS = 2;
/** Coyote time and the input buffer: a jump counts this long after leaving an edge, or this long before a landing. */
const COYOTE_TICKS = 6;
const JUMP_BUFFER_TICKS = 6;
/** A jump this soon after a landing is a bunny hop. */
export const HOP_TICKS = 3;

export function bufferJump(fighter: Fighter): void {
  if (wasPressed(fighter, Button.jump)) fighter.motor.jumpBufferTicks = JUMP_BUFFER_TICKS + 1;
}

/** Lets a fighter who is not standing jump as if it were. */
export function giveFooting({ motor }: Fighter): void {
  motor.jumpsLeft = JUMPS;
  motor.coyoteTicks = COYOTE_TICKS;
}

function mayJump(world: World, fighter: Fighter): boolean {
  const { status, grounded } = fighter;
  if (isForbidden(world, fighter, 'jump')) return false;
  if (status === 'dash') return grounded;
  return status === 'free' || status === 'guard' || status === 'cling' || mayCancel(world, fighter, 'jump');
}

export function jump(world: World, fighter: Fighter): void {
  const { motor } = fighter;
  if (!fighter.grounded && motor.coyoteTicks === 0) motor.jumpsLeft = Math.min(motor.jumpsLeft, JUMPS - 1);
  if (motor.jumpBufferTicks > 0 && motor.jumpsLeft > 0 && mayJump(world, fighter)) leap(world, fighter);
  motor.jumpBufferTicks = countDown(motor.jumpBufferTicks);
  motor.coyoteTicks = fighter.grounded ? COYOTE_TICKS : countDown(motor.coyoteTicks);
}

function leap(world: World, fighter: Fighter): void {
  const { motor, velocity } = fighter;
  const { jumpSpeed, sprintSpeed } = specOf(world, fighter);
  emit(world, motor.jumpsLeft === JUMPS ? 'jump' : 'airJump', NONE, fighter.id, fighter.position);
  const { jump, topSpeed } = tuningOf(world, fighter);
  const { airStrafing, startSpeed } = styleOf(world);
  const hopping = airStrafing && fighter.status !== 'dash' && motor.groundTicks <= HOP_TICKS;
  // A dash that a jump cuts short hands on a sprint's worth of its speed.
  if (!hopping) capSpeed(velocity, Math.min(startSpeed, sprintSpeed * Math.max(1, topSpeed)));
  velocity.y = jumpSpeed * jump;
  setStatus(fighter, 'free');
  fighter.grounded = false;
  motor.jumpsLeft--;
  motor.jumpBufferTicks = 0;
  motor.coyoteTicks = 0;
}
