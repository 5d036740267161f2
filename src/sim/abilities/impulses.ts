import type { Impulse } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { castOf, type World } from '../state/world.ts';

/** The part of a cast that is throwing its caster on this tick, if any. */
export function impulseOf(world: World, fighter: Fighter): Impulse | null {
  const ability = castOf(world, fighter);
  if (!ability) return null;
  const active = fighter.action.ticks - ability.startupTicks;
  for (const part of ability.parts) {
    if (part.kind === 'impulse' && active >= part.at && active < part.at + part.ticks) return part;
  }
  return null;
}
