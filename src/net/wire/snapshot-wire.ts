// Snapshots on the wire: the fields that differ from the frame before, and the events since. The link is reliable and
// ordered, so the frame before is always the last one sent, and one encoding serves a whole room.

import { BitReader, BitWriter, WireError } from '../../match/frames/bits.ts';
import type { Frame } from '../../match/frames/frame.ts';
import { eventCodec, type GameEvent } from '../../sim/events.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { Kind } from './protocol.ts';

/** The Exp-Golomb orders that suit a run of unchanged fields, and a change in one. */
const RUN_ORDER = 0;
const CHANGE_ORDER = 5;

/** Of a client's intents since the last snapshot, the one that arrived with the least time to spare. */
export interface IntentAck {
  /** The tick that it was for, or 0 if none arrived. */
  tick: number;
  /** How long before that tick it arrived. Less than 0 is too late. */
  spareTicks: number;
}

const HEADER_BYTES = 7;
const SPARE_STEPS_PER_TICK = 16;

/** What a key snapshot, which needs no frame before it, is a change from. */
const blankLike = (frame: Frame): Frame => new Int32Array(frame.length);

const BLANK_EVENT = new Int32Array(eventCodec.fields.length);
eventCodec.pack(eventCodec.create(), BLANK_EVENT, 0);

const writer = new BitWriter();
const packedEvent = new Int32Array(eventCodec.fields.length);

function writeChanges(from: Int32Array, to: Int32Array): void {
  let run = 0;
  for (let index = 0; index < to.length; index++) {
    if (to[index] === from[index]) {
      run++;
      continue;
    }
    writer.writeSmall(run, RUN_ORDER);
    writer.writeSigned((to[index] - from[index]) | 0, CHANGE_ORDER);
    run = 0;
  }
  writer.writeSmall(run, RUN_ORDER);
}

function readChanges(out: Int32Array, from: Int32Array, reader: BitReader): void {
  out.set(from);
  let index = reader.readSmall(RUN_ORDER);
  while (index < out.length) {
    out[index] += reader.readSigned(CHANGE_ORDER);
    index += 1 + reader.readSmall(RUN_ORDER);
  }
  if (index > out.length) throw new WireError('a change lies beyond the state');
}

/** The part of a snapshot that is the same for everyone. With no `previous` frame, it is a key snapshot. */
export function encodeBody(previous: Frame | null, frame: Frame, events: readonly GameEvent[]): Uint8Array {
  writer.reset().write(previous ? 0 : 1, 1);
  writeChanges(previous ?? blankLike(frame), frame);
  writer.writeSmall(events.length, 0);
  for (const event of events) {
    eventCodec.pack(event, packedEvent, 0);
    writeChanges(BLANK_EVENT, packedEvent);
  }
  return writer.finish();
}

export function encodeSnapshot({ tick, spareTicks }: IntentAck, body: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + body.length);
  const header = new DataView(bytes.buffer);
  header.setUint8(0, Kind.snapshot);
  header.setInt32(1, tick);
  header.setInt16(5, clamp(Math.floor(spareTicks * SPARE_STEPS_PER_TICK), -0x8000, 0x7fff));
  bytes.set(body, HEADER_BYTES);
  return bytes;
}

/** Writes the snapshot's frame to `out`, which is of the round's size and must not be `previous`. */
export function decodeSnapshot(
  out: Frame,
  previous: Frame | null,
  bytes: Uint8Array,
): { receipt: IntentAck; events: GameEvent[] } {
  const reader = new BitReader(bytes);
  reader.read(8);
  const receipt = { tick: reader.read(32) | 0, spareTicks: ((reader.read(16) << 16) >> 16) / SPARE_STEPS_PER_TICK };
  const from = reader.read(1) === 1 ? blankLike(out) : previous;
  if (!from) throw new WireError('a change came before anything to change');
  readChanges(out, from, reader);

  const events: GameEvent[] = [];
  for (let left = reader.readSmall(0); left > 0; left--) {
    const event = eventCodec.create();
    readChanges(packedEvent, BLANK_EVENT, reader);
    eventCodec.unpack(event, packedEvent, 0);
    events.push(event);
  }
  reader.expectEnd();
  return { receipt, events };
}
