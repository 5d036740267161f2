import { ticksLeftOf } from '../../rules/referee.ts';
import { lastTeamsStanding, leadersOf } from '../../rules/standings.ts';
import type { GameMode } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import { VERSUS, versusSetUp } from '../versus.ts';

/** Fighters always return, and the team with the most knockouts less falls wins when the time is up. */
export const timed: GameMode = {
  ...VERSUS,
  id: 'timed',
  name: 'Timed',
  description: 'A knockout wins a point, and a fall loses one.',
  options: ['minutes', 'teams', 'sudden-death', 'items'],
  limitMinutes: 40,
  setUp: ({ minutes, players }) => ({ ...versusSetUp(players), timeTicks: minutes * 60 * TICKS_PER_SECOND }),
  result: (world) => lastTeamsStanding(world) ?? (ticksLeftOf(world) > 0 ? null : leadersOf(world)),
};
