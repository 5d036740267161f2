import { expect, test } from 'vitest';
import { MAX_BACKLOG_BYTES } from '../../../src/net/room/broadcast.ts';
import { encodeRequest, Kind } from '../../../src/net/wire/protocol.ts';
import { createIntent } from '../../../src/sim/intent.ts';
import { field, wear } from '../../support/bout.js';
import { Network } from '../../support/network.js';
import { swingAbout } from '../../support/reference-match.js';
import { intentsFrom } from '../../support/wire.js';

function pair() {
  const network = new Network(field);
  const [suspect, bystander] = [network.join(), network.join()];
  Object.assign(network.world.fighters[0].position, { x: 0, z: 0 });
  Object.assign(network.world.fighters[1].position, { x: 0, z: -2.4 });
  network.run(1);
  return { network, suspect, bystander };
}

const intents = intentsFrom(100, [createIntent()]);
const json = (text) => Uint8Array.of(Kind.request, ...new TextEncoder().encode(text));

test.each([
  ['empty', [new Uint8Array()], 'malformed'],
  ['truncated', [intents.slice(0, -2)], 'malformed'],
  ['oversized', [json(`{"type":"start"${' '.repeat(3000)}}`)], 'malformed'],
  ['non-finite', [json('{"type":"rules","rules":{"arena":"ring","stocks":1e999,"fillTo":2,"level":1}}')], 'malformed'],
  ['server-only', [Uint8Array.of(Kind.snapshot, 0, 0)], 'malformed'],
  ['a flood of intent', Array(500).fill(intents), 'flooding'],
  ['a flood of request', Array(50).fill(encodeRequest({ type: 'ready', ready: false })), 'flooding'],
])('%s messages lose the sender their slot, and the room plays on', (_, messages, misconduct) => {
  const { network, suspect, bystander } = pair();
  for (const bytes of messages) network.host.receive(suspect.id, bytes);
  network.run(1);
  expect([suspect.expelled, bystander.client.room.members.length, network.world.tick]).toEqual([misconduct, 1, 120]);
});

test('five seconds of intents that arrive at once are a stall, not a flood', () => {
  const { network, suspect } = pair();
  suspect.link.stalls.push({ from: network.ms, to: network.ms + 5000 });
  network.run(8);
  expect(suspect.expelled).toBeUndefined();
});

test('a client that runs its clock fast moves no faster', () => {
  const metresRun = (intentsPerTick) => {
    const { network, suspect } = pair();
    const intent = createIntent();
    intent.controls.moveRight = 1;
    suspect.drawing = false;
    for (let tick = 0, next = network.world.tick + 3; tick < 180; tick++, next += intentsPerTick) {
      network.host.receive(suspect.id, intentsFrom(next, Array(intentsPerTick).fill(intent)));
      network.run(1 / 60);
    }
    return network.world.fighters[0].position.x;
  };
  expect(metresRun(1)).toBeGreaterThan(15);
  expect(metresRun(4)).toBeLessThanOrEqual(metresRun(1));
});

test.each([
  ['beyond human reach', (tick) => [Math.sin(tick / 8), 1.3, -1.7, 0, 0, 0, 1]],
  ['beyond human speed', (tick) => [((tick % 4) - 1.5) * 0.4, 1.3, -1.05, 0, 0, 0, 1]],
])('poses %s hurt nobody', (_, poseAt) => {
  const { network, suspect } = pair();
  let tick = 0;
  network.world.fighters[1].position.z = -1.9;
  suspect.control = (intent) => wear(intent, { right: poseAt(tick++) });
  network.run(3);
  expect([network.world.fighters[0].intent.vr, network.world.fighters[1].percent]).toEqual([true, 0]);
});

test('a client that stops reading is sent no more, and catches up when it reads again', () => {
  const { network, suspect, bystander } = pair();
  bystander.control = (intent) => swingAbout({ world: network.world, intents: [intent] });
  Object.assign(suspect, { reading: false, drawing: false });
  network.run(60);
  expect(suspect.down.waitingBytes()).toBeGreaterThan(MAX_BACKLOG_BYTES);
  expect(suspect.down.waitingBytes()).toBeLessThan(MAX_BACKLOG_BYTES + 2000);
  Object.assign(suspect, { reading: true, drawing: true });
  network.run(0.5);
  expect(suspect.client.session.timeline.newestTick).toBe(bystander.client.session.timeline.newestTick);
});
