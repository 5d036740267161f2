import type { Catalogue } from '../../content/index.ts';
import { InputError } from '../../content/input-error.ts';
import { WireError } from '../../match/frames/bits.ts';
import { TickClock } from '../../match/tick-clock.ts';
import { decodeIntents } from '../wire/intent-wire.ts';
import { decodeRequest, encodeServerMessage, type Identity, Kind, MAX_MESSAGE_BYTES } from '../wire/protocol.ts';
import { Broadcast, MAX_BACKLOG_BYTES } from './broadcast.ts';
import { Lobby } from './lobby.ts';
import type { KickReason, Member, Peer } from './member.ts';
import { relayVoice } from './talk-relay.ts';

/**
 * The authority over one room. It runs the same match host as local play, and takes nothing from its members but
 * intents and requests. It knows no sockets and no clock, so a test can drive it through any link at any speed.
 */
export class RoomHost {
  readonly lobby: Lobby;
  private readonly clock = new TickClock();
  private readonly broadcast = new Broadcast();

  constructor(content: Catalogue, code: string, seed: number, isPublic = false) {
    this.lobby = new Lobby(content, code, seed, isPublic);
  }

  /** Throws an `InputError` that says why, if they cannot join. */
  join(id: string, identity: Identity, peer: Peer): void {
    this.lobby.admit(id, identity, peer);
    this.announce();
  }

  has(id: string): boolean {
    return this.memberIn(id) !== undefined;
  }

  /** Whether their link is down, or their page has stopped sending. */
  isUnattended(id: string): boolean {
    const member = this.memberIn(id);
    return member !== undefined && (!member.peer || member.intents.hasLapsed);
  }

  /** Their link is down. Their fighter stands idle, and their slot is kept until `resume` or `leave`. */
  drop(id: string): void {
    this.relink(id, null);
  }

  /** They are back, perhaps on a page that knows nothing yet. */
  resume(id: string, peer: Peer): void {
    this.relink(id, peer);
  }

  leave(id: string): void {
    const member = this.memberIn(id);
    if (!member) return;
    this.lobby.release(member);
    this.announce();
  }

  /** No match starts until this is called with null. The members are shown the reason. */
  holdBack(reason: string | null): void {
    this.lobby.heldBack = reason;
    this.announce();
  }

  /** Whatever the bytes are, they cost nobody but their sender. */
  receive(id: string, bytes: Uint8Array): void {
    const member = this.memberIn(id);
    if (!member) return;
    const isRequest = bytes[0] === Kind.request;
    if ((bytes[0] !== Kind.voice && !member.messages.take()) || (isRequest && !member.requests.take())) {
      this.kick(member, 'flooding', 'too many messages');
      return;
    }
    try {
      this.read(member, bytes);
    } catch (error) {
      if (error instanceof WireError) this.kick(member, 'malformed', error.message);
      else if (error instanceof InputError) this.notify(member, error.message);
      else throw error;
    }
  }

  /** Call it several times a tick: the room's time is also what intents' arrivals are measured by. */
  advance(elapsedSeconds: number): void {
    for (const { messages, requests, voice } of this.lobby.members) {
      messages.refill(elapsedSeconds);
      requests.refill(elapsedSeconds);
      voice.advance(elapsedSeconds);
    }
    this.clock.add(elapsedSeconds);
    while (this.clock.takeTick()) this.tick();
  }

  private tick(): void {
    const { lobby } = this;
    if (lobby.update()) this.announce();
    lobby.round.advance(lobby.members);
    this.broadcast.update(lobby);
  }

  private read(member: Member, bytes: Uint8Array): void {
    if (bytes.length > MAX_MESSAGE_BYTES) throw new WireError('the message is too large');
    if (bytes[0] === Kind.intents) {
      const now = this.lobby.round.match.world.tick + this.clock.blend;
      const { intents, ...header } = decodeIntents(bytes, member.intents.heardTick);
      member.link.note(header.sequence, header.ackedTick, now);
      const oldestView = header.lastTick - member.link.mostLagTicks;
      for (const [ago, intent] of intents.entries()) intent.seenTick = Math.max(intent.seenTick, oldestView - ago);
      member.intents.add(header, intents, now);
    } else if (bytes[0] === Kind.voice) {
      relayVoice(this.lobby.members, member, bytes);
    } else if (bytes[0] === Kind.request) {
      this.lobby.grant(member, decodeRequest(bytes));
      this.announce();
    } else {
      throw new WireError('the message is of no known kind');
    }
  }

  private relink(id: string, peer: Peer | null): void {
    const member = this.memberIn(id);
    if (!member) return;
    member.peer = peer;
    if (!peer) this.lobby.noteAbsence(member);
    member.link.restart();
    member.intents.restart();
    this.announce();
  }

  private memberIn(id: string): Member | undefined {
    return this.lobby.members.find(({ seat }) => seat === id);
  }

  private kick(member: Member, misconduct: KickReason, detail: string): void {
    this.lobby.kick(member, misconduct, detail);
    this.announce();
  }

  private notify({ peer }: Member, text: string): void {
    if (peer && peer.backlogBytes <= MAX_BACKLOG_BYTES) peer.send(encodeServerMessage({ type: 'notice', text }));
  }

  /** Everyone hears of the room anew with the next snapshot, however many changes there are until then. */
  private announce(): void {
    for (const member of this.lobby.members) member.lacksRoom = true;
  }
}
