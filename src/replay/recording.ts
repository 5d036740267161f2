// A recorded match as plain data. The recorder makes one, a file holds one, and playback reads one.
import { indexOfId } from '../content/validate.ts';
import type { Seat } from '../match/session.ts';
import type { MatchSetup } from '../match/setup.ts';
import { eventCodec } from '../sim/events.ts';
import { intentCodec } from '../sim/intent.ts';
import type { Content } from '../sim/specs.ts';
import { fighterCodec } from '../sim/state/fighter.ts';
import { objectCodec } from '../sim/state/object.ts';
import type { Field } from '../sim/state/shape.ts';
import { createWorld, type GameMode, progressCodec, type Rules, type World } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';

/** Beyond either, a recording lets go of its beginning. */
export const MAX_RECORDED_BYTES = 32 * 2 ** 20;
export const MAX_RECORDED_TICKS = 60 * 60 * TICKS_PER_SECOND;

/** The most frames that have to be read to reach any moment. */
export const REEL_FRAMES = 120;

/** Only a `local` match follows from its intents alone, so only that kind holds them. */
export const SOURCES = ['local', 'dojo', 'online'] as const;
export type RecordingSource = (typeof SOURCES)[number];

export type StoredField = Omit<Field, 'min' | 'max'>;

/** What each integer of a recording means. */
export type RecordingLayout = Readonly<
  Record<'progress' | 'fighter' | 'object' | 'mode' | 'event' | 'intent', readonly StoredField[]>
>;

export const layoutOf = (mode: GameMode): RecordingLayout => ({
  progress: progressCodec.fields,
  fighter: fighterCodec.fields,
  object: objectCodec.fields,
  mode: mode.state.fields,
  event: eventCodec.fields,
  intent: intentCodec.fields,
});

/** A knockout, or a defender struck down. */
export interface KnockoutMark {
  readonly tick: number;
  readonly target: number;
  /** When the target was last hit, or 0. */
  readonly blowTick: number;
}

/** A run of frames that can be read without those before it. */
export interface Reel {
  /** Of its first frame. */
  readonly tick: number;
  readonly frames: number;
  readonly bytes: Uint8Array;
}

export interface Recording {
  readonly gameVersion: string;
  readonly source: RecordingSource;
  /** Null for a round of an online room. It is there for people: nothing is played from it. */
  readonly setup: Readonly<Partial<MatchSetup>> | null;
  readonly arena: string;
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  readonly skills: readonly (readonly number[])[];
  /** The fighter of whoever recorded it, or `NONE`. */
  readonly you: number;
  readonly layout: RecordingLayout;
  /** How many objects each frame has. Format 1 had none. */
  readonly objects: number;
  readonly lastTick: number;
  readonly marks: readonly KnockoutMark[];
  /** Of the whole world, which has poses and pending hits as well as what a frame holds. */
  readonly hashes: readonly { readonly tick: number; readonly hash: string }[];
  readonly reels: readonly Reel[];
}

/** A recording, with the content and the mode that it refers to. */
export interface Replay extends Recording {
  readonly content: Content;
  readonly mode: GameMode;
  /** For one that was opened from a file, the assets that it came with. */
  readonly assets?: Readonly<Record<string, unknown>>;
}

/** A world of vacant slots, such as the replay's match began in. */
export function worldOf({ content, arena, mode, rules, seats }: Replay): World {
  const { arenas } = content;
  return createWorld(content, arenas[indexOfId('its arena', arena, arenas)], mode, rules, seats.length);
}

/** Tick 0 is how a match is set out, and was never on show. */
export const firstTickOf = ({ reels }: Recording): number => Math.max(1, reels[0].tick);
