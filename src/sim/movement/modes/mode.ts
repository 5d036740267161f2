import type { Fighter, MoveModeName, Status } from '../../state/fighter.ts';
import type { World } from '../../state/world.ts';

/** A way of moving that takes the place of gravity and the stick. The motor still collides whatever speed it sets. */
export interface MoveMode {
  /** The status that goes with it, if it takes both hands. It lasts only as long as that, so a hit or a jump can end it. */
  readonly status: Status | null;
  /** Takes hold if there is something to hold, and returns whether it did. */
  enter(world: World, fighter: Fighter): boolean;
  /** Sets this tick's velocity, and returns the mode to go on in. */
  step(world: World, fighter: Fighter): MoveModeName;
  exit(fighter: Fighter): void;
}

/** After letting go of a ledge or a ladder, a fighter cannot grab again for this long. */
const REGRAB_TICKS = 24;

/** Hanging on by the fingers tires, so nobody can wait there; and it cannot be begun out of breath. */
export const CLINGING = { staminaPerTick: 0.125, leastStamina: 8 } as const;

export function letGo({ motor }: Fighter): void {
  motor.regrabTicks = REGRAB_TICKS;
}
