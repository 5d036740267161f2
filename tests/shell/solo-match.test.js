import { expect, test } from 'vitest';
import { takeSnapshot } from '../../src/app/snapshot.ts';
import { TRAINING } from '../../src/features/dojo/dojo-screen.ts';
import { ReplayFeature } from '../../src/features/replay-viewer/feature.ts';
import { summarise } from '../../src/replay/summary.ts';
import { endMatch } from '../../src/sim/rules/phases.ts';
import { hosting, useStubbedPage } from '../features/online/hosting.js';
import { arrive, arriveToTrain, featureOf } from '../support/visitor.js';

useStubbedPage();

const fightersOf = ({ app }) => takeSnapshot(app).fighters;
const kitsOf = (player) => fightersOf(player).map(({ name, fighter, weapon }) => [name, fighter, weapon]);
const cueOf = ({ app }) => app.match.reader.hud.cue;

function playUntil(player, isDone) {
  for (let frame = 0; frame < 3000 && !isDone(); frame++) player.frame(0.1);
  expect(isDone()).toBe(true);
}

test.each([
  ['mode=stock&bots=2', 'Rematch'],
  ['mode=siege&allies=2', 'Retry'],
])('in %s against any fighter, %s and Restart keep everyone who they were', (query, again) => {
  const player = arrive(`?${query}&foe=any`);
  const [kits, seeds] = [kitsOf(player), new Set()];
  for (const label of [again, 'Restart', again, again]) {
    if (label === again) endMatch(player.app.match.session.world, 1);
    player.app.activity.pause();
    player.press(label);
    seeds.add(player.app.match.setup.seed);
    expect(kitsOf(player)).toEqual(kits);
  }
  expect(seeds.size).toBe(4);
});

test('Restart keeps the drill, and a new visit to the dojo does not', async () => {
  const player = await arriveToTrain();
  const drill = { behaviour: 'attack', attack: 'thrust', percent: 80, percentHeld: true, slowness: 2, rival: 'axe' };
  player.app.activity.change({ ...drill, weapon: 'spear' });
  player.app.activity.run('hitboxes');
  player.app.activity.pause();
  player.press('Restart');
  expect(player.app.activity).toMatchObject({ session: { rules: drill }, hitboxes: true });
  expect(fightersOf(player)).toMatchObject([{ weapon: 'spear' }, { weapon: 'axe', percent: 80 }]);
  player.controls = {};
  playUntil(player, () => fightersOf(player)[0].percent > 0);
  player.app.play(TRAINING);
  expect(player.app.activity.session.rules).toMatchObject({ behaviour: 'still', percent: 0 });
});

function outOfStocks() {
  const player = arrive('?mode=stock&stocks=1&bots=3&level=4&seed=2');
  player.app.activity.pause();
  expect(player.labels()).not.toContain('Skip to result');
  player.app.activity.resume();
  playUntil(player, () => fightersOf(player)[0].stocks === 0);
  return player;
}

test('a player who is out is told so until the end, and can skip to the very result that watching gives', () => {
  const [watcher, skipper] = [outOfStocks(), outOfStocks()];
  watcher.wait(5);
  expect(cueOf(watcher)).toMatchObject({ title: 'You are out', advice: expect.stringMatching(/skip/) });
  playUntil(watcher, () => watcher.screen?.id === 'results');

  skipper.app.activity.pause();
  skipper.press('Skip to result');
  skipper.press('Cancel');
  const { tick } = skipper.app.match.session.world;
  skipper.wait(1);
  expect([skipper.screen.id, skipper.app.match.session.world.tick]).toEqual(['pause', tick]);
  skipper.press('Skip to result');
  // No time passes, so every tick is a skipped one.
  for (let frame = 0; frame < 10_000 && skipper.screen.id !== 'results'; frame++) skipper.frame(0);
  expect([skipper.screen.text, skipper.item('Results').rows]).toEqual([
    watcher.screen.text,
    watcher.item('Results').rows,
  ]);
  expect(summarise(skipper.app.match.replayRecorder.take()).verified).toBe(true);
});

test('online, a player who is out is told so, and what comes next', async () => {
  const { visit, run } = hosting();
  const player = await visit();
  player.app.activity.changeRules({ stocks: 1, fillTo: 4 });
  run(0.3);
  player.app.activity.startMatch();
  player.controls = { moveForward: -1 };
  for (let tries = 0; tries < 60 && cueOf(player).title !== 'You are out'; tries++) run(0.5);
  expect(cueOf(player)).toMatchObject({ title: 'You are out', advice: expect.stringMatching(/next match/) });
});

test('a replay that is watched from the results leads back to them, as often as wanted', async () => {
  const player = arrive('?mode=stock&stocks=1&level=1&seed=4');
  playUntil(player, () => player.screen?.id === 'results');
  const { rows } = player.item('Results');
  for (let visit = 0; visit < 2; visit++) {
    await player.press('Watch');
    player.wait(0.5);
    player.app.activity.pause();
    player.press('Back to results');
    player.wait(0.5);
    expect([player.screen.title, player.item('Results').rows]).toEqual(['Defeat', rows]);
  }
  player.press('Rematch');
  expect([player.app.activity.phase, player.app.match.setup.seed]).toEqual(['countdown', 5]);
  await featureOf(player.app, ReplayFeature).showReplays();
  expect(player.screen.items.filter(({ kind }) => kind === 'summary')).toHaveLength(1);
});

test.each([
  [1, 0, 'You against 1 opponent.', [1, 1]],
  [3, 0, 'You against 3 opponents, each for themselves.', [1, 1, 1, 1]],
  [3, 2, 'You and 1 ally against 2 opponents.', [2, 2]],
  [1, 4, 'You against 1 opponent. Only 2 of the 4 teams have a fighter.', [1, 1]],
  [7, 3, 'You and 2 allies against 5 opponents, in teams of 3 and 2.', [3, 3, 2]],
])('the set-up of %i bots in %i teams shows the line-up that plays', (bots, teams, text, sizes) => {
  const player = arrive();
  player.press('Match setup');
  player.item('Opponents').set(`${bots}`);
  player.press('Rules');
  player.item('Sides').set(`${teams}`);
  expect(player.screen.text).toBe(text);
  player.press('Back');
  expect(player.screen.text).toBe(text);
  expect(player.labels()).toContain(teams > 0 ? 'Bots' : 'Opponents');
  player.press('Fight');
  const sides = player.app.match.session.world.fighters.map(({ team }) => team);
  expect([...new Set(sides)].map((side) => sides.filter((team) => team === side).length)).toEqual(sizes);
});

test("a room's rules show its line-up to everyone, with the teams that were picked", async () => {
  const { visit, run } = hosting();
  const players = [await visit(), await visit()];
  players[0].app.activity.changeRules({ teams: 3, fillTo: 3 });
  run(0.5);
  for (const { app } of players) app.activity.pickTeam(1);
  run(0.5);
  for (const player of players) {
    player.app.activity.pause();
    player.press('Rules');
    expect(player.screen.text).toMatch(/^2 players and 1 bot, 2 against 1\. Only 2 of the 3 teams have a fighter\./);
  }
});
