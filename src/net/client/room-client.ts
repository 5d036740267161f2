import type { Catalogue } from '../../content/index.ts';
import { WireError } from '../../match/frames/bits.ts';
import { areValidRules } from '../../match/frames/validation.ts';
import { LossMeter } from '../wire/loss-meter.ts';
import {
  decodeServerMessage,
  encodeRequest,
  Kind,
  type Phrase,
  type Request,
  type RoomView,
  type ServerMessage,
} from '../wire/protocol.ts';
import { SnapshotReader } from '../wire/snapshot-wire.ts';
import { decodeVoice, encodeVoice, type VoicePacket } from '../wire/voice-wire.ts';
import { RemoteSession } from './remote-session.ts';
import { Uplink } from './uplink.ts';

export interface RoomListener {
  /** The members, their readiness or the rules have changed. */
  onRoom(room: RoomView): void;
  /** There is a new round, or a new slot in this one, and it is ready to be drawn. The last session is finished. */
  onSession(session: RemoteSession): void;
  onNotice(text: string): void;
  /** What a round of this mode is played with, if it is not the room's own content. The round waits until that has come. */
  contentFor?(mode: string): Catalogue | Promise<unknown>;
  onPhrase?(member: number, phrase: Phrase): void;
  onVoice?(packet: VoicePacket): void;
}

/** What carries intents and snapshots. */
export type Transport = 'udp' | 'websocket';

export interface NetStats {
  readonly transport: Transport;
  readonly pingSeconds: number;
  /** Of the latest snapshots, from 0 to 1. */
  readonly loss: number;
  /** How far behind the local fighter the others are seen. Up to 0.4 s of it is made up for. */
  readonly lagTicks: number;
  /** In this round: how many snapshots showed the prediction to be wrong, and by how much the latest did. */
  readonly mispredictions: number;
  readonly errorMetres: number;
}

const isValidRoom = (content: Catalogue, { members, round: { arena, rules, seats } }: RoomView): boolean =>
  content.arenas.some(({ id }) => id === arena) &&
  areValidRules(content, rules, seats.length) &&
  members.every(({ slot }) => slot < seats.length);

/** A member's end of a room. It knows nothing of sockets: bytes go out through `send`, and come in through `receive`. */
export class RoomClient {
  room: RoomView | null = null;
  session: RemoteSession | null = null;
  /** The session that snapshots go to. It becomes `session` with the first of them. */
  private receiving: RemoteSession | null = null;
  private readonly content: Catalogue;
  private readonly send: (bytes: Uint8Array) => void;
  private readonly listener: RoomListener;
  private readonly uplink: Uplink;
  private snapshots: SnapshotReader | null = null;
  /** The latest news of the room, while its round's content is on its way. */
  private awaited: RoomView | null = null;
  private readonly loss = new LossMeter();

  constructor(content: Catalogue, send: (bytes: Uint8Array) => void, listener: RoomListener) {
    this.content = content;
    this.send = send;
    this.listener = listener;
    this.uplink = new Uplink(send);
  }

  get stats(): NetStats {
    const { pingSeconds, own, view } = this.uplink.timing;
    const { mispredictions = 0, errorMetres = 0 } = this.session?.prediction ?? {};
    const transport = this.uplink.isLossy ? 'udp' : 'websocket';
    return { transport, pingSeconds, loss: this.loss.fraction, lagTicks: own - view, mispredictions, errorMetres };
  }

  /** Whoever carries the bytes says when this changes. */
  useTransport(transport: Transport): void {
    this.uplink.isLossy = transport === 'udp';
  }

  request(request: Request): void {
    this.send(encodeRequest(request));
  }

  sendVoice(sequence: number, opus: Uint8Array): void {
    this.send(encodeVoice({ speaker: 0, sequence, opus }));
  }

  /** Throws a `WireError` for a message that it cannot read. Connecting again brings the whole state anew. */
  receive(bytes: Uint8Array): void {
    if (bytes[0] === Kind.snapshot) this.takeSnapshot(bytes);
    else if (bytes[0] === Kind.voice) this.listener.onVoice?.(decodeVoice(bytes));
    else if (bytes[0] === Kind.news) this.takeMessage(decodeServerMessage(bytes));
    else throw new WireError('the message is of no known kind');
  }

  private takeSnapshot(bytes: Uint8Array): void {
    const { receiving: session } = this;
    this.loss.note(bytes[1]);
    const snapshot = this.snapshots?.read(bytes);
    if (!session || !snapshot) return;
    session.receive(snapshot);
    this.uplink.noteSnapshot(snapshot);
    if (session === this.session) return;
    this.session = session;
    this.listener.onSession(session);
  }

  private takeMessage(news: ServerMessage): void {
    if (news.type === 'notice') {
      this.listener.onNotice(news.text);
      return;
    }
    if (news.type === 'said') {
      this.listener.onPhrase?.(news.member, news.phrase);
      return;
    }
    this.takeRoom(news.room);
  }

  private takeRoom(room: RoomView): void {
    const content = this.listener.contentFor?.(room.round.rules.mode) ?? this.content;
    this.awaited = content instanceof Promise ? room : null;
    if (content instanceof Promise) {
      this.receiving = null;
      this.snapshots = null;
      void content.then(() => this.awaited === room && this.takeRoom(room));
      return;
    }
    const you = room.members.at(room.you);
    if (!you || !isValidRoom(content, room)) throw new WireError('the room refers to something that does not exist');
    const { number, seats } = room.round;
    if (this.receiving?.you === you.slot && this.room?.round.number === number) {
      if (seats.length !== this.receiving.seats.length) throw new WireError('a round has changed its size');
      this.receiving.seats.splice(0, seats.length, ...seats);
    } else {
      this.receiving = new RemoteSession(content, room.round, you.slot, this.uplink);
      this.snapshots = new SnapshotReader(this.receiving.world, number, you.slot);
    }
    this.room = room;
    this.listener.onRoom(room);
  }
}
