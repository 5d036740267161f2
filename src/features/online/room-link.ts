import type { Catalogue } from '../../content/index.ts';
import { RoomClient, type RoomListener } from '../../net/client/room-client.ts';
import type { Connect, Connection, ConnectOptions } from '../../net/transport/connection.ts';
import { ConnectionError } from '../../net/transport/connection.ts';
import { Outbox } from './outbox.ts';

export interface LinkListener extends RoomListener {
  /** Whether the link is down and being tried again. */
  onInterrupted(interrupted: boolean): void;
  /** It could not be made, or is gone for good. Nothing follows. */
  onError(error: ConnectionError): void;
}

/** A browser that blocks storage throws at the mere mention of it. A reload then takes a new seat. */
function seatStorage(): Storage | null {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/** A `RoomClient` and the connection that carries it. Once it is closed, its listener hears no more. */
export class RoomLink {
  readonly client: RoomClient;
  readonly outbox = new Outbox((request) => this.client.request(request));
  private readonly listener: LinkListener;
  private connection: Connection | null = null;
  private closed = false;

  constructor(content: Catalogue, listener: LinkListener) {
    this.listener = listener;
    this.client = new RoomClient(content, (bytes) => this.connection?.send(bytes), listener);
  }

  async open(connect: Connect, request: Pick<ConnectOptions, 'server' | 'destination' | 'identity'>): Promise<void> {
    try {
      this.connection = await connect({
        ...request,
        storage: seatStorage(),
        listener: {
          onBytes: (bytes) => {
            if (!this.closed) this.client.receive(bytes);
          },
          onInterrupted: () => this.interrupt(true),
          onRestored: () => this.interrupt(false),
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
