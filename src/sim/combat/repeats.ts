// Stale moves: a hit is weaker for each time that it, or its line, is among the attacker's last nine, so that variety pays.
import { LINES, NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { PendingHit } from '../state/world.ts';

export const LOSS_PER_REPEAT = 0.06;
/** Another move in the same line counts as this much of a repeat. */
const SAME_LINE_REPEATS = 0.5;

/** A tracked hand's lights are all one move, so its lines count apart. Effects have no line, and come below `NONE`; all that is thrown counts as one more of them. */
const kindOf = ({ move, effect, line }: PendingHit): number =>
  move === NONE ? NONE - 2 - effect : move * LINES.length + LINES.indexOf(line);

const shareLine = (a: number, b: number): boolean => a > NONE && b > NONE && a % LINES.length === b % LINES.length;

/** Notes a hit, and returns the fraction of its force that it keeps. An attack that hits several counts once. */
export function staleMoveFactor({ landed }: Fighter, hit: PendingHit): number {
  const { kinds } = landed;
  if (landed.attack !== hit.attack) {
    const kind = kindOf(hit);
    landed.attack = hit.attack;
    landed.repeats = 0;
    for (const each of kinds) {
      if (each === kind) landed.repeats++;
      else if (shareLine(each, kind)) landed.repeats += SAME_LINE_REPEATS;
    }
    kinds.copyWithin(1, 0)[0] = kind;
  }
  return 1 - LOSS_PER_REPEAT * landed.repeats;
}
