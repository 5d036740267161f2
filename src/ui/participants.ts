// Who is in a match, as the HUD and the results name and group them.
import type { Scene } from '../host/session.ts';
import { isAtStake } from '../sim/match/knockouts.ts';
import { NONE } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import { specOf, type World } from '../sim/state/world.ts';

/** A Siege's enemies have no names of their own, and go by their kind's. */
export const fighterName = ({ world, seats }: Scene, id: number): string =>
  seats[id].name || specOf(world, world.fighters[id]).name;

/** Whether a fighter has a card and a line in the results, as all have but a Siege's enemies. */
export const isListed = ({ rules: { siege } }: World, { id, status }: Fighter): boolean =>
  status !== 'vacant' && (!siege || id < siege.defenders);

/** Whether it is a versus match in which any two fighters are on one side. */
export function hasTeams({ rules, fighters }: World): boolean {
  if (rules.siege) return false;
  let seen = 0;
  for (const { status, team } of fighters) {
    if (status === 'vacant') continue;
    if (seen & (1 << team)) return true;
    seen |= 1 << team;
  }
  return false;
}

/** Whether the player has lost their last stock, and the match goes on without them. In a Siege they can be revived. */
export const isOut = ({ world, you }: Scene): boolean =>
  you !== NONE && world.phase === 'fight' && !world.rules.siege && isAtStake(world) && world.fighters[you].stocks === 0;
