import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter, WireError } from '../../src/match/frames/bits.ts';
import { asReceived, decodeIntents, encodeIntents } from '../../src/net/wire/intent-wire.ts';
import { decodeSnapshot, encodeBody, encodeSnapshot } from '../../src/net/wire/snapshot-wire.ts';
import { eventCodec } from '../../src/sim/events.ts';
import { createIntent } from '../../src/sim/intent.ts';
import { wear } from '../support/bout.js';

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

function decoded(bytes) {
  const taken = [];
  decodeIntents(bytes, (tick, intent) => taken.push([tick, structuredClone(intent)]));
  return taken;
}

test('an intent arrives exactly as its sender predicted with it, even if it held nonsense', () => {
  const arrives = (numbers, vr, lag) => {
    const intent = createIntent();
    const [moveRight, moveForward, yaw, pitch, ...pose] = numbers;
    Object.assign(intent.controls, { moveRight, moveForward, yaw, pitch, buttons: 0b1010101 });
    if (vr) wear(intent, { right: [...pose, 0, 0, 0, 1] });
    intent.seenTick = 500 - lag;
    asReceived(intent, 500);
    expect(decoded(encodeIntents(500, [intent]))).toEqual([[500, intent]]);
  };
  const numbers = fc.array(fc.oneof(fc.double({ min: -3, max: 3, noNaN: true }), fc.double()), {
    minLength: 7,
    maxLength: 7,
  });
  fc.assert(fc.property(numbers, fc.boolean(), fc.integer({ min: -9, max: 99 }), arrives), { seed: 2, numRuns: 2000 });
});

test('a message of one intent is 13 bytes flat, and 47 in VR', () => {
  const tracked = createIntent();
  wear(tracked, {});
  expect([createIntent(), tracked].map((intent) => encodeIntents(1, [intent]).length)).toEqual([13, 47]);
});

const RECEIPT = { tick: 77, spareTicks: -2.5 };

test('a snapshot rebuilds its frame and events, as a change or whole', () => {
  const changes = fc.array(fc.tuple(fc.nat(new Int32Array(3000).length - 1), fc.integer()));
  const event = { ...eventCodec.create(), tick: 9, kind: 'hit', attacker: 2, target: 7, amount: 5.5 };
  const rebuilds = (first, second, whole) => {
    const [previous, frame, out] = [new Int32Array(3000), new Int32Array(3000), new Int32Array(3000)];
    for (const [index, value] of first) previous[index] = value;
    frame.set(previous);
    for (const [index, value] of second) frame[index] = value;
    const bytes = encodeSnapshot(RECEIPT, encodeBody(whole ? null : previous, frame, [event]));
    expect(decodeSnapshot(out, whole ? null : previous, bytes)).toEqual({ receipt: RECEIPT, events: [event] });
    expect(out.every((value, index) => value === frame[index])).toBe(true);
  };
  fc.assert(fc.property(changes, changes, fc.boolean(), rebuilds), { seed: 3 });
});

test('a snapshot in which nothing changed is a few bytes, and is refused without the frame before', () => {
  const bytes = encodeSnapshot(RECEIPT, encodeBody(new Int32Array(3000), new Int32Array(3000), []));
  expect(bytes.length).toBeLessThan(12);
  expect(() => decodeSnapshot(new Int32Array(3000), null, bytes)).toThrow(WireError);
});
