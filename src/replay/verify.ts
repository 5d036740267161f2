// Plays a replay's intents through the simulation, to see whether its states are what the rules give.
import { createFrame, type Frame, packFrame, unpackFrame } from '../match/frames/frame.ts';
import { isValidWorld } from '../match/frames/validation.ts';
import { GAME_VERSION } from '../match/version.ts';
import { eventCodec, type GameEvent } from '../sim/events.ts';
import { createIntent, type Intent, intentCodec } from '../sim/intent.ts';
import { recordPose } from '../sim/pose/solve.ts';
import { fighterCodec } from '../sim/state/fighter.ts';
import { columnNamesOf, hashWorld, packSections, section, stateSectionsOf } from '../sim/state/save.ts';
import { progressCodec, type World } from '../sim/state/world.ts';
import { step } from '../sim/step.ts';
import type { FrameReader } from './frame-reader.ts';
import { type Replay, worldOf } from './recording.ts';

export interface Verification {
  /** Null if it cannot be told. */
  readonly verified: boolean | null;
  /** Why not, unless it is verified. */
  readonly reason: string | null;
}

const INTENT_WIDTH = intentCodec.fields.length;
const INTENT_COLUMN = fighterCodec.fields.findIndex(({ path }) => path.startsWith('.intent.'));

/** All that a host changes between ticks: a handicap, and which hand leads. */
const AMENDABLE = /^(fighters\[\d+\]\.(hesitationTicks|leadSide|held|hands)|objects\[\d+\]\.hand$)/;

function whyUnverifiable({ source, gameVersion, reels }: Replay): string | null {
  if (source === 'online') return 'an online round holds no intents';
  if (source === 'dojo') return 'the dojo changes a match between ticks';
  if (gameVersion !== GAME_VERSION) return 'other rules';
  return reels[0].tick > 0 ? 'it was too long to keep its beginning' : null;
}

const packed = new Int32Array(INTENT_WIDTH);

function readIntents(out: readonly Intent[], frame: Frame, differences: Int32Array): void {
  for (let id = 0; id < out.length; id++) {
    const taken = progressCodec.fields.length + id * fighterCodec.fields.length + INTENT_COLUMN;
    for (let at = 0; at < INTENT_WIDTH; at++) packed[at] = frame[taken + at] + differences[id * INTENT_WIDTH + at];
    intentCodec.unpack(out[id], packed, 0);
  }
}

const textOf = (events: readonly GameEvent[]): string =>
  packSections(events.map((event) => section('event', eventCodec, event))).join();

function differenceIn(world: World, simulated: Frame, { frame, events, wasStepped }: FrameReader): string | null {
  packFrame(simulated, world);
  let names: string[] | undefined;
  for (let at = 0; at < frame.length; at++) {
    if (frame[at] === simulated[at]) continue;
    names ??= columnNamesOf(stateSectionsOf(world));
    const name = names[at];
    if (!wasStepped && AMENDABLE.test(name)) continue;
    return `${name} is ${frame[at]}, and the rules give ${simulated[at]}`;
  }
  return textOf(events) === textOf(wasStepped ? world.events : []) ? null : 'its events are not those of the rules';
}

/** Follows a `FrameReader` from its first frame, and keeps the first fault that it finds. */
export class Verifier {
  result: Verification;
  private readonly world: World;
  private readonly intents: readonly Intent[];
  private readonly simulated: Frame;
  private readonly hashes: ReadonlyMap<number, Replay['hashes'][number]['hash']>;
  private hasBegun = false;

  constructor(replay: Replay) {
    const obstacle = whyUnverifiable(replay);
    this.result = { verified: obstacle ? null : true, reason: obstacle };
    this.world = worldOf(replay);
    this.intents = this.world.fighters.map(createIntent);
    this.simulated = createFrame(this.world);
    this.hashes = new Map(replay.hashes.map(({ tick, hash }) => [tick, hash]));
    Object.assign(this.world.skills, replay.skills);
  }

  /** The reader's frame must be settled. If it was stepped, it must be known to refer to nothing that does not exist. */
  follow(reader: FrameReader): void {
    const fault = this.result.verified && this.faultIn(reader);
    if (fault) this.result = { verified: false, reason: `on tick ${reader.tick}, ${fault}` };
  }

  private faultIn(reader: FrameReader): string | null {
    const { world, intents, hashes, hasBegun } = this;
    const isStepped = hasBegun && reader.wasStepped;
    this.hasBegun = true;
    if (isStepped) {
      readIntents(intents, reader.frame, reader.intentDifferences);
      step(world, intents);
    }
    const difference = hasBegun && differenceIn(world, this.simulated, reader);
    if (difference) return difference;
    if (isStepped) {
      const isWrong = hashes.has(world.tick) && hashes.get(world.tick) !== hashWorld(world);
      return isWrong ? 'its hash is not that of the rules' : null;
    }
    unpackFrame(world, reader.frame);
    if (!isValidWorld(world)) return 'it refers to something that does not exist';
    if (!hasBegun) for (const fighter of world.fighters) recordPose(world, fighter);
    return null;
  }
}
