// Who is in a match, as the HUD and the results name and group them.
import type { MatchScene } from '../../match/session.ts';
import { isAtStake } from '../../sim/rules/knockouts.ts';
import { NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { isPlayerSlot, specOf, type World } from '../../sim/state/world.ts';

/** Enemies have no names of their own, and go by their kind's. */
export const fighterName = ({ world, seats }: MatchScene, id: number): string =>
  seats[id].name || specOf(world, world.fighters[id]).name;

/** Whether a fighter has a card and a line in the results, as all have but enemies. */
export const isListed = (world: World, { id, status }: Fighter): boolean =>
  status !== 'vacant' && isPlayerSlot(world, id);

/** Whether it is a versus match in which any two fighters are on one side. */
export function hasTeams({ mode, fighters }: World): boolean {
  if (mode.category === 'coop') return false;
  let seen = 0;
  for (const { status, team } of fighters) {
    if (status === 'vacant') continue;
    if (seen & (1 << team)) return true;
    seen |= 1 << team;
  }
  return false;
}

/** Whether the player has lost their last stock, and the match goes on without them. In co-op they can be revived. */
export const isOut = ({ world, you }: MatchScene): boolean =>
  you !== NONE &&
  world.phase === 'fight' &&
  world.mode.category !== 'coop' &&
  isAtStake(world) &&
  world.fighters[you].stocks === 0;
