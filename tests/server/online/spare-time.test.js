import { expect, onTestFinished, test, vi } from 'vitest';
import { bakeAhead } from '../../../src/ai/navigation/mesh.ts';
import { withPacks } from '../../../src/content/packs/combine.ts';
import { encodeRequest } from '../../../src/net/wire/protocol.ts';
import { PackStore } from '../../../src/server/packs/pack-store.ts';
import { Preparation } from '../../../src/server/packs/preparation.ts';
import { inSpareTime } from '../../../src/server/packs/spare-time.ts';
import { Network, READY, START } from '../../support/network.js';
import { CORSAIR, like, packOf } from '../../support/packs.js';

/** Every reading of the clock is a millisecond later, so that a slice is three steps on any machine. */
function countTimeInSteps() {
  let nowMs = Math.ceil(performance.now());
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs++);
  onTestFinished(() => vi.restoreAllMocks());
}

test('works take turns, and one that fails stops no other', async () => {
  countTimeInSteps();
  let done = '';
  function* write(letter, count) {
    for (let step = 0; step < count; step++) {
      done += letter;
      yield;
    }
    if (letter === 'x') throw new Error('broken');
    return count;
  }
  const results = await Promise.allSettled(
    [write('a', 7), write('x', 1), write('b', 4)].map((work) => inSpareTime(work)),
  );
  expect(done).toBe('aaaxbbbaaaba');
  expect(results.map(({ value, reason }) => value ?? reason.message)).toEqual([7, 'broken', 4]);
});

test("timers run while a player's packs are loaded, and two who ask share the work", async () => {
  const pack = { ...(await packOf(CORSAIR)), zip: new Uint8Array(1) };
  const store = new PackStore(
    { edition: { packs: [] } },
    async () => ({ packs: [pack] }),
    2 ** 24,
    () => [],
  );
  await store.receive('here', { ...pack, bytes: 1, at: 0, after: [], data: pack.zip });
  countTimeInSteps();
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  onTestFinished(() => clearInterval(timer));
  const [edition, again] = await Promise.all([store.editionWith([pack.hash]), store.editionWith([pack.hash])]);
  expect(again).toBe(edition);
  expect(edition.content.roster.map(({ id }) => id)).toContain('corsair');
  expect(turns).toBeGreaterThan(20);
});

test.for([
  ["bots in a pack's arena", { arena: 'quay', fillTo: 2 }, true],
  ["a Siege in a pack's arena", { arena: 'quay', mode: 'siege' }, true],
  ['an Expedition', { mode: 'expedition' }, true],
  ["bots in the game's own arena", { arena: 'ring', fillTo: 2 }, false],
])('a room with packs prepares %s', async ([, rules, waits]) => {
  const content = withPacks([await packOf({ 'arenas/quay.json': like('arenas/ring') })]);
  const network = new Network(content);
  const { client } = network.join({ name: 'Ada' });
  const preparation = new Preparation(network.host, content, expect.unreachable);
  const ask = (request) => {
    client.request(request);
    network.run(0.1);
    preparation.update();
    network.run(0.1);
  };
  network.run(0.1);
  ask({ type: 'rules', rules });
  ask(READY);
  expect(client.room.round.lobby).toBe(waits);
  if (!waits) return;
  expect(client.room.startBlocker).toBe('The server is preparing the match.');

  await expect.poll(() => network.host.lobby.heldBack, { timeout: 30_000 }).toBeNull();
  network.run(0.05);
  expect(network.host.lobby.round.lobby).toBe(false);
  if (rules.arena) expect(bakeAhead(network.world)).toBe(false);
});

test.for([
  ['in one tick', 0],
  ['ticks apart', 0.1],
])('new rules and a start that come %s give a prepared match', async ([, gapSeconds]) => {
  const content = withPacks([await packOf({ 'arenas/quay.json': like('arenas/ring') })]);
  const network = new Network(content);
  const { id, notices } = network.join({ name: 'Ada' });
  const { host } = network;
  const preparation = new Preparation(host, content, expect.unreachable);
  const run = (seconds) => {
    preparation.update();
    network.run(seconds);
  };
  run(0.1);
  host.receive(id, encodeRequest({ type: 'rules', rules: { arena: 'quay' } }));
  if (gapSeconds > 0) run(gapSeconds);
  host.receive(id, encodeRequest(START));
  run(0.1);
  expect([host.lobby.round.lobby, notices]).toEqual([true, []]);

  await expect.poll(() => host.lobby.heldBack, { timeout: 30_000 }).toBeNull();
  run(0.05);
  expect([host.lobby.round.lobby, bakeAhead(network.world)]).toEqual([false, false]);
});
