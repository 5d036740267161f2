// Intents on the wire. Nothing that is not finite can be encoded, and nothing that is out of its declared range is read.

import { BitReader, BitWriter, WireError } from '../../match/frames/bits.ts';
import { controlsCodec, createIntent, type Intent, roundIntent, trackingCodec } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { bitsOf } from '../../sim/state/codec.ts';
import { bounded, type Field, flag, record } from '../../sim/state/shape.ts';
import { readChanges, writeChanges } from './changes.ts';
import { Kind } from './protocol.ts';

const COUNT_BITS = 5;
const TICK_BITS = 31;
const LAG_BITS = 5;
const RUN_BITS = 6;

/** The most intents that one message holds. */
export const MAX_BATCH = (1 << COUNT_BITS) - 1;

/** What a client says besides its intents. */
export interface IntentHeader {
  /** Counts its messages, from 0 to 255 and round again. */
  readonly sequence: number;
  /** The newest snapshot that it has, or 0. */
  readonly ackedTick: number;
  /** That of the last intent in the message. */
  readonly lastTick: number;
  /** It made no intent for the tick before this one, or did so too long ago to matter. */
  readonly runTick: number;
}

/** An intent is a row: its lag, whether it is tracked, its controls, and any tracking. */
const FIELDS: readonly Field[] = [
  ...record({ lag: bounded(1, 0, (1 << LAG_BITS) - 1), vr: flag() }).fields,
  ...controlsCodec.fields,
  ...trackingCodec.fields,
];
const CONTROLS_AT = 2;
const TRACKING_AT = CONTROLS_AT + controlsCodec.fields.length;

const UNTRACKED = trackingCodec.create();
const BLANK = createIntent();
const writer = new BitWriter();
const _row = new Int32Array(FIELDS.length);
const _newer = new Int32Array(FIELDS.length);
const _batch = Array.from({ length: MAX_BATCH }, createIntent);

/** Clamps a view's tick to what the wire can encode, which is farther back than is ever honoured. */
const encodableSeenTick = (tick: number, seenTick: number): number => clamp(seenTick, tick - (1 << LAG_BITS) + 1, tick);

const widthOf = (row: Int32Array): number => (row[1] === 0 ? TRACKING_AT : FIELDS.length);

function pack(row: Int32Array, tick: number, { seenTick, vr, controls, tracking }: Intent): void {
  row[0] = tick - encodableSeenTick(tick, seenTick);
  row[1] = Number(vr);
  controlsCodec.pack(controls, row, CONTROLS_AT);
  trackingCodec.pack(vr ? tracking : UNTRACKED, row, TRACKING_AT);
}

function unpack(out: Intent, tick: number, row: Int32Array): void {
  const wrong = FIELDS.find(({ min, max }, column) => row[column] < min || row[column] > max);
  if (wrong) throw new WireError(`${wrong.path.slice(1)} is out of range`);
  out.seenTick = tick - row[0];
  out.vr = row[1] === 1;
  controlsCodec.unpack(out.controls, row, CONTROLS_AT);
  trackingCodec.unpack(out.tracking, row, TRACKING_AT);
}

/**
 * Intents for consecutive ticks, the oldest first. The newest is written first and whole, and each of the others as its
 * changes from the one after, so a reader can stop at the first that it already has.
 */
export function encodeIntents(
  { sequence, ackedTick, lastTick, runTick }: IntentHeader,
  intents: readonly Intent[],
): Uint8Array {
  writer.reset().write(Kind.intents, 8);
  writer.write(sequence, 8);
  writer.write(lastTick, TICK_BITS);
  writer.writeSigned(lastTick - ackedTick, LAG_BITS);
  writer.write(clamp(lastTick - runTick, 0, (1 << RUN_BITS) - 1), RUN_BITS);
  writer.write(intents.length, COUNT_BITS);
  for (let ago = 0; ago < intents.length; ago++) {
    pack(_row, lastTick - ago, intents[intents.length - 1 - ago]);
    if (ago > 0) writeChanges(writer, _newer, _row);
    else for (let at = 0; at < widthOf(_row); at++) writer.write(_row[at] - FIELDS[at].min, bitsOf(FIELDS[at]));
    _newer.set(_row);
  }
  return writer.finish();
}

/** Gives the intents for ticks after `knownTick`, the newest first. They are only lent. */
export function decodeIntents(bytes: Uint8Array, knownTick = 0): IntentHeader & { intents: readonly Intent[] } {
  const reader = new BitReader(bytes);
  reader.read(8);
  const sequence = reader.read(8);
  const lastTick = reader.read(TICK_BITS);
  const ackedTick = lastTick - reader.readSigned(LAG_BITS);
  const runTick = lastTick - reader.read(RUN_BITS);
  const count = reader.read(COUNT_BITS);
  const wanted = clamp(lastTick - knownTick, 0, count);
  pack(_row, 0, BLANK);
  for (let ago = 0; ago < wanted; ago++) {
    if (ago > 0) readChanges(_row, reader);
    else for (let at = 0; at < widthOf(_row); at++) _row[at] = reader.read(bitsOf(FIELDS[at])) + FIELDS[at].min;
    unpack(_batch[ago], lastTick - ago, _row);
  }
  if (wanted === count) reader.expectEnd();
  return { sequence, ackedTick, lastTick, runTick, intents: _batch.slice(0, wanted) };
}

/** Makes an intent what the server will get, so that predicting with it gives what the server will find. */
export function asReceived(intent: Intent, tick: number): void {
  intent.seenTick = encodableSeenTick(tick, intent.seenTick);
  intent.mood = 'steady';
  intent.abstains = false;
  intent.overdue = false;
  intent.leastStartupTicks = 0;
  roundIntent(intent);
  if (!intent.vr) trackingCodec.copy(intent.tracking, UNTRACKED);
}
