import type { Scene } from '../../host/session.ts';
import { NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { button, type Row, type Screen, type TableItem } from '../menu.ts';
import { isolated } from '../room.ts';
import { teamInk } from '../team-colour.ts';
import type { MenuContext } from './context.ts';

const byStanding = (a: Fighter, b: Fighter): number =>
  b.stocks - a.stocks || b.score.knockouts - a.score.knockouts || b.score.damageDealt - a.score.damageDealt;

export function verdictOf({ world, seats, you }: Scene): Pick<Screen, 'title' | 'text'> {
  if (world.winner === NONE) return { title: 'Draw', text: 'Nobody is left standing.' };
  if (you !== NONE && world.fighters[you].team === world.winner) return { title: 'Victory' };
  const winners = world.fighters.filter(({ team, status }) => team === world.winner && status !== 'vacant');
  const names = winners.map(({ id }) => isolated(seats[id].name)).join(' and ');
  return { title: you === NONE ? 'Results' : 'Defeat', text: `${names} ${winners.length > 1 ? 'win' : 'wins'}.` };
}

export function figuresTable({ world, seats }: Scene): TableItem {
  const rows = world.fighters
    .filter(({ status }) => status !== 'vacant')
    .sort(byStanding)
    .map(
      ({ id, team, score }): Row => ({
        colour: teamInk(world, team),
        cells: [seats[id].name, `${score.knockouts}`, `${score.falls}`, `${Math.round(score.damageDealt)}%`],
      }),
    );
  return { kind: 'table', id: 'figures', label: 'Results', columns: ['Fighter', 'Knockouts', 'Falls', 'Damage'], rows };
}

export const resultsScreen = (context: MenuContext, scene: Scene): Screen => ({
  id: 'results',
  look: 'panel',
  ...verdictOf(scene),
  items: [
    figuresTable(scene),
    button('title', 'Main menu', () => context.showTitle()),
    button('rematch', 'Rematch', () => context.rematch(), true),
  ],
});
