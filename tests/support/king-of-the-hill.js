// A whole mode, as anyone would add one. Whoever stands alone on the hill scores, and the most points win.

import { levelDistance, vec3 } from '../../src/sim/math/vec3.ts';
import { VERSUS, versusSetUp } from '../../src/sim/modes/versus.ts';
import { ticksLeftOf } from '../../src/sim/rules/referee.ts';
import { leadersOf } from '../../src/sim/rules/standings.ts';
import { codec } from '../../src/sim/state/codec.ts';
import { isInArena } from '../../src/sim/state/fighter.ts';
import { integer, list, record } from '../../src/sim/state/shape.ts';
import { TICKS_PER_SECOND } from '../../src/sim/time.ts';

export const HILL = { centre: vec3(3.5, 0, 0), metres: 1.5 };

export const kingOfTheHill = {
  ...VERSUS,
  id: 'hill',
  name: 'King of the hill',
  description: 'Each second alone on the hill is a point.',
  options: ['minutes', 'teams', 'sudden-death'],
  limitMinutes: 40,
  state: codec(record({ ticksAsKing: list(16, integer()) })),

  setUp: ({ minutes, players }) => ({ ...versusSetUp(players), timeTicks: minutes * 60 * TICKS_PER_SECOND }),

  tick({ fighters, modeState }) {
    const onHill = fighters.filter(
      (each) => isInArena(each) && levelDistance(each.position, HILL.centre) < HILL.metres,
    );
    if (onHill.length === 1) modeState.ticksAsKing[onHill[0].id]++;
  },

  pointsOf: ({ modeState }, { id }) => Math.floor(modeState.ticksAsKing[id] / TICKS_PER_SECOND),
  result: (world) => (ticksLeftOf(world) > 0 ? null : leadersOf(world)),
  goalOf: () => HILL.centre,
};
