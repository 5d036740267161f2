import { PARRY_TICKS } from '../../../sim/combat/guard.ts';
import { Button, isHeld } from '../../../sim/intent.ts';
import { type Fighter, wasPressed } from '../../../sim/state/fighter.ts';
import type { World } from '../../../sim/state/world.ts';

/** How a guard was timed against a blow. */
export interface ParryReport {
  /**
   * `hasty` is a guard raised too soon after the last to parry at all, `dropped` one let go of in its window, `busy` a
   * button held by a fighter who could not guard, and `turned` a guard that faced away.
   */
  readonly timing: 'parried' | 'early' | 'late' | 'hasty' | 'dropped' | 'busy' | 'turned';
  /** How much later or sooner the press had to come. For a parry, how long before the blow it came. */
  readonly ticks: number;
}

/** A press that is farther than this from a blow was no try at parrying it. */
const RELATED_TICKS = 40;

/** Times a flat player's guard against the blows that reach them. */
export class ParryWatch {
  private sinceRaisedTicks = Number.POSITIVE_INFINITY;
  private couldParry = false;
  private sinceStruckTicks = Number.POSITIVE_INFINITY;

  /** Call it after each tick. `before` is the fighter on the tick before. */
  update(world: World, fighter: Fighter, before: Fighter): ParryReport | null {
    // Hitstop holds the window open, as it holds everything.
    if (before.hitstopTicks === 0) this.sinceRaisedTicks++;
    this.sinceStruckTicks++;
    if (fighter.status === 'guard' && before.status !== 'guard') {
      this.sinceRaisedTicks = 0;
      this.couldParry = fighter.action.parryTicks > 0;
    }
    for (const { kind, target } of world.events) {
      if (target !== fighter.id) continue;
      if (kind === 'parry') return { timing: 'parried', ticks: this.sinceRaisedTicks };
      if (kind === 'block' || kind === 'guardBreak') return this.tooSoon();
      if (kind === 'hit') return this.struck(fighter, before);
    }
    if (!wasPressed(fighter, Button.guard) || this.sinceStruckTicks > RELATED_TICKS) return null;
    const ticks = this.sinceStruckTicks;
    this.sinceStruckTicks = Number.POSITIVE_INFINITY;
    return { timing: 'late', ticks };
  }

  private tooSoon(): ParryReport {
    const ticks = this.sinceRaisedTicks - PARRY_TICKS + 1;
    if (ticks > 0) return { timing: 'early', ticks };
    return { timing: this.couldParry ? 'dropped' : 'hasty', ticks: 0 };
  }

  private struck(fighter: Fighter, before: Fighter): ParryReport | null {
    if (isHeld(fighter.intent, Button.guard)) {
      const free = before.grounded && (before.status === 'guard' || before.status === 'free');
      return { timing: free ? 'turned' : 'busy', ticks: 0 };
    }
    if (this.sinceRaisedTicks <= RELATED_TICKS) return this.tooSoon();
    this.sinceStruckTicks = 0;
    return null;
  }
}
