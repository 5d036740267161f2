import { CloseCode, Room } from '@colyseus/sdk';
import type { Transport } from '../client/room-client.ts';
import { ConnectionError, type ConnectOptions } from './connection.ts';
import { DatagramLink } from './datagram-link.ts';
import { Channel, ERROR_CODES, ERROR_KINDS } from './joining.ts';

const BEAT_MS = 500;
/**
 * Snapshots come at least 20 times a second, so three seconds without one is a dead link. Beats are counted, and not time,
 * so that a page which was frozen first reads what came meanwhile.
 */
const SILENT_BEATS = 6;
/** Opening takes several round trips. */
const OPENING_BEATS = 10;

export interface LinkListener {
  onOpened(): void;
  onBytes(bytes: Uint8Array): void;
  onTransport(transport: Transport): void;
  /** With a `ConnectionError` if the room ended it, and null if it broke or fell silent. Nothing follows this. */
  onClosed(error: ConnectionError | null): void;
}

/** One socket to a room, and the datagram channel beside it, from opening to closing. */
export class ColyseusLink {
  private readonly room = new Room('arena');
  private readonly watchdog: ReturnType<typeof setInterval>;
  private datagrams: DatagramLink | null = null;
  private beatsLeft = OPENING_BEATS;

  constructor(url: string, listener: LinkListener, createPeer: ConnectOptions['createPeer']) {
    const { room } = this;
    const fail = (error: ConnectionError | null): void => {
      this.abandon();
      listener.onClosed(error);
    };
    // The SDK's own reconnection neither survives a reload nor notices silence.
    room.reconnection.enabled = false;
    const onBytes = (bytes: Uint8Array): void => {
      this.beatsLeft = SILENT_BEATS;
      listener.onBytes(bytes);
    };
    room.onMessage(Channel.welcome, () => {
      const signal = (bytes: Uint8Array): void => this.sendOn(Channel.signal, bytes);
      const host = new URL(url).hostname.replace(/[[\]]/g, '');
      const { onTransport } = listener;
      if (createPeer) this.datagrams ??= new DatagramLink(createPeer, host, { signal, onBytes, onTransport });
      listener.onOpened();
    });
    room.onMessage(Channel.game, onBytes);
    room.onMessage(Channel.signal, (bytes: Uint8Array) => this.datagrams?.takeAnswer(bytes));
    room.onError((code, message = '') => {
      const kind = ERROR_KINDS.find((each) => ERROR_CODES[each] === code);
      fail(kind ? new ConnectionError(kind, message) : null);
    });
    room.onLeave(() => fail(null));
    room.connect(url, {});
    this.watchdog = setInterval(() => this.beatsLeft-- === 0 && fail(null), BEAT_MS);
  }

  send(bytes: Uint8Array): void {
    if (!this.datagrams?.send(bytes)) this.sendOn(Channel.game, bytes);
  }

  /** The room gives the seat up. */
  leave(): void {
    this.close(CloseCode.CONSENTED);
  }

  /** The room keeps the seat. */
  abandon(): void {
    this.close(CloseCode.NORMAL_CLOSURE);
  }

  private sendOn(channel: number, bytes: Uint8Array): void {
    if (this.room.connection.isOpen) this.room.sendBytes(channel, bytes);
  }

  private close(code: number): void {
    this.datagrams?.close();
    clearInterval(this.watchdog);
    const { connection } = this.room;
    // A socket goes on reporting while it closes, and a dead one may take a minute over that.
    Object.assign(connection.events, { onmessage: undefined, onerror: undefined });
    this.room.removeAllListeners();
    connection.close(code);
  }
}
