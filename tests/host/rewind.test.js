import { expect, test } from 'vitest';
import { advanceMatch, createMatch, restoreMatch, saveMatch } from '../../src/host/match.ts';
import { parseSetup } from '../../src/host/setup.ts';
import { firstDifference, hashWorld, saveWorld } from '../../src/sim/state/save.ts';
import { setFrozen } from '../../src/sim/state/world.ts';
import { content } from '../support/bout.js';
import { swingAbout } from '../support/reference-match.js';

const matchOf = (values, spectate = true) => createMatch(content, { ...parseSetup(content, values), spectate });

/** Plays a whole match, and every `stretch` ticks has a second match replay that stretch from the saved state. */
function rewindThrough(values, spectate, stretch) {
  const [match, replay] = [matchOf(values, spectate), matchOf({ ...values, seed: '999' }, spectate)];
  const play = (each) => {
    for (let tick = 0; tick < stretch; tick++) {
      if (!spectate) swingAbout(each);
      advanceMatch(each);
    }
  };
  let savesWithPendingHits = 0;
  while (match.world.phase !== 'over') {
    restoreMatch(replay, saveMatch(match));
    savesWithPendingHits += Number(match.world.pendingHits.length > 0);
    play(match);
    play(replay);
    expect(firstDifference(replay.world, saveWorld(match.world))).toBeNull();
    expect(hashWorld(replay.world)).toBe(hashWorld(match.world));
  }
  return savesWithPendingHits;
}

test.each([
  { seed: '1', level: '2', bots: '1' },
  { seed: '2', level: '5', bots: '1' },
  { seed: '4', level: '3', bots: '1', 'vr-bots': '1', stocks: '1' },
  { seed: '3', level: '3', bots: '4', stocks: '1' },
])('a bot match replays from any saved state with equal hashes: %o', (values) => {
  rewindThrough(values, true, 37);
});

test('so does one with a lagging VR player in it', () => {
  expect(rewindThrough({ bots: '2', stocks: '2' }, false, 11)).toBeGreaterThan(0);
});

test('a frozen fight goes on exactly as one that never stopped', () => {
  const [frozen, plain] = [matchOf({}), matchOf({})];
  for (let tick = 0; tick < 1500; tick++) {
    advanceMatch(plain);
    advanceMatch(frozen);
    setFrozen(frozen.world, true);
    advanceMatch(frozen);
    setFrozen(frozen.world, false);
  }
  expect(plain.world.fighters.some(({ percent }) => percent > 0)).toBe(true);
  expect(saveMatch(frozen)).toEqual(saveMatch(plain));
});
