import type { GameEvent } from '../../../sim/events.ts';
import { travel } from '../../../sim/movement/motor.ts';
import { isInVoid } from '../../../sim/rules/knockouts.ts';
import { type Fighter, fighterCodec } from '../../../sim/state/fighter.ts';
import { progressCodec, terrainOf, type World } from '../../../sim/state/world.ts';
import { expireStatus } from '../../../sim/status.ts';

/** Flies a copy of a launched fighter through the rest of their hitstun, by the simulation's own mover. */
export class LaunchForecast {
  private readonly copy = fighterCodec.create();
  /** The world with a log of its own, so that a foreseen landing is heard by nobody. */
  private sandbox: World | null = null;
  private readonly events: GameEvent[] = [];

  /** The fighter as they will be when control returns, or when the void takes them. One in control is as they are. */
  of(world: World, fighter: Fighter): Readonly<Fighter> {
    if (fighter.status !== 'hitstun') return fighter;
    const { copy, events } = this;
    if (this.sandbox?.fighters !== world.fighters) this.sandbox = { ...world, events };
    progressCodec.copy(this.sandbox, world);
    events.length = 0;
    fighterCodec.copy(copy, fighter);
    while (copy.statusTicks > 0 && !isInVoid(terrainOf(world), copy.position)) {
      expireStatus(copy);
      travel(this.sandbox, copy);
    }
    return copy;
  }
}
