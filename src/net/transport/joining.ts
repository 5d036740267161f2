// How a page gets into a room: it posts a request to the server, is given a booking, and opens a socket with that.
// Coming back after a drop takes the same steps, with the seat's token in the request.
import * as v from 'valibot';
import { identitySchema } from '../wire/protocol.ts';
import { ConnectionError, type ConnectionErrorKind, MAX_CODE_LENGTH } from './connection.ts';
import { packErrandSchema, packOfferSchema } from './pack-routes.ts';

export const JOIN_ROUTE = 'join';

/** Colyseus message types. The room sends one `welcome` when the seat is taken, and `signal` opens a datagram channel. */
export const Channel = { game: 0, welcome: 1, signal: 2 } as const;

/** A room says why it ends a link in a Colyseus error message, with one of these codes. */
export const ERROR_CODES = {
  noServer: 4100,
  version: 4101,
  refused: 4102,
  expelled: 4103,
  closed: 4104,
  lost: 4105,
} as const satisfies Record<ConnectionErrorKind, number>;

export const ERROR_KINDS = Object.keys(ERROR_CODES) as ConnectionErrorKind[];

const text = v.pipe(v.string(), v.maxLength(200));
const token = v.pipe(v.string(), v.uuid());

export const isToken = (value: unknown): value is string => v.is(token, value);

export const joinRequestSchema = v.object({
  version: text,
  destination: v.variant('kind', [
    v.object({ kind: v.literal('code'), code: v.string() }),
    v.object({ kind: v.picklist(['new', 'quick']) }),
  ]),
  identity: identitySchema,
  packs: v.optional(packOfferSchema, { loaded: [], own: [] }),
  /** The token of a seat that the room may still be keeping. */
  seat: v.optional(token),
  /** That of a seat which another tab of this browser took. It is taken over only if that tab is closed or hidden. */
  formerSeat: v.optional(token),
  /** Whether only that seat will do. Otherwise a new one is as good. */
  resuming: v.optional(v.boolean(), false),
});

const bookingSchema = v.object({
  code: text,
  seat: text,
  seatKeptSeconds: v.number(),
  /** Whether the process has a UDP port. */
  udp: v.optional(v.boolean(), false),
  /** The process that runs the room, if it has an address of its own. Without a scheme, it starts with `//`. */
  address: v.optional(v.string()),
  /** Where to open the socket, relative to that address or to the server's. */
  path: v.string(),
});

export const joinReplySchema = v.union([
  v.object({ booking: bookingSchema }),
  v.object({ errand: packErrandSchema }),
  v.object({ trouble: v.object({ kind: v.picklist(ERROR_KINDS), message: v.string() }) }),
]);

export type JoinRequest = v.InferOutput<typeof joinRequestSchema>;
export type Booking = v.InferOutput<typeof bookingSchema>;
export type JoinReply = v.InferOutput<typeof joinReplySchema>;

/** The one spelling of a code. Throws a `ConnectionError` if it is not a code at all. */
export function checkCode(typed: string): string {
  const code = typed.trim();
  if (/^[a-z\d]+$/i.test(code) && code.length <= MAX_CODE_LENGTH) return code.toUpperCase();
  throw new ConnectionError(
    'refused',
    `A room's code is 1 to ${MAX_CODE_LENGTH} letters (A to Z) and digits, such as K7QP.`,
  );
}
