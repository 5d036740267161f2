import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EventHistory } from '../../src/shell/event-history.ts';
import { eventCodec } from '../../src/sim/events.ts';
import { NONE } from '../../src/sim/specs.ts';
import { nudge } from '../../src/ui/menu/menu.ts';
import { arrive, arriveToTrain } from '../support/visitor.js';

beforeEach(() => vi.stubGlobal('location', new URL('http://localhost/')));
afterEach(() => vi.unstubAllGlobals());

test('the title stands in front of a fight that nobody plays', () => {
  const { app, screen } = arrive('?utm_source=chat');
  expect([app.activity.phase, screen.id, app.match.session.you]).toEqual(['menu', 'title', NONE]);
  expect(app.match.session.world.phase).toBe('fight');
});

test('a match is played as it was set up, and training is not affected', async () => {
  const player = await arriveToTrain('');
  player.press('Match setup');
  player.item('Opponents').set('3');
  player.press('Rules');
  player.item('Stocks').set('1');
  nudge(player.item('Stocks'), 1);
  player.press('Back');
  player.press('Fight');
  expect(player.screen).toBeNull();
  expect(player.app.match.setup).toMatchObject({ mode: 'stock', bots: 3, stocks: 2 });

  player.app.showTitle();
  player.press('Training');
  player.item('The dummy').set('guard');
  player.press('Start');
  expect(player.app.match.setup).toMatchObject({ mode: 'training', bots: 1, dummy: 'guard' });
});

test('going back from the settings returns to the pause menu, and then to the fight', async () => {
  const player = await arriveToTrain();
  player.app.activity.pause();
  player.press('Settings');
  nudge(player.item('Volume'), -1);
  expect(player.item('Volume').reading).toBe('75%');
  player.screen.back();
  expect([player.screen.id, player.app.activity.phase]).toEqual(['pause', 'paused']);
  player.screen.back();
  expect([player.screen, player.app.activity.phase]).toEqual([null, 'fight']);
});

test('a headset is not offered the settings of a screen', () => {
  const player = arrive('', { kind: 'vr' });
  player.press('Continue');
  player.press('Not now');
  player.press('Settings');
  expect(player.labels()).toContain('Volume');
  expect(player.labels()).not.toContain('Screen shake');
});

test('"Enter VR" is on the title and the pause menu only where VR is ready', () => {
  expect(arrive().labels()).not.toContain('Enter VR');
  const enter = vi.fn();
  const player = arrive('', { vr: { state: 'ready', enter } });
  player.press('Enter VR');
  player.press('Fight');
  player.app.activity.pause();
  player.press('Enter VR');
  expect(enter).toHaveBeenCalledTimes(2);
});

test('after the last seed comes the first, which a replay can hold', () => {
  const player = arrive('?mode=stock&seed=4294967295');
  player.app.activity.pause();
  player.press('Restart');
  expect(player.app.match.setup.seed).toBe(0);
});

test('the results put the winner first, and a rematch keeps the rules but not the seed', () => {
  const player = arrive('?mode=stock&stocks=1&seed=5');
  const { setup, session } = player.app.match;
  player.wait(15);
  expect(player.screen.title).toBe('Defeat');
  expect(player.item('Results').rows.map(({ cells }) => [cells[0], cells[2]])).toEqual([
    [session.seats[1].name, '0'],
    [session.seats[0].name, '1'],
  ]);
  player.press('Rematch');
  expect(player.app.activity.phase).toBe('countdown');
  expect(player.app.match.setup).toEqual({ ...setup, seed: 6 });
});

test('snapshots keep the last 256 events, with null for nobody', () => {
  const history = new EventHistory();
  history.add(Array.from({ length: 300 }, (_, tick) => ({ ...eventCodec.create(), tick, target: 0 })));
  expect(history.copy()).toHaveLength(256);
  expect(history.copy()[0]).toEqual({
    tick: 44,
    kind: 'hit',
    attacker: null,
    target: 0,
    heavy: false,
    arc: 'horizontal',
  });
});

test.each([
  ['?mode=siege&minutes=4&level=5', ['In the link, minutes, level have no effect in this siege match.']],
  ['?mode=timed&stocks=1', ['In the link, stocks has no effect in this timed match.']],
  ['?mode=siege&allies=1&level=5&stocks=2&utm_source=chat', []],
])('the link %s starts its match, and names what it has no use for', (search, notices) => {
  const player = arrive(search);
  expect([player.screen, player.notices()]).toEqual([null, notices]);
});

test('leaving VR ends a measuring, and thaws a dojo that was frozen there', async () => {
  const player = await arriveToTrain('?mode=training', { kind: 'vr' });
  const { app } = player;
  app.activity.run('freeze');
  app.activity.pause();
  for (const label of ['Settings', 'Body', 'Measure me']) player.press(label);
  app.useDevice({ ...app.device, kind: 'desktop' });
  expect([player.screen.title, app.activity.session.stopped, app.match.session.world.frozen]).toEqual([
    'Body',
    false,
    true,
  ]);
});

test('a match that is listed under Replays holds back the reload into a new version', () => {
  const player = arrive('?mode=stock');
  const { app } = player;
  const before = app.holdsRecordings;
  player.wait(6);
  app.showTitle();
  expect([before, app.holdsRecordings]).toEqual([false, true]);
});
