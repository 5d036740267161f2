// A mode that the game has never heard of works everywhere, given its one file and its place in the list of modes.

import { expect, test } from 'vitest';
import { ASSET_FILES, loadContent } from '../../src/content/index.ts';
import { LocalSession } from '../../src/match/local-session.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { simulateMatch } from '../../src/match/simulate.ts';
import { readReplay, writeReplay } from '../../src/replay/file.ts';
import { Playback } from '../../src/replay/playback.ts';
import { summarise } from '../../src/replay/summary.ts';
import { figuresTable } from '../../src/shell/screens/results.ts';
import { ruleItems, rulesSummary } from '../../src/shell/screens/setup/rule-items.ts';
import { MODES } from '../../src/sim/modes/index.ts';
import { versusSetUp } from '../../src/sim/modes/versus.ts';
import { record } from '../replay/recorded.js';
import { HILL, kingOfTheHill } from '../support/king-of-the-hill.js';
import { Network, READY } from '../support/network.js';

const content = loadContent(ASSET_FILES, [...MODES, kingOfTheHill]);
const MATCH = { mode: 'hill', minutes: '1', bots: '2', foe: 'any', level: '3' };

test('the set-up offers it, with the rules that it uses', () => {
  const [mode, length] = ruleItems(content, parseSetup(content, MATCH), () => {});
  expect([mode.options.map(({ label }) => label), length.label]).toEqual([
    ['Stock', 'Timed', 'Duel', 'King of the hill'],
    'Minutes',
  ]);
});

test('a mode is named in the summary, is offered no rule that it ignores, and shows its points without a clock', () => {
  const endless = { ...kingOfTheHill, id: 'endless', name: 'Endless', options: ['teams'], setUp: () => versusSetUp(2) };
  const more = loadContent(ASSET_FILES, [...MODES, kingOfTheHill, endless]);
  const summaries = ['stock', 'timed', 'hill', 'endless'].map((mode) => rulesSummary(more, parseSetup(more, { mode })));
  expect(summaries).toEqual(['3 stocks', '3 min', 'King of the hill, 3 min', 'Endless']);
  const withItems = ['stock', 'endless'].map((mode) =>
    rulesSummary(more, { ...parseSetup(more, { mode }), items: true }),
  );
  expect(withItems).toEqual(['3 stocks, items', 'Endless']);
  const setup = parseSetup(more, { mode: 'endless' });
  expect(ruleItems(more, setup, () => {}).map(({ id }) => id)).toEqual(['mode', 'teams', 'dashTicks', 'style']);
  expect(figuresTable(new LocalSession(more, setup)).columns).toContain('Points');
});

test('bots fight over the hill, and the one who holds it longest wins', () => {
  let world;
  let points;
  // The points are those when the time is up. A tie goes on to sudden death, which either of the leaders may win.
  const { winner, moves } = simulateMatch(content, parseSetup(content, MATCH), (match) => {
    ({ world } = match);
    if (world.fightTicks <= world.rules.timeTicks)
      points = world.fighters.map((each) => kingOfTheHill.pointsOf(world, each));
  });
  expect(points.reduce((sum, each) => sum + each)).toBeGreaterThan(15);
  expect(points.filter((each) => each > 0).length).toBeGreaterThan(1);
  expect([points[winner], world.phase]).toEqual([Math.max(...points), 'over']);
  expect(Object.keys(moves).length).toBeGreaterThan(3);
});

test('online, a lagging player takes the hill and sees their points and their win', () => {
  const network = new Network(content);
  const players = [0, 1].map(() => network.join({ hz: 60, conditions: { roundTripMs: 100, jitterMs: 0 } }));
  network.run(0.3);
  players[0].client.request({ type: 'rules', rules: { mode: 'hill', minutes: 1 } });
  network.run(0.3);
  for (const { client } of players) client.request(READY);
  network.runUntil(() => network.world.mode === kingOfTheHill);
  Object.assign(network.world.fighters[1].position, HILL.centre);
  network.runUntil(() => network.world.phase === 'over', 70);
  network.run(0.5);
  for (const { client } of players) {
    expect(client.session.world).toMatchObject({
      winner: 1,
      modeState: { ticksAsKing: network.world.modeState.ticksAsKing },
    });
    const { columns, rows } = figuresTable(client.session);
    expect(rows.map(({ cells }) => cells[columns.indexOf('Points')])).toEqual(['+60', '0']);
  }
});

test('its replay shows its state, and is verified', async () => {
  let live;
  const recorded = record(MATCH, 1200, { content, afterTick: (world) => (live = world) });
  const file = await writeReplay(recorded);
  const replay = await readReplay(file, content);
  const playback = new Playback(replay);
  playback.seek(1200);
  expect(Math.max(...live.modeState.ticksAsKing)).toBeGreaterThan(0);
  expect(playback.world.modeState).toEqual(live.modeState);
  expect(summarise(replay)).toMatchObject({ mode: 'hill', verified: true });
  await expect(readReplay(file)).rejects.toThrow(/its mode, "hill", is not one that this Clangor has/);
});
