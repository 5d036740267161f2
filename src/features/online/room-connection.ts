import type { Catalogue } from '../../content/index.ts';
import { RoomClient, type RoomListener } from '../../net/client/room-client.ts';
import type { Connect, Connection, ConnectOptions } from '../../net/transport/connection.ts';
import { ConnectionError } from '../../net/transport/connection.ts';
import { Outbox } from './outbox.ts';

export interface RoomConnectionListener extends RoomListener {
  /** Whether the link is down and being tried again. */
  onInterrupted(interrupted: boolean): void;
  /** The connection failed or has ended for good. No further calls follow. */
  onError(error: ConnectionError): void;
}

/** A browser that blocks storage throws on any access to it. A reload then takes a new seat. */
function seatStorage(name: 'sessionStorage' | 'localStorage'): Storage | null {
  try {
    return globalThis[name];
  } catch {
    return null;
  }
}

/** A `RoomClient` and its connection. Once it is closed, its listener gets no more calls. */
export class RoomConnection {
  readonly content: Catalogue;
  readonly client: RoomClient;
  readonly outbox = new Outbox((request) => this.client.request(request));
  private readonly listener: RoomConnectionListener;
  private connection: Connection | null = null;
  private closed = false;

  constructor(content: Catalogue, listener: RoomConnectionListener) {
    this.content = content;
    this.listener = listener;
    this.client = new RoomClient(content, (bytes) => this.connection?.send(bytes), listener);
  }

  async open(
    connect: Connect,
    request: Pick<ConnectOptions, 'server' | 'destination' | 'identity' | 'packs'>,
  ): Promise<void> {
    try {
      this.connection = await connect({
        ...request,
        storage: seatStorage('sessionStorage'),
        sharedStorage: seatStorage('localStorage'),
        createPeer: typeof RTCPeerConnection === 'undefined' ? undefined : () => new RTCPeerConnection(),
        listener: {
          onBytes: (bytes) => {
            if (!this.closed) this.client.receive(bytes);
          },
          onInterrupted: () => this.interrupt(true),
          onRestored: () => this.interrupt(false),
          onTransport: (transport) => this.client.useTransport(transport),
          onEnded: (error) => this.fail(error),
        },
      });
      if (this.closed) this.close();
    } catch (error) {
      if (!(error instanceof ConnectionError)) console.error(error);
      this.fail(
        error instanceof ConnectionError ? error : new ConnectionError('lost', 'The connection could not be made.'),
      );
    }
  }

  /** Gives up the seat, or the attempt to get one. */
  close(): void {
    this.closed = true;
    this.connection?.leave();
    this.connection = null;
  }

  private interrupt(interrupted: boolean): void {
    this.outbox.held = interrupted;
    if (!this.closed) this.listener.onInterrupted(interrupted);
  }

  private fail(error: ConnectionError): void {
    if (this.closed) return;
    this.closed = true;
    this.connection = null;
    this.listener.onError(error);
  }
}
