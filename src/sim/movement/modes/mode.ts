import type { Fighter, MoveModeName } from '../../state/fighter.ts';
import type { World } from '../../state/world.ts';

/** A way of moving that takes the place of gravity and the stick. The motor still collides whatever speed it sets. */
export interface MoveMode {
  /** Whether it takes both hands. Such a mode lasts only as long as the status `cling`, so a hit or a jump ends it. */
  readonly clings: boolean;
  /** Takes hold if there is something to hold, and returns whether it did. */
  enter(world: World, fighter: Fighter): boolean;
  /** Sets this tick's velocity, and returns the mode to go on in. */
  step(world: World, fighter: Fighter): MoveModeName;
  exit(fighter: Fighter): void;
}

/** Whoever lets go of a ledge or a ladder falls for this long before they can take hold again. */
const REGRAB_TICKS = 24;

export function letGo({ motor }: Fighter): void {
  motor.regrabTicks = REGRAB_TICKS;
}
