import { MAX_PLAYERS, MAX_SPECTATORS, SEAT_KEPT_SECONDS } from '../../net/wire/protocol.ts';

/** Each holds for one process. */
export interface Limits {
  readonly maxRooms: number;
  readonly maxConnections: number;
  /** Connections from one address. What else an address may use is in proportion. */
  readonly maxPerAddress: number;
  readonly seatKeptSeconds: number;
  /** The percentage of its thread's time beyond which it makes no more rooms. At 100 it never refuses for load. */
  readonly maxLoad: number;
  /** Of the packs that players have sent for their rooms. One address may have half. */
  readonly maxPackMebibytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxRooms: 50,
  maxConnections: 400,
  // A LAN party shares one address.
  maxPerAddress: 4 * (MAX_PLAYERS + MAX_SPECTATORS),
  seatKeptSeconds: SEAT_KEPT_SECONDS,
  // What is left is for running rooms, which fill up, and start matches with bots.
  maxLoad: 60,
  maxPackMebibytes: 256,
};

/** What one address may use besides its connections. */
export const quotaOf = ({ maxPerAddress }: Limits) => ({
  rooms: Math.ceil(maxPerAddress / 4),
  joinsPerSecond: maxPerAddress / 8,
  joinsAtOnce: 2 * maxPerAddress + 8,
  /** A browser opens up to six for the site's files. */
  tcpSockets: 8 * maxPerAddress,
});
