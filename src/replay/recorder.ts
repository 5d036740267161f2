// A frame in a reel is: the state; one bit, for whether intents led to it; those intents; and the events.

import { BitWriter } from '../match/frames/bits.ts';
import { createFrame, type Frame, packFrame } from '../match/frames/frame.ts';
import type { MatchScene, Observer } from '../match/session.ts';
import type { MatchSetup } from '../match/setup.ts';
import { GAME_VERSION } from '../match/version.ts';
import { eventCodec, type GameEvent } from '../sim/events.ts';
import { type Intent, intentCodec } from '../sim/intent.ts';
import { hashWorld } from '../sim/state/save.ts';
import { progressCodec } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import {
  type KnockoutMark,
  layoutOf,
  MAX_RECORDED_BYTES,
  MAX_RECORDED_TICKS,
  REEL_FRAMES,
  type RecordingSource,
  type Reel,
  type Replay,
} from './recording.ts';
import { Track } from './track.ts';

const HASH_TICKS = 60 * TICKS_PER_SECOND;

/** A match goes on behind its results for as long as they are left open. This much of that is kept. */
const OUTRO_TICKS = 3 * TICKS_PER_SECOND;

const TICK_COLUMN = progressCodec.fields.findIndex(({ path }) => path === '.tick');
const INTENT_WIDTH = intentCodec.fields.length;
const NO_EVENTS: readonly GameEvent[] = [];

const packedEvent = new Int32Array(eventCodec.fields.length);
const takenIntent = new Int32Array(INTENT_WIDTH);

/** A defender comes back from the void down, and that fall has had its mark. */
const isBackFromVoid = ({ tick, target }: GameEvent, events: readonly GameEvent[]): boolean =>
  events.some((event) => event.kind === 'respawn' && event.tick === tick && event.target === target);

type Recorded = Pick<MatchScene, 'world' | 'seats' | 'you'>;

/** Records a match as it is played, already packed, so that it can always be on. */
export class Recorder implements Observer {
  private readonly scene: Recorded;
  private readonly source: RecordingSource;
  private readonly setup: MatchSetup | null;
  private readonly maxBytes: number;
  private readonly writer = new BitWriter();
  private readonly frame: Frame;
  private readonly givenIntents: Int32Array;
  private readonly states: Track;
  private readonly intents: Track;
  private readonly events = new Track(packedEvent.length);
  private readonly blowTicks: Int32Array;
  private readonly reels: Reel[] = [];
  private readonly marks: KnockoutMark[] = [];
  private readonly hashes: Replay['hashes'][number][] = [];
  private reelTick = 0;
  private reelFrames = 0;
  lastTick = 0;
  private keptBytes = 0;
  /** Whether the world is still as its latest tick left it, and has not been hashed. */
  private owesHash = false;

  constructor(scene: Recorded, source: RecordingSource, setup: MatchSetup | null, maxBytes = MAX_RECORDED_BYTES) {
    const slots = scene.world.fighters.length;
    this.scene = scene;
    this.source = source;
    this.setup = setup;
    this.maxBytes = maxBytes;
    this.frame = createFrame(scene.world);
    this.givenIntents = new Int32Array(slots * INTENT_WIDTH);
    this.states = new Track(this.frame.length);
    this.intents = new Track(this.givenIntents.length);
    this.blowTicks = new Int32Array(slots);
    if (source !== 'online') this.amended();
  }

  /** Whether there is too little to play. */
  get isEmpty(): boolean {
    return this.lastTick <= (this.reels[0]?.tick ?? this.reelTick);
  }

  private get hasEnded(): boolean {
    const { phase, phaseTick } = this.scene.world;
    return phase === 'over' && this.lastTick >= phaseTick + OUTRO_TICKS;
  }

  stepped(intents: readonly Intent[]): void {
    if (this.hasEnded) return;
    const { world } = this.scene;
    const verifiable = this.source === 'local';
    packFrame(this.frame, world);
    this.add(this.frame, verifiable ? intents : null, world.events);
    const isDue = world.tick % HASH_TICKS === 0 || this.hasEnded;
    if (verifiable && isDue) this.hashes.push({ tick: world.tick, hash: hashWorld(world) });
    this.owesHash = verifiable && !isDue;
  }

  amended(): void {
    if (this.hasEnded) return;
    packFrame(this.frame, this.scene.world);
    this.add(this.frame, null, NO_EVENTS);
    this.owesHash = false;
  }

  received(frame: Frame, events: readonly GameEvent[]): void {
    if (!this.hasEnded) this.add(frame, null, events);
  }

  /** All of it so far. The recording goes on. */
  take(): Replay {
    const { world, seats, you } = this.scene;
    return {
      content: world.content,
      mode: world.mode,
      gameVersion: GAME_VERSION,
      source: this.source,
      setup: this.setup,
      arena: world.firstArena.id,
      rules: world.rules,
      seats: [...seats],
      skills: [...world.skills],
      you,
      layout: layoutOf(world.mode),
      objects: world.objects.length,
      lastTick: this.lastTick,
      marks: [...this.marks],
      hashes: [...this.hashes, ...(this.owesHash ? [{ tick: world.tick, hash: hashWorld(world) }] : [])],
      reels: [...this.reels, this.openReel()],
    };
  }

  private add(frame: Frame, intents: readonly Intent[] | null, events: readonly GameEvent[]): void {
    const { writer } = this;
    if (this.reelFrames === REEL_FRAMES) this.startNextReel();
    this.lastTick = frame[TICK_COLUMN];
    if (this.reelFrames++ === 0) this.reelTick = this.lastTick;
    this.states.write(writer, frame);
    writer.write(intents ? 1 : 0, 1);
    if (intents) this.addIntents(intents);
    writer.writeSmall(events.length, 0);
    for (let index = 0; index < events.length; index++) this.addEvent(events[index], events);
  }

  /** Each is stored as how it differs from what its fighter made of it, which is seldom at all. */
  private addIntents(intents: readonly Intent[]): void {
    const { givenIntents } = this;
    const { fighters } = this.scene.world;
    for (let id = 0; id < fighters.length; id++) {
      const at = id * INTENT_WIDTH;
      intentCodec.pack(intents[id], givenIntents, at);
      intentCodec.pack(fighters[id].intent, takenIntent, 0);
      for (let column = 0; column < INTENT_WIDTH; column++) givenIntents[at + column] -= takenIntent[column];
    }
    this.intents.write(this.writer, givenIntents);
  }

  private addEvent(event: GameEvent, events: readonly GameEvent[]): void {
    const { kind, tick, target } = event;
    eventCodec.pack(event, packedEvent, 0);
    this.events.write(this.writer, packedEvent);
    if (kind === 'hit') this.blowTicks[target] = tick;
    if (kind === 'ko' || (kind === 'down' && !isBackFromVoid(event, events)))
      this.marks.push({ tick, target, blowTick: this.blowTicks[target] });
  }

  private openReel(): Reel {
    return { tick: this.reelTick, frames: this.reelFrames, bytes: this.writer.finish() };
  }

  private startNextReel(): void {
    const { reels, marks, hashes } = this;
    const full = this.openReel();
    reels.push(full);
    this.keptBytes += full.bytes.length;
    while (reels.length > 1 && (this.keptBytes > this.maxBytes || full.tick - reels[0].tick > MAX_RECORDED_TICKS)) {
      this.keptBytes -= reels[0].bytes.length;
      reels.shift();
    }
    for (const dated of [marks, hashes]) while (dated.length > 0 && dated[0].tick < reels[0].tick) dated.shift();
    for (const track of [this.states, this.intents, this.events]) track.forget();
    this.writer.reset();
    this.reelFrames = 0;
  }
}
