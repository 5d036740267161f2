import { lastTeamsStanding } from '../../rules/standings.ts';
import type { GameMode } from '../../state/world.ts';
import { VERSUS, versusSetUp } from '../versus.ts';

/** Each fall costs a stock, and the last team with any wins. */
export const stock: GameMode = {
  ...VERSUS,
  id: 'stock',
  name: 'Stock',
  description: 'Each fall costs a stock. The last one standing wins.',
  options: ['stocks', 'teams', 'sudden-death', 'items'],
  limitMinutes: 10,
  setUp: ({ stocks, players }) => ({ ...versusSetUp(players), stocks }),
  result: lastTeamsStanding,
  pointsOf: (_world, { stocks }) => stocks,
};
