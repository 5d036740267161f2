// What the page needs of a link to a room, whatever carries it.
import type { Transport } from '../client/room-client.ts';
import type { Identity } from '../wire/protocol.ts';

/** Codes are read aloud and typed on a keypad, so those that we make leave out what looks or sounds alike. */
export const CODE_ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
export const MADE_CODE_LENGTH = 4;
/** A link may name a room with any letters and digits, up to this many. Case does not matter. */
export const MAX_CODE_LENGTH = 12;

/** A room by its code, made if need be; a new room with a fresh code; or any public room with a slot free. */
export type Destination = { readonly kind: 'code'; readonly code: string } | { readonly kind: 'new' | 'quick' };

export type ConnectionErrorKind =
  /** Nothing answers at the address, or what does is no Clangor server. */
  | 'noServer'
  /** The server runs another version: the page must be reloaded. */
  | 'version'
  /** The room or the server is full, or the request was wrong. */
  | 'refused'
  /** The server threw us out, or the same seat was taken up by another page. */
  | 'expelled'
  /** The server is shutting down. */
  | 'closed'
  /** The link dropped, and the room could not be reached again in time. */
  | 'lost';

/** Why there is no link, or no longer one. Its message is a sentence for the player. */
export class ConnectionError extends Error {
  override name = 'ConnectionError';
  readonly kind: ConnectionErrorKind;

  constructor(kind: ConnectionErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export interface ConnectionListener {
  /** If it throws a `WireError`, the link is made anew, which brings the whole state again. */
  onBytes(bytes: Uint8Array): void;
  /** The link has dropped or fallen silent, and is being tried again. */
  onInterrupted(): void;
  onRestored(): void;
  /** Intents and snapshots have moved over. A link starts on the WebSocket. */
  onTransport(transport: Transport): void;
  /** Nothing follows this. It is not called after `leave`. */
  onEnded(error: ConnectionError): void;
}

export interface Connection {
  /** Bytes that are sent while the link is down are dropped. */
  send(bytes: Uint8Array): void;
  /** Gives up the seat. */
  leave(): void;
}

export type SeatStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface ConnectOptions {
  /** The server's `http:` or `https:` address. */
  readonly server: string;
  readonly destination: Destination;
  readonly identity: Identity;
  /** The hashes of the packs that the page's content is made of, and of those to open a room with. */
  readonly packs?: { readonly loaded: string[]; readonly own: string[] };
  readonly listener: ConnectionListener;
  /** Where the seat's token is kept, so that a reloaded page which asks for the same code gets its seat back. */
  readonly storage: SeatStorage | null;
  /** Where the latest token is also kept for all the browser's tabs, so that the invitation gets the seat back in a new one. */
  readonly sharedStorage?: SeatStorage | null;
  /** Without it, the link stays on the WebSocket. */
  readonly createPeer?: () => RTCPeerConnection;
}

/** Rejects with a `ConnectionError`. */
export type Connect = (options: ConnectOptions) => Promise<Connection>;
