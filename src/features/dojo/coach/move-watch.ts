import type { GameEvent } from '../../../sim/events.ts';
import { isResult } from '../../../sim/events.ts';
import type { MoveSpec } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import { moveOf, type World } from '../../../sim/state/world.ts';
import type { Phrase } from './phrase-watch.ts';

/** A move that was made by button, as far as it has come. */
export interface MoveReport {
  /** A feint changes it. */
  move: MoveSpec;
  readonly attack: number;
  ticks: number;
  chargeTicks: number;
  /** The first thing that it hit, and on which of its ticks. */
  contact: GameEvent | null;
  contactTicks: number;
  phrase: Phrase;
  /** Whether it was a heavy that was given up for the guard. */
  givenUp: boolean;
}

/** Follows a flat player's strikes. */
export class MoveWatch {
  private report: MoveReport | null = null;

  /** Call it after each tick. Returns the latest move whenever it has changed. */
  update(world: World, fighter: Fighter): MoveReport | null {
    const { attack, ticks, chargeTicks } = fighter.action;
    const made = moveOf(world, fighter);
    const move = made?.verb === 'strike' ? made : null;
    if (move && attack !== this.report?.attack) {
      this.report = {
        move,
        attack,
        ticks,
        chargeTicks,
        contact: null,
        contactTicks: 0,
        phrase: 'plain',
        givenUp: false,
      };
    }
    const { report } = this;
    if (!report) return null;
    // A move that is blocked or parried is over on the tick that it arrives.
    report.ticks = move ? ticks : report.ticks;
    if (move) Object.assign(report, { move, chargeTicks });
    for (const event of world.events) {
      if (!move && event.kind === 'feint' && event.attacker === fighter.id) report.givenUp = true;
      if (report.contact || event.attacker !== fighter.id || !isResult(event.kind)) continue;
      report.contact = event;
      report.contactTicks = move ? ticks : ++report.ticks;
    }
    if (!move) this.report = null;
    return report;
  }
}
