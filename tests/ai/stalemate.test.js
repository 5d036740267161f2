import { expect, test } from 'vitest';
import { playBlind } from '../support/blind.js';
import { HEAD_SWEEP } from '../support/tactics.js';

test.each(['1', '3'])(
  'a Siege is not stalled by a player who keeps close to a tank and swings over it (seed %s)',
  (seed) => {
    const ticksByWave = [];
    const { world } = playBlind(HEAD_SWEEP, { mode: 'siege', seed }, 10, ({ modeState: { wave } }) => {
      ticksByWave[wave] = (ticksByWave[wave] ?? 0) + 1;
    });
    expect(Math.max(...ticksByWave)).toBeLessThan(4 * 3600);
    expect(world.phase === 'over' || world.modeState.wave > 4).toBe(true);
  },
);
