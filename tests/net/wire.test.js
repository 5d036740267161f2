import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter } from '../../src/match/frames/bits.ts';
import { unpackFrame } from '../../src/match/frames/frame.ts';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { readChanges, writeChanges } from '../../src/net/wire/changes.ts';
import { asReceived, decodeIntents } from '../../src/net/wire/intent-wire.ts';
import { SnapshotReader, SnapshotWriter } from '../../src/net/wire/snapshot-wire.ts';
import { createIntent } from '../../src/sim/intent.ts';
import { between, chance } from '../../src/sim/math/random.ts';
import { distance } from '../../src/sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../src/sim/pose/capsules.ts';
import { content, weaponNamed, wear } from '../support/bout.js';
import { Network } from '../support/network.js';
import { poseAt } from '../support/poses.js';
import { swingAbout } from '../support/reference-match.js';
import { headerFor, intentsFrom } from '../support/wire.js';

test('any 32-bit number survives the variable-length code', () => {
  const survives = (values, order) => {
    const writer = new BitWriter();
    for (const value of values) writer.writeSigned(value, order);
    const reader = new BitReader(writer.finish());
    expect(values.map(() => reader.readSigned(order))).toEqual(values);
    reader.expectEnd();
  };
  const values = fc.array(fc.oneof(fc.integer(), fc.constantFrom(0, -(2 ** 31), 2 ** 31 - 1)), {
    maxLength: 400,
    size: 'max',
  });
  fc.assert(fc.property(values, fc.integer({ min: 1, max: 8 }), survives), { seed: 1 });
});

function decoded(bytes, knownTick) {
  const { lastTick, intents } = decodeIntents(bytes, knownTick);
  return intents.map((intent, ago) => [lastTick - ago, structuredClone(intent)]).reverse();
}

test('an intent arrives exactly as its sender predicted with it, even if it held nonsense', () => {
  const arrives = (numbers, vr, lag) => {
    const intent = createIntent();
    const [moveRight, moveForward, yaw, pitch, ...pose] = numbers;
    Object.assign(intent.controls, { moveRight, moveForward, yaw, pitch, buttons: 0b1010101 });
    if (vr) wear(intent, { right: [...pose, 0, 0, 0, 1] });
    intent.seenTick = 500 - lag;
    asReceived(intent, 500);
    expect(decoded(intentsFrom(500, [intent]))).toEqual([[500, intent]]);
  };
  const numbers = fc.array(fc.oneof(fc.double({ min: -3, max: 3, noNaN: true }), fc.double()), {
    minLength: 7,
    maxLength: 7,
  });
  fc.assert(fc.property(numbers, fc.boolean(), fc.integer({ min: -9, max: 99 }), arrives), { seed: 2, numRuns: 2000 });
});

test('a message of one intent is 15 bytes flat, and 50 in VR', () => {
  const tracked = createIntent();
  wear(tracked, {});
  expect([createIntent(), tracked].map((intent) => intentsFrom(1, [intent]).length)).toEqual([15, 50]);
});

test('repeated intents arrive as they were, and those that are known are not read', () => {
  const intents = [0, 1, 2, 3].map((n) => {
    const intent = createIntent();
    if (n !== 2) wear(intent, { right: [n / 10, 1, -n / 7, 0, 0, 0, 1] });
    intent.seenTick = 490;
    asReceived(intent, 500 + n);
    return intent;
  });
  const all = intents.map((intent, n) => [500 + n, intent]);
  expect([decoded(intentsFrom(500, intents)), decoded(intentsFrom(500, intents), 501)]).toEqual([all, all.slice(2)]);
});

test('any row of integers survives as changes from any other', () => {
  const changes = fc.array(fc.tuple(fc.nat(299), fc.oneof(fc.integer(), fc.integer({ min: -9, max: 9 }))));
  const survives = (first, second) => {
    const from = new Int32Array(300);
    for (const [index, value] of first) from[index] = value;
    const to = from.slice();
    for (const [index, value] of second) to[index] = value;
    const writer = new BitWriter();
    writeChanges(writer, from, to);
    readChanges(from, new BitReader(writer.finish()));
    expect(from).toEqual(to);
  };
  fc.assert(fc.property(changes, changes, survives), { seed: 3 });
});

test('whatever is lost, repeated or overtaken, a client gets its own fighter exactly, and each event once', () => {
  const holds = (seed) => {
    const random = { seed };
    const match = createMatch(content, { ...parseSetup(content, { bots: '3', seed: `${seed}` }), spectate: true });
    const { world } = match;
    const [writer, reader] = [new SnapshotWriter(world), new SnapshotReader(world, 1, 0)];
    const [shown, happened, heard, flying, own] = [
      createMatch(content, parseSetup(content, { bots: '3' })).world,
      [],
      [],
      [],
      [],
    ];
    let ackedTick = 0;
    for (let tick = 1; tick <= 900; tick++) {
      advanceMatch(match);
      happened.push(...world.events.map(({ kind }) => `${tick} ${kind}`));
      own[tick] = JSON.stringify(world.fighters[0]);
      writer.keepEvents();
      writer.keepFrame();
      const bytes = writer.write(headerFor(world, 0), 0, ackedTick, ackedTick);
      const isCut = tick > 500 && tick < 600;
      for (const _ of [1, 2])
        if (!isCut && chance(random, 0.4)) flying.push({ bytes, at: tick + between(random, 0, 9) });
      if (tick === 900) flying.push({ bytes, at: 0 });
      for (const packet of flying.filter(({ at }) => at <= tick)) {
        flying.splice(flying.indexOf(packet), 1);
        const snapshot = reader.read(packet.bytes);
        if (!snapshot) continue;
        unpackFrame(shown, snapshot.frame);
        expect(JSON.stringify(shown.fighters[0])).toBe(own[snapshot.tick]);
        heard.push(...snapshot.events.map((event) => `${event.tick} ${event.kind}`));
        if (chance(random, 0.3)) ackedTick = snapshot.tick;
      }
    }
    expect([heard, heard.length > 50]).toEqual([happened, true]);
  };
  fc.assert(fc.property(fc.nat(9999), holds), { seed: 4, numRuns: 3 });
});

test('the others are drawn within 15 mm of where the server has them', () => {
  const network = new Network();
  const [swinger, watcher] = [network.join(), network.join()];
  swinger.control = (intent) => swingAbout({ world: network.world, intents: [intent] });
  let worst = 0;
  network.run(1);
  for (let look = 0; look < 200; look++) {
    network.run(0.02);
    const { world, timeline } = watcher.client.session;
    const [seen, real] = [world, network.world].map((each) => poseAt(each, 0, timeline.newestTick));
    const tipOf = (pose) => heldCapsule(createCapsule(), pose, 1, weaponNamed('sword').offence.edge).b;
    worst = Math.max(worst, distance(tipOf(seen), tipOf(real)), distance(seen.head, real.head));
  }
  expect([worst > 0, worst < 0.015]).toEqual([true, true]);
});
