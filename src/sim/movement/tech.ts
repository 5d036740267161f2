// Directional influence and teching: a launched fighter can bend the launch, and roll out of the landing.
import { emit } from '../events.ts';
import { Button } from '../intent.ts';
import { hypot } from '../math/scalar.ts';
import { DEGREE } from '../math/trig.ts';
import { turn, vec3 } from '../math/vec3.ts';
import { NONE } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { driveYawOf, wishOf } from './steering.ts';

const MAX_LAUNCH_STEERING = 15 * DEGREE;

/** A dash pressed this long before the landing makes it a roll. */
export const TECH_TICKS = 20;
/** One try shuts out the next for this long, so that hammering the button is worse than timing it. */
const TRY_TICKS = 40;
const ROLL_TICKS = 20;
export const ROLL_SPEED = 5;

const _wish = vec3();

/** As a launch sets off, it turns by as much as the stick is held across it. */
export function steerLaunch(fighter: Fighter): void {
  const { motor, knockback } = fighter;
  if (!motor.steersLaunch) return;
  motor.steersLaunch = false;
  const speed = hypot(knockback.x, knockback.z);
  if (speed === 0) return;
  wishOf(_wish, fighter);
  turn(knockback, knockback, (MAX_LAUNCH_STEERING * (knockback.z * _wish.x - knockback.x * _wish.z)) / speed);
}

export function tryForTech(fighter: Fighter): void {
  const { motor } = fighter;
  motor.techTicks = countDown(motor.techTicks);
  if (fighter.status === 'hitstun' && motor.techTicks === 0 && wasPressed(fighter, Button.dash)) {
    motor.techTicks = TRY_TICKS;
  }
}

/** Called on landing. A roll ends hitstun, cannot be hit, and goes along the stick or the way that the fighter faces. */
export function techRoll(world: World, fighter: Fighter): void {
  const { motor } = fighter;
  if (fighter.status !== 'hitstun' || motor.techTicks < TRY_TICKS - TECH_TICKS) return;
  setStatus(fighter, 'roll', ROLL_TICKS);
  motor.driveYaw = driveYawOf(fighter);
  motor.dashBufferTicks = 0;
  emit(world, 'tech', NONE, fighter.id, fighter.position);
}
