import { expect, test } from 'vitest';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { arenasFor } from '../../src/match/rules.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { copy, levelDistance, vec3 } from '../../src/sim/math/vec3.ts';
import { NOTICE_TICKS } from '../../src/sim/rules/closing-in.ts';
import { marginOf, OUTSIDE_TICKS } from '../../src/sim/rules/safe-area.ts';
import { NONE } from '../../src/sim/specs.ts';
import { CueReader } from '../../src/ui/hud/cue-reader.ts';
import { bout, content, FACE_TO_FACE } from '../support/bout.js';
import { Network, READY } from '../support/network.js';
import { playOutWith, runRound } from '../support/runner.js';

const QUIET_TICKS = 20 * 60;
const ARENAS = arenasFor(content, 'stock');

const standOff = (mode = 'stock', fighters = FACE_TO_FACE) => bout({ mode, using: content, fighters });

test('after 20 s with nobody hurt a ring is drawn round everyone, waits, and shrinks no faster than a walk', () => {
  const { world, run, events } = standOff();
  run(QUIET_TICKS - 1);
  expect(world.safeArea.active).toBe(false);
  run(1);
  const { radius } = world.safeArea;
  expect([events('stalling').length, new CueReader().read({ world, you: 0 }).title]).toEqual([1, 'Closing in']);
  expect(Math.min(...world.fighters.map(({ position }) => marginOf(world, position)))).toBeCloseTo(3, 1);
  run(NOTICE_TICKS);
  expect(world.safeArea.radius).toBe(radius);
  run(60);
  expect(radius - world.safeArea.radius).toBeGreaterThan(0.3);
  expect(radius - world.safeArea.radius).toBeLessThan(2.6);
});

test('a hit opens it again', () => {
  const { world, me, run, results } = standOff();
  run(QUIET_TICKS + NOTICE_TICKS + 60);
  me.tap('light');
  run(60);
  expect([results(), world.safeArea.active]).toEqual([['hit'], false]);
});

test('three seconds outside it cost a stock, after a warning, and that opens it too', () => {
  const { world, run, runUntil, events } = standOff('stock', [{ at: [0, 0, 2.5] }, { at: [0, 0, -2.5] }]);
  runUntil(() => world.fighters.some(({ outsideTicks }) => outsideTicks > 0), 3000);
  const { id } = world.fighters.find(({ outsideTicks }) => outsideTicks > 0);
  run(OUTSIDE_TICKS - 2);
  expect([events('ko'), new CueReader().read({ world, you: id }).title]).toEqual([[], 'Outside the ring!']);
  run(3);
  expect(events('ko')[0]).toMatchObject({ target: id, attacker: NONE });
  expect([world.fighters[id].stocks, world.safeArea.active]).toEqual([2, false]);
});

test.each(['training', 'timed'])('%s never closes in', (mode) => {
  const { run, events } = standOff(mode);
  run(2 * QUIET_TICKS);
  expect(events('stalling')).toEqual([]);
});

test.each(ARENAS)('on $id, two who only sprint in circles cannot stall a stock match', ({ id }) => {
  const match = createMatch(content, parseSetup(content, { arena: id, stocks: '2' }));
  const { world, intents, players } = match;
  players.fill({ kind: 'person' });
  while (world.phase !== 'over' && world.tick < 5 * 3600) {
    for (const fighter of world.fighters) runRound(intents[fighter.id], fighter, 4 + fighter.id);
    advanceMatch(match);
  }
  expect(world.winner).not.toBe(NONE);
});

test.each(ARENAS)('on $id, a runner loses to the gentlest bot', ({ id }) => {
  const world = playOutWith({ arena: id, level: '1', stocks: '1' }, 6, (intent, me) => runRound(intent, me, 5));
  expect(world.winner).toBe(1);
});

test('a bot keeps inside it, though its foe is outside and out of reach', () => {
  const perch = vec3(0, 30, 6);
  const world = playOutWith({ level: '3', stocks: '2' }, 4, (_, me) => {
    copy(me.position, perch);
    me.velocity.y = 0;
  });
  expect([world.winner, world.fighters[1].score.falls]).toEqual([1, 0]);
});

test.each([
  ['running', (intent, me) => runRound(intent, me, 5.5)],
  [
    'staying where no enemy can reach',
    (_, me) => {
      if (me.status !== 'free') return;
      copy(me.position, vec3(0, 30, 6));
      me.velocity.y = 0;
    },
  ],
])('a Siege cannot be stalled by %s', (_, steer) => {
  expect(playOutWith({ mode: 'siege', stocks: '1' }, 8, steer).phase).toBe('over');
});

test.each(['cross', 'split'])(
  'on %s, the odd blow that catches a runner does not put off the end of a Siege',
  (arena) => {
    const world = playOutWith({ mode: 'siege', arena, stocks: '1' }, 4, (intent, me) => runRound(intent, me, 6));
    expect(world.phase).toBe('over');
  },
);

test('online, everyone is warned, and sees the ring where the server has it', () => {
  const network = new Network();
  const players = [0, 1].map(() => network.join({ hz: 30, conditions: { roundTripMs: 100, jitterMs: 0 } }));
  network.run(0.3);
  for (const { client } of players) client.request(READY);
  network.runUntil(() => network.world.quietTicks > QUIET_TICKS + NOTICE_TICKS + 60, 40);
  const { centre, radius } = network.world.safeArea;
  for (const { client, events } of players) {
    const seen = client.session.world.safeArea;
    expect([seen.active, levelDistance(seen.centre, centre)]).toEqual([true, 0]);
    expect(Math.abs(seen.radius - radius)).toBeLessThan(0.2);
    expect(events.filter(({ kind }) => kind === 'stalling')).toHaveLength(1);
  }
});
