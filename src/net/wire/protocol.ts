// What a client and a room say to each other. Every message is bytes, and its first is its kind. Intents, snapshots
// and voice are binary, and may go as datagrams. The rest is rare, is JSON, and goes over an ordered, reliable link.

import * as v from 'valibot';
import { WireError } from '../../match/frames/bits.ts';
import { colourSchema, count, id, rulesSchema, whole } from '../../match/rules-schema.ts';
import { MAX_FIGHTERS } from '../../match/setup.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { MAX_ENEMIES } from '../../sim/specs.ts';
import { decodeJson } from './json.ts';

export const Kind = { intents: 1, request: 2, snapshot: 3, news: 4, voice: 5 } as const;

/** Whether a message can go as a datagram: it may be lost, repeated or overtaken. */
export const mayBeLost = (bytes: Uint8Array): boolean =>
  bytes[0] === Kind.intents || bytes[0] === Kind.snapshot || bytes[0] === Kind.voice;

export const MAX_PLAYERS = 8;
export const MAX_SPECTATORS = 8;
/** The most that a round has, with its bots or its enemies. */
const MAX_SLOTS = Math.max(MAX_FIGHTERS, COOP.maxPlayers + MAX_ENEMIES);
export const MAX_NAME_LENGTH = 16;
/** How long a member whose link has dropped keeps their slot. */
export const SEAT_KEPT_SECONDS = 60;
/** The largest message that a client has any reason to send. */
export const MAX_MESSAGE_BYTES = 2048;
/** Snapshots go out at least 20 times a second. */
export const SNAPSHOT_TICKS = 3;

/** Set phrases and gestures. Each page has its own words for them, so no text passes between players. */
export const PHRASES = [
  'hello',
  'goodFight',
  'niceOne',
  'thanks',
  'sorry',
  'help',
  'wait',
  'again',
  'kneel',
  'salute',
  'cheer',
] as const;

const slotOrNone = whole(-1, MAX_SLOTS - 1);
/** For a number whose range the room checks, so that it can say what is wrong. */
const finite = v.pipe(v.number(), v.finite());

/** Who a member is and what they fight with. Ids are the content's. */
export const identitySchema = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  fighter: id,
  weapon: id,
  offHand: v.optional(v.nullable(id), null),
  leftHanded: v.boolean(),
  /** Whether they would rather watch than fight. */
  watching: v.boolean(),
  colour: colourSchema,
  /** Their level with each weapon, which counts in co-op. */
  skills: v.optional(v.record(id, finite), {}),
});

const houseRulesSchema = v.object({
  mode: id,
  arena: id,
  stocks: finite,
  minutes: finite,
  teams: finite,
  suddenDeath: v.boolean(),
  items: v.boolean(),
  dashTicks: finite,
  style: id,
  /** Bots make the number of fighters up to this. In co-op, `allies` of them defend, as far as there are slots. */
  fillTo: finite,
  allies: finite,
  level: finite,
  difficulty: finite,
});

/** A rule that is left out stays as it is. */
const ruleChangesSchema = v.partial(houseRulesSchema);

/** A new run does without the `locked` relics. A daily one has its day's seed, and a saved one the text that was sent before. */
const runSchema = v.variant('kind', [
  v.object({ kind: v.literal('new'), locked: v.array(id) }),
  v.object({ kind: v.literal('daily'), seed: whole(0, 0xffffffff) }),
  v.object({ kind: v.literal('saved') }),
]);

const requestSchema = v.variant('type', [
  v.object({ type: v.literal('identity'), identity: identitySchema }),
  /** In the lobby it is readying up, and after a match it is asking for a rematch. */
  v.object({ type: v.literal('ready'), ready: v.boolean(), round: v.optional(count) }),
  /** With `NONE`, the room deals them one. */
  v.object({ type: v.literal('team'), team: finite }),
  /** After a match, anyone may take the room back to the lobby. The host may at any time. `round` is the one to be left. */
  v.object({ type: v.literal('lobby'), round: v.optional(count) }),
  /** Whether their microphone is on, and the ids of those whose voices they want. At first it is off, and they want none. */
  v.object({
    type: v.literal('voice'),
    microphone: v.boolean(),
    hears: v.pipe(v.array(count), v.maxLength(MAX_PLAYERS + MAX_SPECTATORS)),
  }),
  v.object({ type: v.literal('say'), phrase: v.picklist(PHRASES) }),
  /** The rest are the host's alone. `start` does not wait for everyone to be ready. */
  v.object({ type: v.literal('rules'), rules: ruleChangesSchema }),
  v.object({ type: v.literal('start') }),
  /** What the next Expedition is to be. A save is too long for one message, so its text is sent first, in parts. */
  v.object({ type: v.literal('savePart'), at: count, text: v.string() }),
  v.object({ type: v.literal('run'), run: runSchema }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('remove'), member: count }),
]);

const memberSchema = v.object({
  ...v.omit(identitySchema, ['skills']).entries,
  /** It is theirs for as long as they are in the room. */
  id: count,
  host: v.boolean(),
  /** In a public room: they have touched nothing for a while, and are not waited for. */
  idle: v.boolean(),
  ready: v.boolean(),
  connected: v.boolean(),
  microphone: v.boolean(),
  /** Their fighter's id in this round, or `NONE` while they watch or wait for the next. */
  slot: slotOrNone,
  /** In a match of teams, the one that they have asked for and the one that they are to be in. Otherwise `NONE`. */
  pickedTeam: slotOrNone,
  team: slotOrNone,
  /** Whether they would fight, but the next match has no slot for them. */
  benched: v.boolean(),
});

/** A round is one world: a spell in the lobby, or a match. */
const roundSchema = v.object({
  number: count,
  lobby: v.boolean(),
  arena: id,
  rules: rulesSchema,
  /** One for each of the world's slots. */
  seats: v.pipe(
    v.array(v.object({ name: v.string(), bot: v.boolean(), left: v.optional(v.boolean()), colour: colourSchema })),
    v.maxLength(MAX_SLOTS),
  ),
});

const roomSchema = v.object({
  code: id,
  /** Whether quick match sends people to it, and whether anyone new may come at all. */
  isPublic: v.boolean(),
  locked: v.boolean(),
  /** How soon the match starts, ready or not. */
  startSeconds: v.nullable(count),
  rules: houseRulesSchema,
  /** Which Expedition is next, and for a saved one the island that it is at, counted from 1. */
  run: v.object({ kind: v.picklist(['new', 'daily', 'saved']), island: count }),
  members: v.array(memberSchema),
  /** The receiver's own index in `members`. */
  you: count,
  /** Why no match can start, if none can. */
  startBlocker: v.nullable(v.string()),
  round: roundSchema,
});

const newsSchema = v.variant('type', [
  v.object({ type: v.literal('room'), room: roomSchema }),
  /** A sentence for the player, such as why a request was refused. */
  v.object({ type: v.literal('notice'), text: v.string() }),
  v.object({ type: v.literal('said'), member: count, phrase: v.picklist(PHRASES) }),
]);

export type Phrase = (typeof PHRASES)[number];
export type Identity = v.InferOutput<typeof identitySchema>;
export type HouseRules = v.InferOutput<typeof houseRulesSchema>;
export type RuleChanges = v.InferOutput<typeof ruleChangesSchema>;
export type RunChoice = v.InferOutput<typeof runSchema>;
export type Request = v.InferOutput<typeof requestSchema>;
export type RoundView = v.InferOutput<typeof roundSchema>;
export type RoomView = v.InferOutput<typeof roomSchema>;
export type ServerMessage = v.InferOutput<typeof newsSchema>;

/** In a request, a character of a save takes at most three bytes. */
const SAVE_PART_CHARACTERS = 600;

/** The requests that make a save, as text, the room's next run. */
export const requestsToResume = (save: string): Request[] => [
  ...Array.from({ length: Math.ceil(save.length / SAVE_PART_CHARACTERS) }, (_, part): Request => {
    const at = part * SAVE_PART_CHARACTERS;
    return { type: 'savePart', at, text: save.slice(at, at + SAVE_PART_CHARACTERS) };
  }),
  { type: 'run', run: { kind: 'saved' } },
];

function encode(kind: number, message: Request | ServerMessage): Uint8Array {
  const bytes = new TextEncoder().encode(` ${JSON.stringify(message)}`);
  bytes[0] = kind;
  return bytes;
}

function decode<S extends v.GenericSchema>(schema: S, bytes: Uint8Array): v.InferOutput<S> {
  const message = decodeJson(schema, bytes.subarray(1));
  if (message === null) throw new WireError('the message is not one that this version knows');
  return message;
}

export const encodeRequest = (request: Request): Uint8Array => encode(Kind.request, request);
export const decodeRequest = (bytes: Uint8Array): Request => decode(requestSchema, bytes);
export const encodeServerMessage = (news: ServerMessage): Uint8Array => encode(Kind.news, news);
export const decodeServerMessage = (bytes: Uint8Array): ServerMessage => decode(newsSchema, bytes);
