// Cooldowns are kept as the tick on which they end, so they run on for a fighter whom a host is holding still.
import { vehicleOf } from '../objects/vehicles/vehicle.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

/** Call it before a tick that the fighter is to sit out. */
export function holdCooldowns(world: World, fighter: Fighter): void {
  const { tick } = world;
  const { readyTicks, poise } = fighter;
  const vehicle = vehicleOf(world, fighter);
  for (let slot = 0; slot < readyTicks.length; slot++) if (readyTicks[slot] > tick) readyTicks[slot]++;
  if (vehicle && vehicle.loadedTick > tick) vehicle.loadedTick++;
  if (poise.poisedTick > tick) poise.poisedTick++;
}
