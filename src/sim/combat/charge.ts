// Holding a move or an ability back, to let it go stronger.
import { isHeld } from '../intent.ts';
import { inverseLerp, lerp } from '../math/scalar.ts';
import type { Timing } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';

/** A button that is held this long has charged. It gains until it lets go by itself. */
export const CHARGE_TICKS = 18;
const FULL_CHARGE_TICKS = 60;
const CHARGED_POWER = 1.15;
const FULL_POWER = 1.4;
/** The fraction of its startup at which it waits. Every animation that can be held is drawn back by then. */
export const HOLD_FRACTION = 0.4;

export function powerOfCharge(chargeTicks: number): number {
  if (chargeTicks < CHARGE_TICKS) return 1;
  return lerp(CHARGED_POWER, FULL_POWER, inverseLerp(chargeTicks, CHARGE_TICKS, FULL_CHARGE_TICKS));
}

export function beginCharge({ action }: Fighter, { chargeable }: Timing): void {
  action.ticks = 0;
  action.charging = chargeable;
  action.chargeTicks = 1;
}

/** Returns whether it is still being held back. */
export function charge({ action, intent }: Fighter, { startupTicks }: Timing, button: number): boolean {
  action.charging &&= isHeld(intent, button) && action.chargeTicks < FULL_CHARGE_TICKS;
  if (!action.charging) return false;
  action.chargeTicks++;
  return action.ticks >= startupTicks * HOLD_FRACTION;
}

export const hasJustCharged = ({ action }: Fighter): boolean => action.charging && action.chargeTicks === CHARGE_TICKS;
