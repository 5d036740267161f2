import { InputError } from '../content/input-error.ts';
import { BitReader, WireError } from '../match/frames/bits.ts';
import { createFrame, type Frame, packFrame, unpackFrame } from '../match/frames/frame.ts';
import { eventCodec, type GameEvent } from '../sim/events.ts';
import { fighterCodec } from '../sim/state/fighter.ts';
import { objectCodec } from '../sim/state/object.ts';
import { progressCodec } from '../sim/state/world.ts';
import { format1Restorer } from './format-1.ts';
import { type Recording, type Replay, worldOf } from './recording.ts';
import { Track } from './track.ts';
import { Translation } from './translation.ts';

/** A horde struck all at once, in a snapshot that covers a stall, stays well below this. */
const MAX_EVENTS_PER_FRAME = 4096;

const packedEvent = new Int32Array(eventCodec.fields.length);

/** Reads a recording's frames in order, as today's declarations have them. It throws a `WireError` for a damaged one. */
export class FrameReader {
  /** The latest frame's, once `settle` has been called. */
  readonly frame: Frame;
  readonly events: GameEvent[] = [];
  tick = 0;
  /** Whether intents led to it. Otherwise it was given whole, by a host or a server. */
  wasStepped = false;
  private readonly recording: Recording;
  private readonly tracks: Readonly<Record<'states' | 'intents' | 'events', Track>>;
  /** For each record of a frame, in order. */
  private readonly translations: readonly Translation[];
  private readonly eventTranslation: Translation;
  /** For a format that had no objects. */
  private readonly restore: ((row: Int32Array) => void) | null = null;
  private readonly tickColumn: number;
  private reader = new BitReader(new Uint8Array());
  private nextReel = 0;
  private framesLeft = 0;

  constructor(replay: Replay) {
    const { layout, seats, objects } = replay;
    const world = worldOf(replay);
    this.recording = replay;
    this.frame = createFrame(world);
    this.tickColumn = layout.progress.findIndex(({ path }) => path === '.tick');
    this.translations = [
      new Translation(layout.progress, progressCodec),
      ...Array(seats.length).fill(new Translation(layout.fighter, fighterCodec)),
      ...Array(objects).fill(new Translation(layout.object, objectCodec)),
      ...(objects > 0 ? [new Translation(layout.mode, replay.mode.state)] : []),
    ];
    this.eventTranslation = new Translation(layout.event, eventCodec);
    this.tracks = {
      states: new Track(this.translations.reduce((width, { storedWidth }) => width + storedWidth, 0)),
      intents: new Track(seats.length * layout.intent.length),
      events: new Track(layout.event.length),
    };
    if (objects > 0) return;
    const restoreFormat1 = format1Restorer(layout);
    this.restore = (row) => {
      unpackFrame(world, this.frame);
      restoreFormat1(world, row);
      packFrame(this.frame, world);
    };
  }

  /** By slot, how each intent differed from its fighter's. They mean something under the same rules only. */
  get intentDifferences(): Int32Array {
    return this.tracks.intents.row;
  }

  /** The next frame is the first of the reel that holds this tick. */
  seekTo(tick: number): void {
    const reel = this.recording.reels.findLastIndex((each) => each.tick <= tick);
    this.nextReel = Math.max(0, reel);
    this.framesLeft = 0;
  }

  /** Returns false at the end. */
  next(): boolean {
    const { states, intents } = this.tracks;
    const opensReel = this.framesLeft === 0;
    if (opensReel && !this.openReel()) return false;
    this.framesLeft--;
    states.read(this.reader);
    const tick = states.row[this.tickColumn];
    const inOrder = opensReel ? tick === this.recording.reels[this.nextReel - 1].tick : tick >= this.tick;
    if (!inOrder || tick > (this.recording.reels[this.nextReel]?.tick ?? this.recording.lastTick)) {
      throw new WireError('a frame is out of order');
    }
    this.tick = tick;
    this.wasStepped = this.reader.read(1) === 1;
    if (this.wasStepped) intents.read(this.reader);
    this.readEvents();
    if (this.framesLeft === 0) this.reader.expectEnd();
    return true;
  }

  /** Fills in `frame`. Those that are only passed on the way to another need none. */
  settle(): Frame {
    const { frame } = this;
    const { row } = this.tracks.states;
    let [at, storedAt] = [0, 0];
    for (const translation of this.translations) {
      translation.apply(frame, at, row, storedAt);
      at += translation.width;
      storedAt += translation.storedWidth;
    }
    frame.fill(0, at);
    this.restore?.(row);
    return frame;
  }

  private openReel(): boolean {
    const reel = this.recording.reels[this.nextReel];
    if (!reel) return false;
    this.nextReel++;
    this.reader = new BitReader(reel.bytes);
    this.framesLeft = reel.frames;
    for (const track of Object.values(this.tracks)) track.forget();
    return true;
  }

  /** A kind of event that no longer exists is left out. */
  private readEvents(): void {
    const count = this.reader.readSmall(0);
    if (count > MAX_EVENTS_PER_FRAME) throw new WireError('a frame has too many events');
    this.events.length = 0;
    for (let left = count; left > 0; left--) {
      this.tracks.events.read(this.reader);
      if (!this.eventTranslation.apply(packedEvent, 0, this.tracks.events.row, 0)) continue;
      const event = eventCodec.create();
      eventCodec.unpack(event, packedEvent, 0);
      this.events.push(event);
    }
  }
}

/** What to throw for an error that came of reading frames: a `WireError` is told as damage to the file. */
export const asDamage = (error: unknown, { tick }: FrameReader): unknown =>
  error instanceof WireError ? new InputError(`it is damaged near tick ${tick}: ${error.message}`) : error;
