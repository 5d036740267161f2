import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { faultsOf } from '../../content/packs/faults.ts';
import { GAME_VERSION } from '../../match/version.ts';
import { CODE_ALPHABET, ConnectionError, MADE_CODE_LENGTH } from '../../net/transport/connection.ts';
import type { Booking, JoinReply } from '../../net/transport/joining.ts';
import { hashesOf, keyOfPacks, PacksNeeded } from '../../net/transport/pack-routes.ts';
import { labelsOf } from '../packs/edition.ts';
import { type ArenaRoom, ROOM_NAME, type RoomOptions, type RoomServices, tooBusy } from './arena-room.ts';
import type { Cluster } from './cluster.ts';
import { quotaOf } from './limits.ts';
import type { Listing } from './listing.ts';
import type { Ticket } from './seats.ts';

/** A room on another process that takes longer than this to answer has its process checked for life. */
const ASK_TIMEOUT_MS = 1000;
/** A page gives up soon after. */
const SEARCH_MS = 4500;

const unreachable = (): ConnectionError =>
  new ConnectionError('refused', 'The server cannot reach its rooms just now. Try again in a moment.');

const makerChannel = (processId: string): string => `clangor:make:${processId}`;

const listRooms = async (): Promise<Listing[]> => matchMaker.query({ name: ROOM_NAME });

function choose(
  rooms: readonly Listing[],
  { destination }: Ticket,
  declined: Set<string>,
  packs: string,
): Listing | undefined {
  if (destination.kind === 'code') return rooms.find(({ metadata }) => metadata?.code === destination.code);
  if (destination.kind === 'new') return undefined;
  return rooms
    .filter(({ metadata }) => metadata?.isOpen && metadata.version === GAME_VERSION && metadata.packs === packs)
    .filter((room) => !room.private && !declined.has(room.roomId))
    .sort((a, b) => (b.metadata?.players ?? 0) - (a.metadata?.players ?? 0))[0];
}

function unusedCode(rooms: readonly Listing[]): string {
  for (;;) {
    const code = Array.from({ length: MADE_CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
      '',
    );
    if (rooms.every(({ metadata }) => metadata?.code !== code)) return code;
  }
}

/** Finds the room that a ticket asks for, in whichever process, or makes it in one that is not full. */
export class Matchmaking {
  private readonly services: RoomServices;
  private readonly cluster: Cluster;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(services: RoomServices, cluster: Cluster) {
    this.services = services;
    this.cluster = cluster;
  }

  /** Rejects with a `ConnectionError`. */
  book(ticket: Ticket): Promise<Booking> {
    // A Redis that is frozen answers nothing, and the page should hear why before it gives up.
    const late = sleep(SEARCH_MS, null, { ref: false }).then(() => Promise.reject(unreachable()));
    return Promise.race([this.search(ticket), late]);
  }

  /** Quick match plays the server's packs as they are now. */
  private get servedKey(): string {
    return this.services.packs.served.edition.key;
  }

  private async search(ticket: Ticket): Promise<Booking> {
    const declined = new Set<string>();
    const deadlineMs = performance.now() + SEARCH_MS;
    while (this.cluster.isReachable && performance.now() < deadlineMs) {
      const room =
        choose(await listRooms(), ticket, declined, this.servedKey) ?? (await this.findOrMake(ticket, declined));
      if (declined.has(room.roomId)) break;
      if (room.metadata?.version !== GAME_VERSION) {
        throw new ConnectionError(
          'version',
          'That room runs another version of the game. Reload the page, or make a new room.',
        );
      }
      const reply = await this.ask(room, ticket);
      if (reply && 'booking' in reply) return reply.booking;
      if (reply && 'errand' in reply) throw new PacksNeeded(reply.errand);
      // Quick match goes on to the other processes' rooms when one process is full.
      if (reply && ticket.destination.kind !== 'quick')
        throw new ConnectionError(reply.trouble.kind, reply.trouble.message);
      declined.add(room.roomId);
    }
    throw unreachable();
  }

  private async ask(room: Listing, ticket: Ticket): Promise<JoinReply | null> {
    try {
      const details = [room, ticket, matchMaker.processId];
      return await matchMaker.remoteRoomCall<ArenaRoom, 'book'>(room.roomId, 'book', details, ASK_TIMEOUT_MS);
    } catch {
      // This strikes a dead process's rooms off the list, which frees their codes.
      await matchMaker.healthCheckProcessId(room.processId);
      return null;
    }
  }

  /** Requests take turns to look again and make the room, so that friends who come at once get the same one. */
  private async findOrMake(ticket: Ticket, declined: Set<string>): Promise<Listing> {
    if (ticket.resuming) throw new ConnectionError('lost', 'The connection was lost, and the room is no longer there.');
    if (ticket.destination.kind !== 'quick') await this.services.packs.preload(ticket.packs.own);
    const turn = this.lastTurn.then(() =>
      this.cluster.exclusively(async () => {
        const rooms = await listRooms();
        return choose(rooms, ticket, declined, this.servedKey) ?? this.make(rooms, ticket);
      }),
    );
    this.lastTurn = turn.catch(() => {});
    return turn;
  }

  /** Makes the room here, or else in the first other process that can take it. */
  private async make(rooms: readonly Listing[], { destination, address, packs }: Ticket): Promise<Listing> {
    const { limits, callers, load, metrics } = this.services;
    const crowded = callers.refusalFor(address);
    if (crowded && callers.connections.total < limits.maxConnections) throw crowded;
    if (this.hasItsShare(address)) {
      throw new ConnectionError(
        'refused',
        'Your network has as many rooms open as the server allows. Join one of them.',
      );
    }
    const code = destination.kind === 'code' ? destination.code : unusedCode(rooms);
    const isPublic = destination.kind === 'quick';
    const options: RoomOptions = { code, maker: address, isPublic, ownPacks: isPublic ? [] : packs.own };
    const refusal = this.refusalOfRoom(address);
    // A player's packs are sent to one process, so their room can be made only there.
    if (!refusal) await this.agreeOnPacks(packs.loaded, options.ownPacks);
    const elsewhere = (): Promise<Listing | null> | null =>
      options.ownPacks.length > 0 ? null : this.makeElsewhere(options);
    const room = await (refusal ? elsewhere() : matchMaker.handleCreateRoom(ROOM_NAME, options));
    if (room) return room;
    if (!load.takesRooms) metrics.refusals.inc();
    throw refusal;
  }

  /** Throws unless the page and this process both have all that the new room is to play. */
  private async agreeOnPacks(loaded: readonly string[], own: readonly string[]): Promise<void> {
    const { packs: store, addressFor } = this.services;
    const held = store.packsWith(own);
    const lacking = own.filter((hash) => !hashesOf(held).includes(hash));
    if (lacking.length > 0 || keyOfPacks(loaded) !== keyOfPacks(hashesOf(held))) {
      throw new PacksNeeded({ wanted: labelsOf(held), lacking, address: addressFor(matchMaker.processId) });
    }
    try {
      await store.editionWith(own);
    } catch (error) {
      throw new ConnectionError('refused', `Your packs cannot be played here: ${faultsOf(error)[0]}.`);
    }
  }

  private hasItsShare(address: string): boolean {
    const { rooms, limits } = this.services;
    return [...rooms].filter(({ metadata }) => metadata.maker === address).length >= quotaOf(limits).rooms;
  }

  private refusalOfRoom(address: string): ConnectionError | null {
    const { limits, callers, rooms, load } = this.services;
    const crowded = callers.refusalFor(address);
    if (crowded) return crowded;
    if (rooms.size < limits.maxRooms) return load.takesRooms ? null : tooBusy();
    return new ConnectionError(
      'refused',
      'The server has as many rooms as it can hold. Join one of them, or try again later.',
    );
  }

  private async makeElsewhere(options: RoomOptions): Promise<Listing | null> {
    const others = (await matchMaker.stats.fetchAll())
      .filter(({ processId }) => processId !== matchMaker.processId)
      .sort((a, b) => a.ccu - b.ccu);
    for (const { processId } of others) {
      const details = [GAME_VERSION, options];
      try {
        const channel = makerChannel(processId);
        const room = await requestFromIPC<Listing | null>(
          this.cluster.presence,
          channel,
          'make',
          details,
          ASK_TIMEOUT_MS,
        );
        if (room) return room;
      } catch {
        // It may yet make the room, so no other is asked to make one with the same code.
        break;
      }
    }
    return null;
  }

  /** Makes rooms for processes that are full. The one that asks holds the cluster's lock. */
  async listen(): Promise<void> {
    await subscribeIPC(this.cluster.presence, makerChannel(matchMaker.processId), (_, details) => {
      const [version, options] = details as [string, RoomOptions];
      const isServing = matchMaker.state === matchMaker.MatchMakerState.READY && version === GAME_VERSION;
      if (!isServing || this.hasItsShare(options.maker) || this.refusalOfRoom(options.maker)) return null;
      return matchMaker.handleCreateRoom(ROOM_NAME, options);
    });
  }
}
