// The one way into a room. None of Colyseus's own routes is served, so a client can neither list rooms nor make them
// on terms of its own.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { InputError } from '../../content/input-error.ts';
import { GAME_VERSION } from '../../match/version.ts';
import { checkIdentity } from '../../net/room/member.ts';
import { ConnectionError, type ConnectionErrorKind } from '../../net/transport/connection.ts';
import { type Booking, checkCode, type JoinReply, joinRequestSchema } from '../../net/transport/joining.ts';
import { keyOfPacks, PacksNeeded } from '../../net/transport/pack-routes.ts';
import { MAX_MESSAGE_BYTES } from '../../net/wire/protocol.ts';
import type { RoomServices } from './arena-room.ts';
import { BadRequest, readBody } from './http.ts';
import { log, logError } from './log.ts';
import type { Ticket } from './seats.ts';

const STATUSES: Partial<Record<ConnectionErrorKind, number>> = { version: 409, lost: 410, closed: 503 };

function readTicket(body: Buffer, address: string, { packs }: RoomServices): Ticket {
  try {
    const json: unknown = JSON.parse(body.toString());
    // The version comes first, since another version's request may differ in anything else.
    if (v.parse(v.object({ version: v.string() }), json).version !== GAME_VERSION) {
      throw new ConnectionError('version', 'The server runs another version of the game. Reload the page to get it.');
    }
    const { destination, seat = randomUUID(), ...rest } = v.parse(joinRequestSchema, json);
    // A page with other packs is either sent to fetch the right ones, or checked by the room that has them.
    const { key, content } = packs.served.edition;
    if (keyOfPacks(rest.packs.loaded) === key) checkIdentity(content, rest.identity, []);
    if (destination.kind === 'code') destination.code = checkCode(destination.code);
    return { ...rest, destination, seat, address };
  } catch (error) {
    if (error instanceof ConnectionError) throw error;
    throw new BadRequest(400, error instanceof InputError ? error.message : 'The request to join could not be read.');
  }
}

export async function handleJoin(
  request: IncomingMessage,
  address: string,
  services: RoomServices,
  book: (ticket: Ticket) => Promise<Booking>,
): Promise<{ status: number; body: JoinReply }> {
  try {
    if (!services.callers.mayJoin(address)) {
      throw new BadRequest(429, 'Too many requests to join have come from your network. Wait a moment.');
    }
    const body = await readBody(request, MAX_MESSAGE_BYTES, 'A request to join');
    return { status: 200, body: { booking: await book(readTicket(body, address, services)) } };
  } catch (error) {
    if (error instanceof PacksNeeded) return { status: 200, body: { errand: error.errand } };
    if (!(error instanceof ConnectionError)) {
      logError('failed', error, { address });
      return { status: 500, body: { trouble: { kind: 'refused', message: 'The server failed to find a room.' } } };
    }
    const { kind, message } = error;
    log('warn', 'refused', { address, reason: message });
    const status = error instanceof BadRequest ? error.status : (STATUSES[kind] ?? 403);
    return { status, body: { trouble: { kind, message } } };
  }
}
