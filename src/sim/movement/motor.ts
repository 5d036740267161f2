// One tick of a fighter's motion. Players and bots share it.

import { emit } from '../events.ts';
import { addScaled, copy, length, scale, set, vec3 } from '../math/vec3.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { avoidCrowding } from './crowding.ts';
import { fall, renewAirtime } from './gravity.ts';
import { HOP_TICKS } from './jump.ts';
import { stepMode } from './modes/modes.ts';
import { propel } from './propulsion.ts';
import { moveBody } from './slide.ts';
import { addCarry } from './surfaces.ts';
import { steerLaunch, techRoll } from './tech.ts';
import { timeScaleOf } from './tuning.ts';

/** Each tick knockback loses 13.33%, so a launch carries an eighth of its speed in metres. */
export const KNOCKBACK_LOSS = 8 / 60;
/** Below this, rounding would keep a last trace of knockback alive for ever. */
const SPENT_KNOCKBACK = 0.02;

const _motion = vec3();

export function travel(world: World, fighter: Fighter): void {
  const { velocity, knockback, motor } = fighter;
  steerLaunch(fighter);
  if (!stepMode(world, fighter)) {
    fall(world, fighter);
    propel(world, fighter);
  }

  const wasGrounded = fighter.grounded;
  const fallSpeed = -(velocity.y + knockback.y);
  addCarry(copy(_motion, velocity), world, fighter);
  addScaled(_motion, scale(_motion, _motion, TICK_SECONDS * timeScaleOf(world, fighter)), knockback, TICK_SECONDS);
  avoidCrowding(world, fighter, _motion);
  moveBody(world, fighter, _motion);
  fighter.grounded ||= motor.mode === 'platform';

  scale(knockback, knockback, length(knockback) < SPENT_KNOCKBACK ? 0 : 1 - KNOCKBACK_LOSS);
  motor.groundTicks = fighter.grounded ? Math.min(motor.groundTicks + 1, HOP_TICKS + 1) : 0;
  if (!fighter.grounded) return;
  velocity.y = 0;
  renewAirtime(fighter);
  if (!wasGrounded) land(world, fighter, fallSpeed);
}

function land(world: World, fighter: Fighter, speed: number): void {
  set(fighter.knockback, 0, 0, 0);
  fighter.action.chainMove = NONE;
  fighter.action.queuedLights = 0;
  emit(world, 'land', NONE, fighter.id, fighter.position).amount = speed;
  techRoll(world, fighter);
}
