// Snapshots on the wire: what differs from a snapshot that the client has acknowledged, and every event since that one.
// So any snapshot may be lost, repeated or overtaken, and each event still arrives exactly once.

import { BitReader, BitWriter, joinBytes, WireError } from '../../match/frames/bits.ts';
import { createFrame, type Frame, packFrame } from '../../match/frames/frame.ts';
import { eventCodec, type GameEvent } from '../../sim/events.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { NONE } from '../../sim/specs.ts';
import type { World } from '../../sim/state/world.ts';
import { readChanges, writeChanges } from './changes.ts';
import { Kind } from './protocol.ts';
import { createRemainder, createSplitFrame, rejoin, type SplitFrame, split } from './snapshot-layout.ts';

/** A client that has acknowledged none of the last so many is sent the frame whole. */
const KEPT_FRAMES = 40;
/** Longer than a link can be silent before it is made anew. */
const KEPT_EVENT_TICKS = 300;
const SPARE_STEPS_PER_TICK = 16;

/** What a snapshot says to one client alone. */
export interface SnapshotHeader {
  /** Counts the client's snapshots, from 0 to 255 and round again. */
  readonly sequence: number;
  /** The round and slot that it is for, since it may overtake the news of a change in them. */
  readonly standing: number;
  /** The last of the client's intents that the state includes, and the last before which none is missing. */
  readonly playedTick: number;
  readonly heardTick: number;
  /** Of those that came since the last snapshot, the one with the least time to spare, or 0; and how many ticks that was. */
  readonly timedTick: number;
  readonly spareTicks: number;
}

export const standingOf = (round: number, slot: number): number => (round & 0x7f) * 64 + slot + 1;
const STANDING_BITS = 13;

const BLANK_EVENT = new Int32Array(eventCodec.fields.length);
eventCodec.pack(eventCodec.create(), BLANK_EVENT, 0);

const writer = new BitWriter();
const _event = new Int32Array(eventCodec.fields.length);

interface Kept extends SplitFrame {
  tick: number;
}

/** A room's end, for one round. */
export class SnapshotWriter {
  private readonly world: World;
  private readonly frame: Frame;
  private readonly blank: Kept;
  /** The oldest first. */
  private readonly frames: Kept[] = [];
  private readonly events: { readonly tick: number; readonly bytes: Uint8Array }[] = [];
  /** By the tick that they are changes from, the shared part of the newest frame. */
  private readonly encoded = new Map<number, Uint8Array>();

  constructor(world: World) {
    this.world = world;
    this.frame = createFrame(world);
    this.blank = this.createKept();
  }

  /** Call it after every tick. */
  keepEvents(): void {
    const { tick, events } = this.world;
    while (this.events[0]?.tick < tick - KEPT_EVENT_TICKS) this.events.shift();
    for (const event of events) {
      eventCodec.pack(event, _event, 0);
      // Its tick is written with each snapshot, as an age.
      _event[0] = 0;
      writeChanges(writer.reset(), BLANK_EVENT, _event);
      this.events.push({ tick, bytes: writer.finish() });
    }
  }

  keepFrame(): void {
    const kept = this.frames.length === KEPT_FRAMES ? (this.frames.shift() as Kept) : this.createKept();
    kept.tick = this.world.tick;
    split(kept, packFrame(this.frame, this.world));
    this.frames.push(kept);
    this.encoded.clear();
  }

  /** The newest frame, for a client who has that of `ackedTick`, and wants the events after `eventsTick`. */
  write(header: SnapshotHeader, you: number, ackedTick: number, eventsTick: number): Uint8Array {
    const to = this.frames[this.frames.length - 1];
    const from = this.frames.findLast(({ tick }) => tick === ackedTick && tick < to.tick) ?? this.blank;
    let shared = this.encoded.get(from.tick);
    if (!shared) {
      writeChanges(writer.reset(), from.shared, to.shared);
      shared = writer.finish();
      this.encoded.set(from.tick, shared);
    }
    const events = this.events.slice(this.events.findLastIndex(({ tick }) => tick <= eventsTick) + 1);

    writer.reset().write(Kind.snapshot, 8);
    writer.write(header.sequence, 8);
    writer.write(header.standing, STANDING_BITS);
    writer.write(to.tick, 31);
    writer.writeSmall(from === this.blank ? 0 : to.tick - from.tick, 2);
    writer.writeSmall(to.tick - header.playedTick, 0);
    writer.writeSigned(header.heardTick - to.tick, 2);
    writer.write(Number(header.timedTick > 0), 1);
    if (header.timedTick > 0) {
      writer.writeSigned(header.timedTick - to.tick, 2);
      writer.writeSigned(clamp(Math.floor(header.spareTicks * SPARE_STEPS_PER_TICK), -0x8000, 0x7fff), 6);
    }
    writer.writeSmall(events.length, 0);
    for (const { tick } of events) writer.writeSmall(to.tick - tick, 2);
    if (you !== NONE) writeChanges(writer, from.remainders[you], to.remainders[you]);
    return joinBytes([writer.finish(), shared, ...events.map(({ bytes }) => bytes)]);
  }

  private createKept(): Kept {
    return { tick: 0, ...createSplitFrame(this.world) };
  }
}

export interface Snapshot extends SnapshotHeader {
  readonly tick: number;
  /** It is only lent. */
  readonly frame: Frame;
  /** Those that no earlier snapshot has brought. */
  readonly events: GameEvent[];
}

/** A client's end, for one round and slot. */
export class SnapshotReader {
  private readonly slots: number;
  private readonly you: number;
  private readonly standing: number;
  private readonly frame: Frame;
  /** As they were sent, the oldest first. */
  private readonly frames: { readonly tick: number; readonly shared: Frame; readonly remainder: Int32Array }[] = [];

  constructor(world: World, round: number, you: number) {
    this.slots = world.fighters.length;
    this.you = you;
    this.standing = standingOf(round, you);
    this.frame = createFrame(world);
  }

  get newestTick(): number {
    return this.frames.at(-1)?.tick ?? 0;
  }

  /** Null for one that has been overtaken, or is for another round. */
  read(bytes: Uint8Array): Snapshot | null {
    const reader = new BitReader(bytes);
    reader.read(16);
    const sequence = bytes[1];
    const standing = reader.read(STANDING_BITS);
    const tick = reader.read(31);
    const age = reader.readSmall(2);
    const from = this.frames.findLast((kept) => kept.tick === tick - age);
    if (standing !== this.standing || tick <= this.newestTick || (age > 0 && !from)) return null;
    const playedTick = tick - reader.readSmall(0);
    const heardTick = tick + reader.readSigned(2);
    const isTimed = reader.read(1) === 1;
    const timedTick = isTimed ? tick + reader.readSigned(2) : 0;
    const spareTicks = isTimed ? reader.readSigned(6) / SPARE_STEPS_PER_TICK : 0;
    const eventTicks = [];
    for (let left = reader.readSmall(0); left > 0; left--) eventTicks.push(tick - reader.readSmall(2));

    const remainder = from?.remainder.slice() ?? createRemainder();
    const shared = from?.shared.slice() ?? new Int32Array(this.frame.length);
    if (this.you !== NONE) readChanges(remainder, reader);
    reader.align();
    readChanges(shared, reader);
    const events = eventTicks.map((at) => readEvent(reader, at)).filter((event) => event.tick > this.newestTick);
    reader.expectEnd();
    if (shared[0] !== tick || playedTick < 0) throw new WireError('a snapshot disagrees with itself about its tick');
    if (this.frames.length === KEPT_FRAMES) this.frames.shift();
    this.frames.push({ tick, shared, remainder });
    const frame = rejoin(this.frame, shared, this.slots, this.you, remainder);
    return { sequence, standing, tick, playedTick, heardTick, timedTick, spareTicks, frame, events };
  }
}

function readEvent(reader: BitReader, tick: number): GameEvent {
  const event = eventCodec.create();
  reader.align();
  _event.set(BLANK_EVENT);
  readChanges(_event, reader);
  eventCodec.unpack(event, _event, 0);
  return Object.assign(event, { tick });
}
