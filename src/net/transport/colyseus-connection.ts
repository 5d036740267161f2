// A seat in a room, held across as many sockets as it takes.
import { WireError } from '../../match/frames/bits.ts';
import { GAME_VERSION } from '../../match/version.ts';
import { requestBooking, serverUrl, socketUrl } from './booking.ts';
import { ColyseusLink, type LinkListener } from './colyseus-link.ts';
import { type Connect, type Connection, ConnectionError, type ConnectOptions, type SeatStorage } from './connection.ts';
import { type Booking, checkCode, isToken, type JoinRequest } from './joining.ts';

const BOOKING_TIMEOUT_MS = 6000;
/**
 * A request made while the network was down may hang on after it is back, so it is soon made again. This is just
 * longer than a server takes to be sure that the room's process is dead.
 */
const REBOOKING_TIMEOUT_MS = 3500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** A page that cannot read this many links in a row will not read the next. */
const MAX_UNREADABLE_LINKS = 4;
/** A link that has carried this many messages was readable. */
const READABLE_MESSAGES = 60;

const LATEST_SEAT = 'clangor-latest-seat';

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

class ColyseusConnection implements Connection {
  private readonly options: ConnectOptions;
  private readonly server: URL;
  private link: ColyseusLink | null = null;
  private state: 'opening' | 'open' | 'ended' = 'opening';
  private code = '';
  private unreadableLinks = 0;

  constructor(options: ConnectOptions) {
    this.options = options;
    this.server = serverUrl(options.server);
  }

  async take(): Promise<void> {
    const { destination } = this.options;
    if (destination.kind === 'code') this.code = checkCode(destination.code);
    const seat = this.store((storage, key) => storage.getItem(key));
    // Storage may hold anything, and the server refuses a request whose token is not even of the right form.
    const [server, code, former] =
      this.store((storage) => storage.getItem(LATEST_SEAT), 'sharedStorage')?.split(' ') ?? [];
    const formerSeat = server === this.server.href && code === this.code && isToken(former) ? former : undefined;
    await this.open(
      await this.book({ destination, seat: isToken(seat) ? seat : undefined, formerSeat, resuming: false }),
    );
  }

  send(bytes: Uint8Array): void {
    if (this.state === 'open') this.link?.send(bytes);
  }

  leave(): void {
    if (this.state === 'ended') return;
    // A room that does not hear of it keeps the seat, which coming back should then find.
    if (this.state === 'open') this.store((storage, key) => storage.removeItem(key));
    this.state = 'ended';
    this.link?.leave();
  }

  private book(wish: Pick<JoinRequest, 'destination' | 'seat' | 'formerSeat' | 'resuming'>): Promise<Booking> {
    const { identity, packs = { loaded: [], own: [] } } = this.options;
    const request = { ...wish, version: GAME_VERSION, identity, packs };
    return requestBooking(this.server, request, wish.resuming ? REBOOKING_TIMEOUT_MS : BOOKING_TIMEOUT_MS);
  }

  /** Settles when the room has taken us in, or has not. */
  private open(booking: Booking, onOpened?: () => void): Promise<void> {
    this.code = booking.code;
    this.store((storage, key) => storage.setItem(key, booking.seat));
    this.store(
      (storage) => storage.setItem(LATEST_SEAT, `${this.server} ${this.code} ${booking.seat}`),
      'sharedStorage',
    );
    const url = socketUrl(this.server, booking);
    let messages = 0;
    return new Promise((resolve, reject) => {
      const listener: LinkListener = {
        onOpened: () => {
          this.state = 'open';
          resolve();
          onOpened?.();
        },
        onBytes: (bytes) => {
          if (++messages === READABLE_MESSAGES) this.unreadableLinks = 0;
          this.deliver(bytes, booking);
        },
        onTransport: (transport) => this.options.listener.onTransport(transport),
        onClosed: (error) => {
          if (this.state !== 'open') reject(error ?? unreachable(url));
          else if (error) this.end(error);
          else this.resume(booking);
        },
      };
      this.link = new ColyseusLink(url, listener, booking.udp ? this.options.createPeer : undefined);
    });
  }

  private deliver(bytes: Uint8Array, booking: Booking): void {
    try {
      this.options.listener.onBytes(bytes);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      if (++this.unreadableLinks < MAX_UNREADABLE_LINKS) {
        this.link?.abandon();
        this.resume(booking);
      } else {
        this.link?.leave();
        this.end(new ConnectionError('version', 'This page cannot read what the server sends. Reload it.'));
      }
    }
  }

  private async resume({ code, seat, seatKeptSeconds }: Booking): Promise<void> {
    const { listener } = this.options;
    const deadlineMs = performance.now() + seatKeptSeconds * 1000;
    this.state = 'opening';
    listener.onInterrupted();
    for (let waitMs = FIRST_RETRY_MS; this.state === 'opening'; waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS)) {
      // The clock is read before the attempt, so that a phone which slept through the deadline still asks once.
      const isLast = performance.now() > deadlineMs;
      try {
        const booking = await this.book({ destination: { kind: 'code', code }, seat, resuming: true });
        if (this.state === 'opening') await this.open(booking, () => listener.onRestored());
        return;
      } catch (error) {
        if (!(error instanceof ConnectionError)) {
          // Nobody awaits this, so a throw would leave the player reconnecting for ever.
          console.error(error);
          this.end(new ConnectionError('lost', 'The connection was lost, and could not be made again.'));
        } else if (error.kind !== 'noServer' && error.kind !== 'refused') this.end(error);
        else if (isLast) this.end(lostTo(error));
        else await sleep(waitMs);
      }
    }
  }

  /** The token stays in storage: the page that took the seat over may be sharing it. */
  private end(error: ConnectionError): void {
    if (this.state === 'ended') return;
    this.state = 'ended';
    this.options.listener.onEnded(error);
  }

  private store<T>(
    use: (storage: SeatStorage, key: string) => T,
    which: 'storage' | 'sharedStorage' = 'storage',
  ): T | null {
    const storage = this.options[which] ?? null;
    try {
      return storage && use(storage, `clangor-seat ${this.server} ${this.code}`);
    } catch {
      // Storage that is full or forbidden costs only the seat after a reload.
      return null;
    }
  }
}

const lostTo = ({ kind, message }: ConnectionError): ConnectionError =>
  new ConnectionError(
    'lost',
    `The connection was lost${kind === 'refused' ? `. ${message}` : ', and the server no longer answers.'}`,
  );

const unreachable = (url: string): ConnectionError =>
  new ConnectionError('noServer', `The server answers, but no WebSocket could be opened to ${new URL(url).host}.`);

export const connect: Connect = async (options) => {
  const seat = new ColyseusConnection(options);
  await seat.take();
  return seat;
};
