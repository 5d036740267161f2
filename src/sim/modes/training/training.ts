import type { GameMode } from '../../state/world.ts';
import { VERSUS, versusSetUp } from '../versus.ts';

/** Sparring, in the dojo or a room's lobby. It starts at once, nothing crumbles, and it never ends. */
export const training: GameMode = {
  ...VERSUS,
  id: 'training',
  name: 'Sparring',
  description: 'Spar with nothing at stake.',
  category: 'training',
  options: ['dummy', 'items'],
  limitMinutes: 1,
  setUp: ({ players }) => ({ ...versusSetUp(players), countdownTicks: 0, crumbleScale: 0 }),
  result: () => null,
};
