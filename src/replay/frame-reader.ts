import { BitReader, WireError } from '../net/bits.ts';
import { createFrame, type Frame, offsetOf } from '../net/frame.ts';
import { eventCodec, type GameEvent } from '../sim/events.ts';
import { fighterCodec } from '../sim/state/fighter.ts';
import { progressCodec } from '../sim/state/world.ts';
import type { Recording } from './recording.ts';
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
  private readonly translations: Readonly<Record<'progress' | 'fighter' | 'event', Translation>>;
  private readonly tickColumn: number;
  private reader = new BitReader(new Uint8Array());
  private nextReel = 0;
  private framesLeft = 0;

  constructor(recording: Recording) {
    const { progress, fighter, event, intent } = recording.layout;
    const places = recording.seats.length;
    this.recording = recording;
    this.frame = createFrame(places);
    this.tickColumn = progress.findIndex(({ path }) => path === '.tick');
    this.tracks = {
      states: new Track(progress.length + places * fighter.length),
      intents: new Track(places * intent.length),
      events: new Track(event.length),
    };
    this.translations = {
      progress: new Translation(progress, progressCodec),
      fighter: new Translation(fighter, fighterCodec),
      event: new Translation(event, eventCodec),
    };
  }

  /** By place, how each intent differed from its fighter's. They mean something under the same rules only. */
  get intentDifferences(): Int32Array {
    return this.tracks.intents.row;
  }

  /** The next frame is the first of the reel that holds this tick. */
  windTo(tick: number): void {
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
    const { frame, translations } = this;
    const { layout, seats } = this.recording;
    const { row } = this.tracks.states;
    translations.progress.apply(frame, 0, row, 0);
    for (let id = 0; id < seats.length; id++) {
      translations.fighter.apply(frame, offsetOf(id), row, layout.progress.length + id * layout.fighter.length);
    }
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
      if (!this.translations.event.apply(packedEvent, 0, this.tracks.events.row, 0)) continue;
      const event = eventCodec.create();
      eventCodec.unpack(event, packedEvent, 0);
      this.events.push(event);
    }
  }
}
