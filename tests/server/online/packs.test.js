import { randomBytes } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { upload } from '../../../src/features/packs/transfer.ts';
import { TimeShare } from '../../../src/server/online/time-share.ts';
import { PackStore } from '../../../src/server/packs/pack-store.ts';
import { joinWithPacks, until, useBuiltGame } from '../../support/online.js';
import { CORSAIR, like, packOf, serveFolder, writeFolder } from '../../support/packs.js';

const game = useBuiltGame();

const rosterOf = ({ client }) => client.session.world.content.roster.map(({ id }) => id);
const fighterPack = (id, more) => packOf({ [`fighters/${id}.json`]: like('fighters/wisp'), ...more }, id);

test("a room plays its server's and its host's packs, a guest fetches both, and a public room has only the server's", async () => {
  const server = await serveFolder(game.cli, CORSAIR, onTestFinished);
  // It takes three pieces to send, and builds on the host's other pack.
  const mate = await packOf(
    { 'fighters/mate.json': like('fighters/wisp', { weapon: 'club' }), 'models/noise.bin': randomBytes(1_200_000) },
    'crew',
  );
  const arms = await packOf({ 'weapons/club.json': like('weapons/hammer') }, 'arms');
  const host = await joinWithPacks(server, 'SHIP', { own: [arms, mate], fighter: 'mate' });
  expect(host.progress.filter(([doing]) => doing === 'Sending the pack "crew"')).toHaveLength(3);

  const guest = await joinWithPacks(server, 'SHIP', { own: [await fighterPack('stowaway')], fighter: 'corsair' });
  expect(guest.progress).toEqual(
    expect.arrayContaining([
      ['Fetching the pack "pirates"', 1],
      ['Fetching the pack "crew"', 1],
    ]),
  );
  expect(guest.room.members.map(({ fighter }) => fighter)).toEqual(['mate', 'corsair']);
  expect(rosterOf(guest)).toEqual(rosterOf(host));
  expect(rosterOf(guest)).not.toContain('stowaway');

  const stranger = await joinWithPacks(server, { kind: 'quick' }, { own: [arms, mate] });
  expect(rosterOf(stranger)).toEqual(rosterOf(host).filter((id) => id !== 'mate'));

  const rival = await packOf({ 'fighters/corsair.json': like('fighters/wisp') }, 'rival');
  await expect(joinWithPacks(server, 'MORE', { own: [rival] })).rejects.toThrow(
    'Your pack "rival" cannot be sent: fighters/corsair.json: the id "corsair" is taken by the pack "pirates"',
  );
  const mislabelled = { ...(await fighterPack('liar')), hash: arms.hash };
  await expect(upload(new URL(server.url), mislabelled, [], { onProgress() {} })).rejects.toThrow('damaged on its way');
});

test('an edit shows in new rooms with no restart, a faulty one is named and changes nothing, and a running room keeps its own', async () => {
  const server = await serveFolder(game.cli, CORSAIR, onTestFinished);
  const index = async () => (await fetch(new URL('packs.json', server.url))).json();
  const before = await index();
  await joinWithPacks(server, 'OLD');
  writeFolder(server.folder, { 'fighters/mate.json': '{' });
  await until(async () => (await index()).faults.length > 0);
  expect(await index()).toEqual({
    ...before,
    faults: [expect.stringMatching(/^pirates: fighters\/mate.json is not valid JSON/)],
  });

  writeFolder(server.folder, { 'fighters/mate.json': like('fighters/wisp') });
  await until(async () => (await index()).faults.length === 0);
  expect(rosterOf(await joinWithPacks(server, 'NEW'))).toContain('mate');
  expect(rosterOf(await joinWithPacks(server, 'OLD'))).not.toContain('mate');
});

test("players' packs are held to a server's memory, and only those that no room plays are dropped", async () => {
  const MIB = 2 ** 20;
  let nowMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  onTestFinished(() => vi.restoreAllMocks());
  const played = [];
  const vet = async ({ name, pieces: [zip] }) => ({ packs: [{ name, hash: name, assets: {}, zip }] });
  const storeOf = (mebibytes) =>
    new PackStore({ edition: { packs: [] } }, vet, mebibytes * MIB, () => [{ packs: played }]);
  const store = storeOf(10);
  const send = (address, hash, mebibytes, to = store) =>
    to.receive(address, {
      hash,
      name: hash,
      bytes: mebibytes * MIB,
      at: 0,
      after: [],
      data: new Uint8Array(mebibytes * MIB),
    });

  await expect(send('a', 'x', 1, storeOf(0))).rejects.toThrow("takes no players' packs");
  await expect(send('a', 'x', 6)).rejects.toThrow('packs of up to 5 MiB');
  await send('a', 'first', 4);
  await expect(send('a', 'x', 2)).rejects.toThrow('no room');
  await send('b', 'second', 4);
  await expect(send('c', 'third', 4)).rejects.toThrow('no room');
  played.push(store.find('first'));
  nowMs += 60_000;
  await send('c', 'third', 4);
  expect(['first', 'second', 'third'].map((hash) => store.find(hash)?.hash)).toEqual(['first', undefined, 'third']);
});

test("a room with a player's packs may have a spell of slow ticks, but not most of the thread for long", () => {
  let micros = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => micros / 1000);
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: micros, system: 0 }));
  onTestFinished(() => vi.restoreAllMocks());
  const secondsAt = (fraction) => {
    const share = new TimeShare(0.3, 1.5);
    let tenths = 0;
    for (; tenths < 600 && share.hasTimeLeft(); tenths++) {
      share.spend(() => (micros += 100_000 * fraction));
      micros += 100_000 * (1 - fraction);
    }
    return Math.round(tenths / 10);
  };
  expect([0.25, 0.5, 1].map(secondsAt)).toEqual([60, 8, 2]);
});
