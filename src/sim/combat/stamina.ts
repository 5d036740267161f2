import { type Fighter, MAX_STAMINA } from '../state/fighter.ts';
import { TICK_SECONDS } from '../time.ts';

const REST_TICKS = 26;
const RECOVERY_PER_SECOND = 32;
/** Behind a raised guard it comes back slowly, so that waiting there is no rest. */
const GUARDING_FRACTION = 0.25;

/** Takes as much of the cost as there is, and returns whether that was all of it. */
export function drainStamina(fighter: Fighter, cost: number): boolean {
  const enough = fighter.stamina >= cost;
  fighter.stamina = Math.max(0, fighter.stamina - cost);
  fighter.staminaRestTicks = REST_TICKS;
  return enough;
}

export function restoreStamina(fighter: Fighter, amount: number): void {
  fighter.stamina = Math.min(MAX_STAMINA, fighter.stamina + amount);
}

export function recoverStamina(fighter: Fighter): void {
  if (fighter.staminaRestTicks > 0) fighter.staminaRestTicks--;
  else
    restoreStamina(fighter, RECOVERY_PER_SECOND * TICK_SECONDS * (fighter.status === 'guard' ? GUARDING_FRACTION : 1));
}
