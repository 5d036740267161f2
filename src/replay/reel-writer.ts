// A frame in a reel is: the state; one bit, for whether intents led to it; those intents; and the events.
import { BitWriter } from '../net/bits.ts';
import { createFrame, type Frame } from '../net/frame.ts';
import { eventCodec, type GameEvent } from '../sim/events.ts';
import { intentCodec } from '../sim/intent.ts';
import { MAX_RECORDED_TICKS, REEL_FRAMES, type Reel } from './recording.ts';
import { Track } from './track.ts';

/** At 72 Hz, this many ticks lie between two frames that have none. */
const MAX_WAITING = 5;

const packedEvent = new Int32Array(eventCodec.fields.length);

/** One frame of a reel, before it is compressed. */
export interface Entry {
  tick: number;
  readonly state: Frame;
  hasIntents: boolean;
  readonly intents: Int32Array;
  readonly events: GameEvent[];
}

/** Compresses frames into reels, and keeps as many of the latest as there is room for. */
export class ReelWriter {
  private readonly maxBytes: number;
  private readonly bits = new BitWriter();
  private readonly states: Track;
  private readonly intents: Track;
  private readonly events = new Track(packedEvent.length);
  /** Those that wait to be compressed come first, from the oldest on. */
  private readonly entries: Entry[];
  private waiting = 0;
  private readonly full: Reel[] = [];
  private fullBytes = 0;
  private reelTick = 0;
  private reelFrames = 0;

  constructor(places: number, maxBytes: number) {
    this.maxBytes = maxBytes;
    this.entries = Array.from({ length: MAX_WAITING }, () => ({
      tick: 0,
      state: createFrame(places),
      hasIntents: false,
      intents: new Int32Array(places * intentCodec.fields.length),
      events: [],
    }));
    this.states = new Track(this.entries[0].state.length);
    this.intents = new Track(this.entries[0].intents.length);
  }

  /** Of the oldest frame that has been compressed and is still kept. */
  get firstTick(): number {
    return this.full[0]?.tick ?? this.reelTick;
  }

  /** The next frame, for the caller to fill in. Compressing it waits for `catchUp`, or until too many are waiting. */
  open(): Entry {
    if (this.waiting === MAX_WAITING) this.writeOldest();
    return this.entries[this.waiting++];
  }

  catchUp(): void {
    while (this.waiting > 0) this.writeOldest();
  }

  /** All of it so far. */
  take(): Reel[] {
    this.catchUp();
    return [...this.full, this.openReel()];
  }

  private writeOldest(): void {
    const { bits, entries } = this;
    const [entry] = entries;
    entries.copyWithin(0, 1)[MAX_WAITING - 1] = entry;
    this.waiting--;
    if (this.reelFrames === REEL_FRAMES) this.changeReels();
    if (this.reelFrames++ === 0) this.reelTick = entry.tick;
    this.states.write(bits, entry.state);
    bits.write(Number(entry.hasIntents), 1);
    if (entry.hasIntents) this.intents.write(bits, entry.intents);
    bits.writeSmall(entry.events.length, 0);
    for (const event of entry.events) {
      eventCodec.pack(event, packedEvent, 0);
      this.events.write(bits, packedEvent);
    }
  }

  private openReel(): Reel {
    return { tick: this.reelTick, frames: this.reelFrames, bytes: this.bits.finish() };
  }

  private changeReels(): void {
    const { full } = this;
    const latest = this.openReel();
    full.push(latest);
    this.fullBytes += latest.bytes.length;
    while (full.length > 1 && (this.fullBytes > this.maxBytes || latest.tick - full[0].tick > MAX_RECORDED_TICKS)) {
      this.fullBytes -= full[0].bytes.length;
      full.shift();
    }
    for (const track of [this.states, this.intents, this.events]) track.forget();
    this.bits.reset();
    this.reelFrames = 0;
  }
}
