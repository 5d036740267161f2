import { randomInt } from 'node:crypto';
import { type Client, ClientState, CloseCode, matchMaker, Room } from '@colyseus/core';
import { GAME_VERSION } from '../../match/version.ts';
import { RoomHost } from '../../net/room/room-host.ts';
import { ConnectionError } from '../../net/transport/connection.ts';
import { Channel, type JoinReply } from '../../net/transport/joining.ts';
import { keyOfPacks } from '../../net/transport/pack-routes.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import { type Edition, labelsOf } from '../packs/edition.ts';
import type { PackStore } from '../packs/pack-store.ts';
import { Preparation } from '../packs/preparation.ts';
import type { Callers } from './callers.ts';
import { DatagramPeer } from './datagram-peer.ts';
import type { GuardedSocket } from './guarded-socket.ts';
import type { Limits } from './limits.ts';
import { hasSlotFor, type Listing, type Notice, standingOf } from './listing.ts';
import type { Load } from './load.ts';
import { log, logError } from './log.ts';
import type { Metrics } from './metrics.ts';
import { Seats, seatGone, type Ticket } from './seats.ts';
import { TimeShare } from './time-share.ts';
import type { UdpPort } from './udp-port.ts';

export const ROOM_NAME = 'arena';
export const SOCKET_ROUTE = 'rooms';

const LINK_SAMPLE_MS = 1000;
/** From a booking to the end of the socket's handshake. */
const BOOKING_SECONDS = 8;
/** For a room with a player's packs. A full room takes about a twentieth, and a navigation mesh may be needed at once. */
const PACK_SHARE = { fraction: 0.3, burstSeconds: 1.5 };

/** What all the rooms of a process share. */
export interface RoomServices {
  readonly packs: PackStore;
  readonly limits: Limits;
  readonly callers: Callers;
  readonly rooms: Set<ArenaRoom>;
  readonly load: Load;
  readonly metrics: Metrics;
  udp: UdpPort | null;
  /** A room has been added to `rooms`. */
  onRoom(): void;
  /** Where a page that asked the process `asked` reaches this one, unless it is at the address that it asked. */
  addressFor(asked: string): string | undefined;
}

export interface RoomOptions {
  readonly code: string;
  readonly maker: string;
  readonly isPublic: boolean;
  /** The hashes of its maker's packs. */
  readonly ownPacks: readonly string[];
}

interface Arrival {
  readonly ticket: Ticket;
  readonly deadlineMs: number;
  sessionId?: string;
}

type Guest = Client<{ userData: Ticket }>;

const socketOf = (client: Client): GuardedSocket => client.ref as GuardedSocket;

export const shuttingDown = (): ConnectionError => new ConnectionError('closed', 'The server is shutting down.');

export const tooBusy = (): ConnectionError =>
  new ConnectionError('refused', 'The server is as busy as it can be. Try again in a minute.');

/** Puts a `RoomHost` on Colyseus's sockets and in its listings, and gives it the time. */
export class ArenaRoom extends Room<{ metadata: Notice; client: Guest }> {
  /** A room lasts while it keeps a seat, of which Colyseus knows nothing. */
  override autoDispose = false;
  override seatReservationTimeout = BOOKING_SECONDS;
  edition!: Edition;
  /** Null unless it plays a player's packs. */
  private timeShare: TimeShare | null = null;
  /** Null unless it plays any pack. */
  private preparation: Preparation | null = null;
  private services!: RoomServices;
  private host!: RoomHost;
  private seats!: Seats;
  /** By token. A later booking replaces an earlier one, whose socket may yet turn up after its page gave up on it. */
  private readonly arrivals = new Map<string, Arrival>();
  private readonly createdMs = performance.now();
  private advancedMs = this.createdMs;
  private wasBooked = false;
  private isClosed = false;

  override async onCreate({
    services,
    code,
    maker,
    isPublic,
    ownPacks,
  }: RoomOptions & { services: RoomServices }): Promise<void> {
    this.services = services;
    this.edition = await services.packs.editionWith(ownPacks);
    if (this.edition !== services.packs.served.edition)
      this.timeShare = new TimeShare(PACK_SHARE.fraction, PACK_SHARE.burstSeconds);
    this.host = new RoomHost(this.edition.content, code, randomInt(2 ** 30), isPublic);
    if (this.edition.packs.length > 0)
      this.preparation = new Preparation(this.host, this.edition.content, (error) => this.onUncaughtException(error));
    this.seats = new Seats(this.host, services.limits.seatKeptSeconds);
    this.metadata = { code, maker, version: GAME_VERSION, packs: this.edition.key, ...standingOf(this.host.lobby) };
    await this.setPrivate(!isPublic);
    this.onMessageBytes(Channel.game, (client: Guest, bytes: Uint8Array) => {
      if (client.userData) this.seats.receive(client.userData.seat, socketOf(client), bytes);
    });
    this.onMessageBytes(Channel.signal, (client: Guest, bytes: Uint8Array) => this.answerOffer(client, bytes));
    this.clock.setInterval(() => this.sampleLinks(), LINK_SAMPLE_MS);
    services.rooms.add(this);
    services.onRoom();
    log('info', 'opened', { room: code, public: isPublic });
  }

  /** Matchmaking calls this, from the process `asked`. Null sends it on to another room. */
  async book(listing: Listing, asking: Ticket, asked: string): Promise<JoinReply | null> {
    const { formerSeat = '' } = asking;
    const reclaims = !this.seats.has(asking.seat) && this.host.isUnattended(formerSeat);
    const ticket = reclaims ? { ...asking, seat: formerSeat } : asking;
    const { destination, seat, resuming, address } = ticket;
    const coming = [...this.arrivals.values()].map((each) => each.ticket.address);
    const suits = hasSlotFor(this.host.lobby, address, coming) && !this.seats.hasExpelled(address);
    if (this.isClosed || (destination.kind === 'quick' && !suits)) return null;
    const trouble = resuming && !this.seats.has(seat) ? seatGone() : this.refusalFor(ticket);
    if (trouble) return { trouble: { kind: trouble.kind, message: trouble.message } };
    if (keyOfPacks(ticket.packs.loaded) !== this.edition.key) {
      return {
        errand: { wanted: labelsOf(this.edition.packs), lacking: [], address: this.services.addressFor(asked) },
      };
    }

    const arrival: Arrival = { ticket, deadlineMs: performance.now() + BOOKING_SECONDS * 1000 };
    this.arrivals.set(seat, arrival);
    this.wasBooked = true;
    const { processId, roomId, sessionId } = await matchMaker.reserveSeatFor(listing, ticket);
    arrival.sessionId = sessionId;
    const path = `${SOCKET_ROUTE}/${processId}/${roomId}?sessionId=${sessionId}`;
    const { seatKeptSeconds } = this.services.limits;
    const udp = this.services.udp !== null;
    return {
      booking: { code: this.metadata.code, seat, seatKeptSeconds, udp, path, address: this.services.addressFor(asked) },
    };
  }

  override onJoin(client: Guest, ticket: Ticket): void {
    const { callers } = this.services;
    const socket = socketOf(client);
    const trouble = callers.refusalFor(ticket.address);
    client.userData = ticket;
    callers.connections.add(ticket.address, 1);
    socket.once('close', () => callers.connections.add(ticket.address, -1));
    if (trouble) this.refuse(client, ticket, trouble);
    else if (this.arrivals.get(ticket.seat)?.sessionId !== client.sessionId) socket.close();
    else this.clock.setTimeout(() => this.seats.holds(ticket.seat, socket) || socket.close(), BOOKING_SECONDS * 1000);
  }

  override onLeave(client: Guest, code?: number): void {
    if (client.userData) this.seats.part(client.userData.seat, socketOf(client), code === CloseCode.CONSENTED);
  }

  override onBeforeShutdown(): void {
    this.close(shuttingDown());
  }

  override onUncaughtException(error: Error): void {
    logError('failed', error.cause ?? error, { room: this.metadata?.code });
    // Matchmaking hears of a room that fails as it is made, and Colyseus discards it.
    if (this.seats) this.close(new ConnectionError('lost', 'The room closed because of a fault on the server.'));
  }

  /** The process's loop calls this several times a tick, and says when datagram paths are due a beat. */
  run(isBeat: boolean): void {
    try {
      if (isBeat) for (const client of this.clients) socketOf(client).datagrams?.beat();
      this.advance();
    } catch (error) {
      this.onUncaughtException(error as Error);
    }
  }

  get membersOnUdp(): number {
    return this.clients.filter((client) => socketOf(client).datagrams?.isUp).length;
  }

  /** Someone whose seat is being kept was part of the load a moment ago, and may always come back. */
  private refusalFor({ seat, address }: Ticket): ConnectionError | null {
    const { load, metrics, callers } = this.services;
    if (load.takesPlayers || this.seats.has(seat)) return callers.refusalFor(address);
    metrics.refusals.inc();
    return tooBusy();
  }

  private answerOffer(client: Guest, offer: Uint8Array): void {
    const { userData: ticket } = client;
    const { udp } = this.services;
    const socket = socketOf(client);
    if (!udp || !ticket || !this.seats.holds(ticket.seat, socket)) return;
    socket.datagrams ??= new DatagramPeer(udp, ticket.address, {
      kick: (misconduct, detail) => socket.kick(misconduct, detail),
      receive: (bytes) => {
        try {
          this.seats.receive(ticket.seat, socket, bytes);
        } catch (error) {
          this.onUncaughtException(error as Error);
        }
      },
    });
    const answer = socket.datagrams.answer(offer);
    if (answer) socket.sendOn(Channel.signal, answer);
  }

  private sampleLinks(): void {
    const { loss, roundTrips } = this.services.metrics;
    for (const { peer, link } of this.host.lobby.members) {
      if (!peer || link.ackedTick === 0) continue;
      loss.observe(link.loss.fraction);
      roundTrips.observe(link.roundTripTicks * TICK_SECONDS);
    }
  }

  private advance(): void {
    if (this.isClosed) return;
    const nowMs = performance.now();
    const elapsedSeconds = (nowMs - this.advancedMs) / 1000;
    this.advancedMs = nowMs;
    this.seatArrivals(nowMs);
    this.seats.advance(elapsedSeconds);
    this.preparation?.update();
    const { tick } = this.host.lobby.round.match.world;
    if (!this.timeShare) this.host.advance(elapsedSeconds);
    else if (this.timeShare.hasTimeLeft()) this.timeShare.spend(() => this.host.advance(elapsedSeconds));
    else {
      log('warn', 'refused', { room: this.metadata.code, reason: 'its packs take too much time' });
      this.close(
        new ConnectionError('closed', "The room closed because its packs took too much of the server's time."),
      );
      return;
    }
    const ticks = this.host.lobby.round.match.world.tick - tick;
    if (ticks <= 0) return;
    const tickSeconds = (performance.now() - nowMs) / 1000 / ticks;
    for (let each = 0; each < ticks; each++) this.services.metrics.ticks.observe(tickSeconds);

    const isAwaited = this.wasBooked ? this.arrivals.size > 0 : nowMs < this.createdMs + BOOKING_SECONDS * 1000;
    if (this.host.lobby.members.length > 0 || isAwaited) this.updateListing();
    else this.close(new ConnectionError('lost', 'The room has closed.'));
  }

  private updateListing(): void {
    const { metadata } = this;
    const { isOpen, players } = standingOf(this.host.lobby);
    if (isOpen !== metadata.isOpen || players !== metadata.players) this.setMetadata({ ...metadata, isOpen, players });
  }

  /** Nobody is seated before their handshake is done, so a socket that never finishes it disturbs no one. */
  private seatArrivals(nowMs: number): void {
    for (const [token, { ticket, sessionId = '', deadlineMs }] of this.arrivals) {
      const client = this.clients.get(sessionId);
      if (client?.state === ClientState.JOINED) {
        this.arrivals.delete(token);
        const trouble = this.seats.take(ticket, socketOf(client));
        if (trouble) this.refuse(client, ticket, trouble);
      } else if (nowMs > deadlineMs) {
        this.arrivals.delete(token);
      }
    }
  }

  private refuse(client: Guest, { address }: Ticket, trouble: ConnectionError): void {
    log('warn', 'refused', { room: this.metadata.code, address, reason: trouble.message });
    socketOf(client).dismiss(trouble);
  }

  private close(trouble: ConnectionError): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.preparation?.stop();
    this.seats.clear();
    this.services.rooms.delete(this);
    log('info', 'closed', { room: this.metadata.code });
    for (const client of [...this.clients]) {
      socketOf(client).dismiss(trouble);
      // With no clients left, Colyseus disposes of a room at once, and does not wait for its bookings to lapse.
      this.kickClient(client.sessionId);
    }
    this.disconnect();
  }
}
