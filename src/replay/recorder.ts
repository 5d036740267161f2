import type { Scene, Witness } from '../host/session.ts';
import type { MatchSetup } from '../host/setup.ts';
import { type Frame, packFrame } from '../net/frame.ts';
import { GAME_VERSION } from '../net/version.ts';
import type { GameEvent } from '../sim/events.ts';
import { type Intent, intentCodec } from '../sim/intent.ts';
import { empty } from '../sim/lists.ts';
import { columnOf } from '../sim/state/codec.ts';
import { hashWorld } from '../sim/state/save.ts';
import { progressCodec } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { MAX_RECORDED_BYTES, type Mark, type Replay, type Source, TODAYS_LAYOUT } from './recording.ts';
import { type Entry, ReelWriter } from './reel-writer.ts';

const HASH_TICKS = 60 * TICKS_PER_SECOND;

/** A match goes on behind its results for as long as they are left open. This much of that is kept. */
const OUTRO_TICKS = 3 * TICKS_PER_SECOND;

const TICK_COLUMN = columnOf(progressCodec, '.tick');
const INTENT_WIDTH = intentCodec.fields.length;
const NO_EVENTS: readonly GameEvent[] = [];

const takenIntent = new Int32Array(INTENT_WIDTH);

type Recorded = Pick<Scene, 'world' | 'seats' | 'you'>;

function dropBefore(dated: { readonly tick: number }[], tick: number): void {
  while (dated.length > 0 && dated[0].tick < tick) dated.shift();
}

/** Records a match as it is played, already packed, so that it can always be on. */
export class Recorder implements Witness {
  private readonly scene: Recorded;
  private readonly source: Source;
  private readonly setup: MatchSetup | null;
  private readonly writer: ReelWriter;
  private readonly blowTicks: Int32Array;
  private readonly marks: Mark[] = [];
  private readonly hashes: Replay['hashes'][number][] = [];
  private lastTick = 0;
  /** Whether the world is still as its latest tick left it, and has not been hashed. */
  private owesHash = false;

  constructor(scene: Recorded, source: Source, setup: MatchSetup | null, maxBytes = MAX_RECORDED_BYTES) {
    const places = scene.world.fighters.length;
    this.scene = scene;
    this.source = source;
    this.setup = setup;
    this.writer = new ReelWriter(places, maxBytes);
    this.blowTicks = new Int32Array(places);
    if (source !== 'online') this.amended();
  }

  /** Whether there is too little to play. */
  get isEmpty(): boolean {
    return this.lastTick <= this.writer.firstTick;
  }

  private get hasEnded(): boolean {
    const { phase, phaseTick } = this.scene.world;
    return phase === 'over' && this.lastTick >= phaseTick + OUTRO_TICKS;
  }

  stepped(intents: readonly Intent[]): void {
    if (this.hasEnded) return;
    const { world } = this.scene;
    const verifiable = this.source === 'local';
    const entry = this.open(world.tick, world.events);
    packFrame(entry.state, world);
    if (verifiable) this.addIntents(entry, intents);
    const isDue = world.tick % HASH_TICKS === 0 || this.hasEnded;
    if (verifiable && isDue) this.hashes.push({ tick: world.tick, hash: hashWorld(world) });
    this.owesHash = verifiable && !isDue;
  }

  rested(): void {
    this.writer.catchUp();
  }

  amended(): void {
    if (this.hasEnded) return;
    const { world } = this.scene;
    packFrame(this.open(world.tick, NO_EVENTS).state, world);
    this.writer.catchUp();
    this.owesHash = false;
  }

  received(frame: Frame, events: readonly GameEvent[]): void {
    if (this.hasEnded) return;
    this.open(frame[TICK_COLUMN], events).state.set(frame);
    this.writer.catchUp();
  }

  /** All of it so far. The recording goes on. */
  take(): Replay {
    const { world, seats, you } = this.scene;
    const reels = this.writer.take();
    this.dropUnkept();
    return {
      content: world.content,
      gameVersion: GAME_VERSION,
      source: this.source,
      setup: this.setup,
      arena: world.arena.id,
      rules: world.rules,
      seats: [...seats],
      skills: [...world.skills],
      you,
      layout: TODAYS_LAYOUT,
      lastTick: this.lastTick,
      marks: [...this.marks],
      hashes: [...this.hashes, ...(this.owesHash ? [{ tick: world.tick, hash: hashWorld(world) }] : [])],
      reels,
    };
  }

  private open(tick: number, events: readonly GameEvent[]): Entry {
    const entry = this.writer.open();
    this.dropUnkept();
    this.lastTick = tick;
    entry.tick = tick;
    entry.hasIntents = false;
    empty(entry.events);
    for (const event of events) {
      entry.events.push(event);
      this.mark(event);
    }
    return entry;
  }

  /** Each is stored as how it differs from what its fighter made of it, which is seldom at all. */
  private addIntents(entry: Entry, intents: readonly Intent[]): void {
    const given = entry.intents;
    const { fighters } = this.scene.world;
    entry.hasIntents = true;
    for (let id = 0; id < fighters.length; id++) {
      const at = id * INTENT_WIDTH;
      intentCodec.pack(intents[id], given, at);
      intentCodec.pack(fighters[id].intent, takenIntent, 0);
      for (let column = 0; column < INTENT_WIDTH; column++) given[at + column] -= takenIntent[column];
    }
  }

  private mark({ kind, tick, target }: GameEvent): void {
    if (kind === 'hit') this.blowTicks[target] = tick;
    if (kind === 'ko' || kind === 'down') this.marks.push({ tick, target, blowTick: this.blowTicks[target] });
  }

  private dropUnkept(): void {
    dropBefore(this.marks, this.writer.firstTick);
    dropBefore(this.hashes, this.writer.firstTick);
  }
}
