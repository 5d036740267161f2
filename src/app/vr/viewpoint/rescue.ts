// Estimates how far a falling fighter could still recover. It errs on the optimistic side.
import { CHEST_METRES } from '../../../sim/abilities/aim.ts';
import { ticksUntilReady } from '../../../sim/abilities/casting.ts';
import { ABOVE_FRACTION } from '../../../sim/movement/modes/grapple.ts';
import { CATCH_METRES, HANG_METRES } from '../../../sim/movement/modes/ledge.ts';
import { tuningOf } from '../../../sim/movement/tuning.ts';
import { ABILITY_SLOTS } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { abilityIn, specOf, type World } from '../../../sim/state/world.ts';

/** An ability that is this near ready can be waited for, with a jump to buy the time. */
const SOON_TICKS = 30;

export const isHeldUp = ({ status, motor }: Fighter): boolean => status === 'cling' || motor.mode === 'water';

export function rescueMetres(world: World, fighter: Fighter): number {
  const { motor, velocity, action } = fighter;
  const spec = specOf(world, fighter);
  const tuning = tuningOf(world, fighter);
  const metresPerSpeedSquared = 1 / (2 * spec.gravity * tuning.gravity);
  let metres =
    (Math.max(0, velocity.y) ** 2 + motor.jumpsLeft * (spec.jumpSpeed * tuning.jump) ** 2) * metresPerSpeedSquared;
  if (motor.grabsLeft > 0) metres += HANG_METRES + CATCH_METRES;
  for (let slot = 0; slot < ABILITY_SLOTS.length; slot++) {
    const ability = abilityIn(world, fighter, slot);
    if (!ability) continue;
    const { parts, startupTicks } = ability;
    const ready = ticksUntilReady(world, fighter, slot) <= SOON_TICKS;
    for (const part of parts) {
      if (!ready && !(action.slot === slot && action.ticks < startupTicks + part.at)) continue;
      if (part.kind === 'impulse' && part.up > 0) metres += part.up ** 2 * metresPerSpeedSquared;
      if (part.kind === 'mode') metres += CHEST_METRES + part.metres * ABOVE_FRACTION;
    }
  }
  return metres;
}
