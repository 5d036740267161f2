import type { World } from '../state/world.ts';
import { hasJustFallen, hasStocks } from './knockouts.ts';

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
    if (fighter.status !== 'vacant' || world.rules.stocks === 0) total += world.mode.pointsOf(world, fighter);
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

/** Null while two teams have stocks. Then the one that is left or, if none is, those whose last fighters have just fallen together. */
export function lastTeamsStanding(world: World): number[] | null {
  const standing = world.fighters.filter((fighter) => hasStocks(world, fighter));
  if (standing.some(({ team }) => team !== standing[0].team)) return null;
  const last = standing.length > 0 ? standing : world.fighters.filter(hasJustFallen);
  return [...new Set(last.map(({ team }) => team))];
}

/** Whether the match goes by points, and not by stocks. */
export const isScored = ({ mode, rules }: World): boolean => mode.category === 'versus' && rules.stocks === 0;
