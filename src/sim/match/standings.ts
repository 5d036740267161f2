import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

/** What a fighter has towards a win: the stocks that it has left or, with none in play, its knockouts less its falls. */
export const pointsOf = ({ rules }: World, { stocks, score }: Fighter): number =>
  rules.stocks > 0 ? stocks : score.knockouts - score.falls;

/** The teams with the most points. */
export function leadersOf(world: World): number[] {
  const points = new Map<number, number>();
  for (const fighter of world.fighters) {
    if (fighter.status !== 'vacant')
      points.set(fighter.team, (points.get(fighter.team) ?? 0) + pointsOf(world, fighter));
  }
  const most = Math.max(...points.values());
  return [...points.keys()].filter((team) => points.get(team) === most);
}
