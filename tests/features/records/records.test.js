import { expect, test } from 'vitest';
import { BLADE_COLOURS } from '../../../src/content/art.ts';
import { Chronicler } from '../../../src/features/records/chronicler.ts';
import { FEATS, featsDoneIn } from '../../../src/features/records/feats.ts';
import { deedsIn, recordOf } from '../../../src/features/records/ledger.ts';
import { advanceMatch, createMatch } from '../../../src/match/match.ts';
import { parseSetup } from '../../../src/match/setup.ts';
import { PROFILE_KEY, Profile } from '../../../src/settings/profile/profile.ts';
import { content } from '../../support/expedition.js';
import { createStorage } from '../../support/network.js';

function player(stored) {
  const storage = createStorage();
  if (stored) storage.setItem(PROFILE_KEY, JSON.stringify({ version: 1, settings: {}, ...stored }));
  const notices = [];
  const profile = new Profile(
    () => storage,
    (text) => notices.push(text),
  );
  const chronicler = new Chronicler({ profile, content, notices: { add: (text) => notices.push(text) } });
  /** A bot plays in the player's place. */
  const play = (values, isDone = ({ phase }) => phase === 'over', replayRecorder = {}) => {
    const setup = parseSetup(content, values);
    const match = createMatch(content, { ...setup, spectate: true });
    const session = { world: match.world, events: match.world.events, you: 0 };
    while (!isDone(match.world)) {
      advanceMatch(match);
      chronicler.watch({ session, setup, replayRecorder });
    }
    // The results are shown for many frames.
    match.world.events.length = 0;
    chronicler.watch({ session, setup, replayRecorder });
    chronicler.write();
    return match.world;
  };
  return { profile, notices, play, storage };
}

test('there are at least 25 feats, every colour is earned by one, and so is every locked relic', () => {
  const ids = FEATS.map(({ id }) => id);
  expect(new Set(ids).size).toBeGreaterThanOrEqual(25);
  expect(FEATS.flatMap(({ colour }) => colour ?? []).sort()).toEqual([...BLADE_COLOURS].sort());
  expect(content.relics.filter(({ unlockedBy }) => unlockedBy && !ids.includes(unlockedBy))).toEqual([]);
});

test.each(['stock', 'timed', 'duel'])('each %s match counts once, and its deeds are those of the score', (mode) => {
  const { profile, play, notices } = player();
  const worlds = ['1', '2'].map((seed) => play({ mode, seed, level: '5', minutes: '1', stocks: '2' }));
  const scores = worlds.map(({ fighters }) => fighters[0].score);
  const total = (name) => scores.reduce((sum, score) => sum + score[name], 0);
  const won = worlds.filter(({ winner }) => winner === 0).length;
  expect({ won: 0, ...recordOf(profile, mode) }).toMatchObject({
    played: 2,
    won,
    parries: Math.max(...scores.map(({ parries }) => parries)),
  });
  expect({ parry: 0, block: 0, ...deedsIn(profile) }).toMatchObject({
    parry: total('parries'),
    block: total('blocks'),
  });
  expect(notices.length).toBe(featsDoneIn(profile).length);
});

test('a won Expedition earns its bosses, and records its length and difficulty', () => {
  const { profile, play } = player();
  const { fightTicks } = play({ mode: 'expedition', difficulty: '1', level: '5' });
  expect(recordOf(profile, 'expedition')).toMatchObject({
    won: 1,
    reached: 12,
    difficulty: 1,
    quickestTicks: fightTicks,
  });
  expect(deedsIn(profile)).toMatchObject({ boss1: 1, boss2: 1, boss3: 1, island: 11 });
  expect(featsDoneIn(profile).map(({ id }) => id)).toEqual(
    expect.arrayContaining(['toller', 'colossus', 'magpie', 'adept']),
  );
}, 120_000);

test('what is not recorded counts for nothing, and sparring only for its hardest hit', () => {
  const { profile, play } = player();
  play({ stocks: '1' }, undefined, null);
  expect(profile.records).toEqual({});
  play({ mode: 'training' }, ({ tick }) => tick > 600);
  expect([deedsIn(profile), Object.keys(recordOf(profile, 'training'))]).toEqual([{}, ['hardestHit']]);
});

test('a damaged figure costs no other, and what a later release keeps there stays', () => {
  const { profile, play } = player({
    records: { deeds: { parry: 'many', tech: 900, later: 3 }, modes: 7, colour: 'plaid', hats: [1] },
  });
  play({ stocks: '1' });
  expect([profile.colour, profile.records.hats, deedsIn(profile).later, deedsIn(profile).tech >= 900]).toEqual([
    undefined,
    [1],
    3,
    true,
  ]);
});
