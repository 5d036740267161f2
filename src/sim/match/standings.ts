import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

/** What a fighter has towards a win: the stocks that it has left or, with none in play, its knockouts less its falls. */
export const pointsOf = ({ rules }: World, { stocks, score }: Fighter): number =>
  rules.stocks > 0 ? stocks : score.knockouts - score.falls;

/**
 * A team's stocks or points, or null if nobody is in it. Whoever has left takes their stocks with them, but not their
 * points, or a team could win by losing its worst player.
 */
export function totalOf(world: World, team: number): number | null {
  let total = 0;
  let isManned = false;
  for (const fighter of world.fighters) {
    if (fighter.team !== team) continue;
    isManned ||= fighter.status !== 'vacant';
    if (fighter.status !== 'vacant' || world.rules.stocks === 0) total += pointsOf(world, fighter);
  }
  return isManned ? total : null;
}

/** The teams with the most points. */
export function leadersOf(world: World): number[] {
  const teams = [...new Set(world.fighters.map(({ team }) => team))];
  const totals = teams.map((team) => totalOf(world, team));
  const most = Math.max(...totals.filter((total) => total !== null));
  return teams.filter((_, at) => totals[at] === most);
}
