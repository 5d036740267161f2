import { describe, expect, test } from 'vitest';
import { MAX_LAG_TICKS } from '../../src/sim/time.ts';
import { arm, ease, pitch } from '../browser/rig/motion.js';
import { field, wear } from '../support/bout.js';
import { latestTradeOf, SCRIPTS, snapsOf, successOf, verdictMsOf } from '../support/exchanges.js';
import { Network, PERFECT, WIFI } from '../support/network.js';
import { intentsFrom } from '../support/wire.js';

const WORST = { ...WIFI['150 ms, 5% loss'], udp: true };

describe.each(Object.keys(SCRIPTS))('a %s', (result) => {
  test.each(Object.keys(SCRIPTS[result]))(
    '%s that succeeds without lag succeeds 95 times in 100 at 150 ms with one datagram in twenty lost',
    (name) => {
      const script = SCRIPTS[result][name];
      expect(successOf(result, script, PERFECT, 10)).toBe(100);
      expect(successOf(result, script, WORST, 40)).toBeGreaterThanOrEqual(95);
    },
    180_000,
  );
});

test.each([true, false])('loss does not snap a player back (UDP: %s)', (udp) => {
  expect(snapsOf({ ...WORST, udp }, 1)).toBeLessThanOrEqual(5);
});

test.each([20, 150])(
  'between two %i ms links a verdict follows its spark by their round trips and 100 ms',
  (roundTripMs) => {
    expect(verdictMsOf({ roundTripMs, jitterMs: 2, udp: true }, 7)).toBeLessThanOrEqual(2 * roundTripMs + 100);
  },
);

test.each([
  [4, 100],
  [7, 120],
])('in a room of eight with %i headsets it follows by their round trips and %i ms', (headsets, ms) => {
  const others = Array.from({ length: 6 }, (_, at) => (at < headsets - 1 ? 'vr' : 'flat'));
  expect(verdictMsOf({ roundTripMs: 20, jitterMs: 2, udp: true }, 7, others)).toBeLessThanOrEqual(2 * 20 + ms);
});

test('lag buys no later start in a trade', () => {
  const [quick, slow] = [20, 250].map(latestTradeOf);
  expect([quick >= 0, slow - quick <= 3]).toEqual([true, true]);
}, 180_000);

function faceToFace(conditions) {
  const network = new Network(field);
  const [player] = [network.join({ conditions }), network.join()];
  network.run(2);
  for (const [id, z] of [0, -1.2].entries()) Object.assign(network.world.fighters[id].position, { x: 0, y: 0, z });
  return { network, player };
}

describe('a heavy chop lands', () => {
  function chop(hinder) {
    const { network, player } = faceToFace({ roundTripMs: 40, jitterMs: 0 });
    const fromMs = network.ms + 1000;
    player.control = (intent, secondsAgo) =>
      wear(intent, { right: arm(pitch(2.3 - 3 * ease((network.ms - fromMs) / 1000 - secondsAgo, 0, 0.35))) });
    hinder(network, player, fromMs);
    network.run(2.5);
    return network.events.filter(({ kind }) => kind === 'hit').map(({ heavy }) => heavy);
  }

  test('though a stall held up the whole of its swing', () => {
    expect(chop((_, { link }, fromMs) => link.stalls.push({ from: fromMs, to: fromMs + 300 }))).toEqual([true]);
  });

  test('though its page drew nothing for a tenth of a second in the middle', () => {
    const dropFrames = (network, player, fromMs) => {
      network.runUntil(() => network.ms >= fromMs + 60);
      player.hz = 9;
      player.frameAt += 100;
      network.run(0.11);
      Object.assign(player, { hz: 90, frameAt: network.ms });
    };
    expect(chop(dropFrames)).toEqual([true]);
  });
});

test('a client that claims more lag than its link has is not believed', () => {
  const { network, player } = faceToFace(PERFECT);
  player.drawing = false;
  for (let sent = 0; sent < 120; sent++) {
    const { tick } = network.world;
    player.intent.seenTick = tick - 30;
    network.host.receive(player.id, intentsFrom(tick, Array(4).fill(player.intent), tick));
    network.run(1 / 60);
  }
  expect(network.world.fighters[0].lagTicks).toBeLessThan(MAX_LAG_TICKS / 2);
});

test('a client measures what its link loses', () => {
  const { network, player } = faceToFace({ ...WORST, jitterMs: 0 });
  network.run(20);
  expect(player.client.stats).toMatchObject({ transport: 'udp', loss: expect.closeTo(0.05, 1.3) });
});
