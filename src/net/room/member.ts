import type { Catalogue } from '../../content/index.ts';
import { wholeNumber } from '../../content/input-error.ts';
import { plainName, visiblePartOf } from '../../content/player-name.ts';
import { indexOfId } from '../../content/validate.ts';
import { indexOfMainWeapon, indexOfOffHand } from '../../content/weapons.ts';
import { NONE } from '../../sim/specs.ts';
import { MAX_SKILL } from '../../sim/state/world.ts';
import { type Identity, MAX_NAME_LENGTH } from '../wire/protocol.ts';
import type { Attendee } from './attendance.ts';
import { IntentQueue } from './intent-queue.ts';
import { LinkMeter } from './link-meter.ts';
import { TokenBucket } from './token-bucket.ts';
import { VoiceState } from './voice-state.ts';

/** Why a room ends a member's link. */
export type KickReason = 'malformed' | 'flooding' | 'removed';

/** The room's end of one member's link. */
export interface Peer {
  send(bytes: Uint8Array): void;
  /** How much has been sent that the member has not yet taken. */
  readonly backlogBytes: number;
  /** Ends the link for good, and tells the member why. The room has already let them go. */
  kick(misconduct: KickReason, detail: string): void;
}

export interface Member extends Attendee {
  readonly id: number;
  /** What the server knows their link by. Unlike `id`, it is never told to the others. */
  readonly seat: string;
  identity: Identity;
  /** Their name as they gave it. */
  askedName: string;
  /** Null while their link is down and their slot is being kept. */
  peer: Peer | null;
  /** Their fighter in this round, or `NONE`. */
  slot: number;
  /** The team that they have asked for, or `NONE`. */
  pickedTeam: number;
  readonly intents: IntentQueue;
  readonly link: LinkMeter;
  readonly voice: VoiceState;
  readonly messages: TokenBucket;
  readonly requests: TokenBucket;
  /** Whether the room has changed since they last heard of it. */
  lacksRoom: boolean;
}

export const cleanName = (typed: string): string => plainName(typed, MAX_NAME_LENGTH);

function numbered(name: string, number: number): string {
  const ending = ` ${number}`;
  return plainName(name, MAX_NAME_LENGTH - ending.length) + ending;
}

/**
 * What the room will call someone, which is never empty and never another member's name. Throws an `InputError` for a
 * fighter, weapon or level of skill that does not exist.
 */
export function checkIdentity(content: Catalogue, identity: Identity, others: readonly Member[]): Identity {
  indexOfId('fighter', identity.fighter, content.roster);
  indexOfMainWeapon('weapon', identity.weapon, content.weapons);
  if (identity.offHand !== null) indexOfOffHand('offHand', identity.offHand, content.weapons);
  for (const [weapon, level] of Object.entries(identity.skills)) {
    indexOfMainWeapon('a skilled weapon', weapon, content.weapons);
    wholeNumber(`skill with the ${weapon}`, `${level}`, 0, MAX_SKILL);
  }
  const wanted = cleanName(identity.name);
  const isFree = (name: string): boolean =>
    others.every((other) => visiblePartOf(other.identity.name) !== visiblePartOf(name));
  let name = wanted;
  for (let number = wanted ? 2 : 1; !name || !isFree(name); number++) name = numbered(wanted || 'Player', number);
  return { ...identity, name };
}

export const createMember = (
  given: Pick<Member, 'id' | 'seat' | 'identity' | 'askedName' | 'peer'>,
  tick: number,
): Member => ({
  ...given,
  arrivedTick: tick,
  activeTick: tick,
  idle: false,
  ready: false,
  slot: NONE,
  pickedTeam: NONE,
  intents: new IntentQueue(),
  link: new LinkMeter(),
  voice: new VoiceState(),
  // A client sends at most 60 a second besides its voice, and a stall may hold back five seconds of them.
  messages: new TokenBucket(90, 400),
  requests: new TokenBucket(10, 40),
  lacksRoom: true,
});
