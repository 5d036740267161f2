// Intents on the wire. Each field takes exactly the bits that its declared range needs, so nothing that is not finite,
// or not in range, can be encoded.

import { BitReader, BitWriter, WireError } from '../../match/frames/bits.ts';
import { controlsCodec, createIntent, type Intent, roundIntent, trackingCodec } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { bitsOf, type Codec } from '../../sim/state/codec.ts';
import { Kind } from './protocol.ts';

const COUNT_BITS = 5;
const TICK_BITS = 31;
const LAG_BITS = 5;

/** The most intents that one message holds. */
const MAX_BATCH = (1 << COUNT_BITS) - 1;

const writer = new BitWriter();
const packed = new Int32Array(Math.max(controlsCodec.fields.length, trackingCodec.fields.length));

function writeFields<T>(codec: Codec<T>, state: T): void {
  codec.pack(state, packed, 0);
  for (const [index, field] of codec.fields.entries()) writer.write(packed[index] - field.min, bitsOf(field));
}

function readFields<T>(out: T, codec: Codec<T>, reader: BitReader): void {
  for (let index = 0; index < codec.fields.length; index++) {
    const field = codec.fields[index];
    packed[index] = reader.read(bitsOf(field)) + field.min;
    if (packed[index] > field.max) throw new WireError(`${field.path.slice(1)} is out of range`);
  }
  codec.unpack(out, packed, 0);
}

/** Clamps a view's tick to what the wire can encode, which is farther back than is ever honoured. */
const encodableSeenTick = (tick: number, seenTick: number): number => clamp(seenTick, tick - (1 << LAG_BITS) + 1, tick);

/** Intents for consecutive ticks, starting at `firstTick`. */
export function encodeIntents(firstTick: number, intents: readonly Intent[]): Uint8Array {
  writer.reset().write(Kind.intents, 8);
  writer.write(firstTick, TICK_BITS);
  writer.write(intents.length, COUNT_BITS);
  for (const [index, intent] of intents.entries()) {
    const tick = firstTick + index;
    writer.write(tick - encodableSeenTick(tick, intent.seenTick), LAG_BITS);
    writeFields(controlsCodec, intent.controls);
    writer.write(Number(intent.vr), 1);
    if (intent.vr) writeFields(trackingCodec, intent.tracking);
  }
  return writer.finish();
}

const UNTRACKED = trackingCodec.create();
const batch = Array.from({ length: MAX_BATCH }, createIntent);

/** Reads the whole message before it hands anything to `take`, whose intent is only lent. */
export function decodeIntents(bytes: Uint8Array, take: (tick: number, intent: Intent) => void): void {
  const reader = new BitReader(bytes);
  reader.read(8);
  const firstTick = reader.read(TICK_BITS);
  const count = reader.read(COUNT_BITS);
  for (let index = 0; index < count; index++) {
    const intent = batch[index];
    intent.seenTick = firstTick + index - reader.read(LAG_BITS);
    readFields(intent.controls, controlsCodec, reader);
    intent.vr = reader.read(1) === 1;
    if (intent.vr) readFields(intent.tracking, trackingCodec, reader);
    else trackingCodec.copy(intent.tracking, UNTRACKED);
  }
  reader.expectEnd();
  for (let index = 0; index < count; index++) take(firstTick + index, batch[index]);
}

/** Makes an intent what the server will get, so that predicting with it gives what the server will find. */
export function asReceived(intent: Intent, tick: number): void {
  intent.seenTick = encodableSeenTick(tick, intent.seenTick);
  intent.mood = 'steady';
  intent.leastStartupTicks = 0;
  roundIntent(intent);
  if (!intent.vr) trackingCodec.copy(intent.tracking, UNTRACKED);
}
