import { expect, test } from 'vitest';
import { advanceMatch, createMatch, restoreMatch, saveMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { firstDifference, hashWorld, saveWorld } from '../../src/sim/state/save.ts';
import { setFrozen } from '../../src/sim/state/world.ts';
import { content } from '../support/bout.js';
import { swingAbout } from '../support/reference-match.js';

const matchOf = (values, spectate = true) => createMatch(content, { ...parseSetup(content, values), spectate });

const mindsOf = ({ players }) => players.map(({ bot }) => bot?.mind);
const stateOf = ({ world }) => [
  ...world.fighters.filter(({ status }) => status !== 'vacant'),
  ...world.objects.filter(({ type }) => type !== 'vacant'),
];

/** A value that lay a hair from what was saved of it would part two matches only by chance. */
function expectSavedWhole(restored, match) {
  expect(restored.world.modeState).toEqual(match.world.modeState);
  expect(stateOf(restored)).toEqual(stateOf(match));
  expect(mindsOf(restored)).toEqual(mindsOf(match));
}

/** Plays a whole match, and every `stretch` ticks has a second match replay that stretch from the saved state. */
function rewindThrough(values, spectate, stretch) {
  const [match, replay] = [matchOf(values, spectate), matchOf(values, spectate)];
  // So that it starts from nothing that the two have in common by chance.
  for (let tick = 0; tick < 400; tick++) advanceMatch(replay);
  const play = (each) => {
    for (let tick = 0; tick < stretch; tick++) {
      if (!spectate) swingAbout(each);
      advanceMatch(each);
    }
  };
  let savesWithPendingHits = 0;
  while (match.world.phase !== 'over') {
    restoreMatch(replay, saveMatch(match));
    expectSavedWhole(replay, match);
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
  { seed: '3', level: '3', bots: '4', stocks: '1', foe: 'any', arena: 'sanctum' },
  {
    seed: '5',
    level: '4',
    bots: '3',
    mode: 'timed',
    minutes: '1',
    teams: '2',
    foe: 'any',
    arena: 'cross',
    style: 'bunny-hop',
  },
  { seed: '6', level: '3', bots: '8', mode: 'siege', stocks: '1', fighter: 'fuse', arena: 'split' },
])('a bot match replays from any saved state with equal hashes: %o', (values) => {
  rewindThrough(values, true, 37);
});

test('so does a Siege, through a rest, a wave with a tank, and its crew getting in', () => {
  const [match, replay] = [0, 1].map(() => matchOf({ mode: 'siege', arena: 'pit', allies: '1' }));
  const kinds = new Set();
  Object.assign(match.world.modeState, {
    wave: content.wavePlans[0].waves.findIndex(({ vehicles }) => vehicles.length > 0),
  });
  for (let stretch = 0; stretch < 60; stretch++) {
    restoreMatch(replay, saveMatch(match));
    expectSavedWhole(replay, match);
    for (let tick = 0; tick < 41; tick++) {
      for (const each of [match, replay]) advanceMatch(each);
      for (const { kind } of match.world.events) kinds.add(kind);
    }
    expect(firstDifference(replay.world, saveWorld(match.world))).toBeNull();
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['rest', 'reward', 'wave', 'board']));
});

test('so does one with a lagging VR player in it', () => {
  expect(rewindThrough({ bots: '2', stocks: '2' }, false, 11)).toBeGreaterThan(0);
});

test.each([{}, { mode: 'siege', bots: '14' }])(
  'a frozen fight goes on exactly as one that never stopped: %o',
  (values) => {
    const [frozen, plain] = [matchOf(values), matchOf(values)];
    for (let tick = 0; tick < 1500; tick++) {
      advanceMatch(plain);
      advanceMatch(frozen);
      setFrozen(frozen.world, true);
      advanceMatch(frozen);
      setFrozen(frozen.world, false);
    }
    expect(plain.world.fighters.some(({ percent }) => percent > 0)).toBe(true);
    expect(hashWorld(frozen.world)).toBe(hashWorld(plain.world));
    expect(saveMatch(frozen)).toEqual(saveMatch(plain));
  },
);
