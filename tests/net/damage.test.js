import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WireError } from '../../src/match/frames/bits.ts';
import { worldFor } from '../../src/match/rules.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { RoomClient } from '../../src/net/client/room-client.ts';
import { decodeIntents } from '../../src/net/wire/intent-wire.ts';
import { decodeRequest, decodeServerMessage, Kind } from '../../src/net/wire/protocol.ts';
import { SnapshotReader } from '../../src/net/wire/snapshot-wire.ts';
import { content } from '../support/bout.js';
import { IDENTITY, Network } from '../support/network.js';
import { swingAbout } from '../support/reference-match.js';

/** What a VR player and a room really said to each other, in a lobby and then a match with bots. */
function record() {
  const network = new Network();
  const player = network.join();
  const said = { up: [], down: [] };
  for (const way of ['up', 'down']) {
    const { send } = player[way];
    player[way].send = (bytes, ms) => said[way].push(bytes) && send(bytes, ms);
  }
  player.control = (intent) => swingAbout({ world: network.world, intents: [intent] });
  network.run(0.5);
  player.client.request({ type: 'identity', identity: { ...IDENTITY, name: 'Åse' } });
  player.client.request({ type: 'rules', rules: { arena: 'ring', stocks: 2, fillTo: 4, level: 3 } });
  player.client.request({ type: 'ready', ready: true });
  network.run(7);
  return said;
}

const said = record();
const ofKind = (kind) => [...said.up, ...said.down].filter((bytes) => bytes[0] === kind);

const edit = fc.tuple(fc.constantFrom('flip', 'set', 'cut', 'insert', 'drop'), fc.nat(), fc.nat(255));

function damage(original, edits) {
  const bytes = [...original];
  for (const [how, where, value] of edits) {
    const at = where % Math.max(1, bytes.length);
    if (how === 'flip') bytes[at] ^= 1 << (value & 7);
    else if (how === 'set') bytes[at] = value;
    else if (how === 'cut') bytes.length = at;
    else if (how === 'insert') bytes.splice(at, 0, ...Array(1 + (value & 7)).fill(value));
    else bytes.splice(at, 1);
  }
  return Uint8Array.from(bytes);
}

const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
const damaged = (messages) =>
  fc.tuple(fc.nat(messages.length - 1), edits).map(([index, how]) => damage(messages[index], how));

/** Returns whether it was refused. Any other error fails the test. */
function isRefused(read) {
  try {
    read();
    return false;
  } catch (error) {
    if (error instanceof WireError) return true;
    throw error;
  }
}

const lobby = worldFor(content, parseSetup(content, { mode: 'training' }), 8);
const isKey = (bytes) => new SnapshotReader(lobby, 1, 0).read(bytes) !== null;
const SAMPLES = { snapshot: ofKind(Kind.snapshot).filter(isKey) };

test.each([
  ['intents', 40_000, decodeIntents],
  ['snapshot', 10_000, isKey],
  ['request', 15_000, decodeRequest],
  ['news', 15_000, decodeServerMessage],
])('damaged %s messages are read or refused, and never crash, %i times', (kind, numRuns, decode) => {
  let refused = 0;
  const count = (bytes) => {
    refused += Number(isRefused(() => decode(bytes)));
  };
  fc.assert(fc.property(damaged(SAMPLES[kind] ?? ofKind(Kind[kind])), count), { seed: 11, numRuns });
  expect(refused).toBeGreaterThan(numRuns / 2);
  expect(refused).toBeLessThan(numRuns);
});

test('damaged messages cost a room nothing but their sender, and leave no state that is not finite', () => {
  const network = new Network();
  const bystander = network.join();
  const peer = { send() {}, backlogBytes: 0, kick: () => network.host.join('vandal', IDENTITY, peer) };
  peer.kick();
  const survives = (bytes) => {
    // Damaged intents are given a tick that is still to come, or most would be ignored as late.
    if (bytes[0] === Kind.intents && bytes.length > 6)
      new DataView(bytes.buffer).setUint32(2, (network.world.tick + 1) << 1);
    network.host.receive('vandal', bytes);
    network.run(0.008);
    // JSON has no word but null for a number that is not finite.
    expect(JSON.stringify(network.world.fighters)).not.toContain('null');
  };
  fc.assert(
    fc.property(damaged([...said.up, ...ofKind(Kind.request).flatMap((bytes) => Array(20).fill(bytes))]), survives),
    { seed: 12, numRuns: 4000 },
  );
  expect(bystander.expelled).toBeUndefined();
  expect(network.world.tick - bystander.client.session.timeline.newestTick).toBeLessThan(3);
  expect(network.world.tick).toBe(1920);
});

test('a client that is sent a damaged message refuses it or plays on', () => {
  const listener = { onRoom() {}, onSession() {}, onNotice() {} };
  const start = said.down.findLastIndex((bytes, i) => bytes[0] === Kind.news && said.down[i + 1].length > 200);
  const opening = said.down.slice(start, start + 4);
  const playsOn = (index, how) => {
    const client = new RoomClient(content, () => {}, listener);
    isRefused(() => {
      for (const [at, bytes] of opening.entries()) {
        client.receive(at === index ? damage(bytes, how) : bytes);
        client.session?.advance(1 / 30, () => {});
      }
    });
    for (const fighter of client.session?.world.fighters ?? []) expect(JSON.stringify(fighter)).not.toContain('null');
  };
  fc.assert(fc.property(fc.nat(3), edits, playsOn), { seed: 13, numRuns: 500 });
});
