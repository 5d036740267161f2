// Which socket speaks for which member. A seat outlives its socket, and goes to whoever shows its token. Colyseus's
// own tokens change with every socket, so a link that dropped again in mid-handshake would lose the seat with them.
import { InputError } from '../../content/input-error.ts';
import type { RoomHost } from '../../net/room/room-host.ts';
import { ConnectionError } from '../../net/transport/connection.ts';
import { Channel, type JoinRequest } from '../../net/transport/joining.ts';
import type { GuardedSocket } from './guarded-socket.ts';
import { log } from './log.ts';

/** A request to join that has been checked, with the token that it came with or a new one. */
export interface Ticket extends JoinRequest {
  readonly seat: string;
  readonly address: string;
}

interface KeptSeat {
  /** What the log calls it, since the token is a secret. */
  readonly label: { readonly room: string; readonly seat: number; readonly name: string };
  readonly address: string;
  socket: GuardedSocket | null;
  /** While it has no socket, how much longer it is kept. */
  secondsLeft: number;
}

export const seatGone = (): ConnectionError =>
  new ConnectionError('lost', 'The connection was down too long, and your seat is gone.');

export class Seats {
  private readonly seats = new Map<string, KeptSeat>();
  private readonly host: RoomHost;
  private readonly keptSeconds: number;
  private readonly expelled = new Set<string>();
  private given = 0;

  constructor(host: RoomHost, keptSeconds: number) {
    this.host = host;
    this.keptSeconds = keptSeconds;
  }

  has(token: string): boolean {
    return this.seats.has(token) && this.host.has(token);
  }

  hasExpelled(address: string): boolean {
    return this.expelled.has(address);
  }

  holds(token: string, socket: GuardedSocket): boolean {
    return this.seats.get(token)?.socket === socket;
  }

  /** Gives the socket its old seat or a new one, or returns why not. */
  take({ seat: token, identity, resuming, address }: Ticket, socket: GuardedSocket): ConnectionError | null {
    const kept = this.seats.get(token);
    if (kept && this.has(token)) {
      // If that socket is alive, its page learns of this and does not try to take the seat back.
      kept.socket?.dismiss(new ConnectionError('expelled', 'Your seat was taken over by another tab or window.'));
      kept.socket = socket;
      this.host.resume(token, socket.asPeer());
      log('info', 'resumed', { ...kept.label, address });
    } else {
      if (resuming) return seatGone();
      try {
        this.host.join(token, identity, socket.asPeer());
      } catch (error) {
        if (error instanceof InputError) return new ConnectionError('refused', error.message);
        throw error;
      }
      const { code, members } = this.host.lobby;
      const label = { room: code, seat: ++this.given, name: members[members.length - 1].identity.name };
      this.seats.set(token, { label, address, socket, secondsLeft: 0 });
      log('info', 'joined', { ...label, address });
    }
    socket.sendOn(Channel.welcome);
    return null;
  }

  receive(token: string, socket: GuardedSocket, bytes: Uint8Array): void {
    if (this.holds(token, socket)) this.host.receive(token, bytes);
  }

  /** The socket has closed, on purpose if the member is `leaving`. */
  part(token: string, socket: GuardedSocket, leaving: boolean): void {
    const seat = this.seats.get(token);
    if (seat?.socket !== socket || this.releaseIfExpelled(token, seat)) return;
    if (leaving) {
      this.release(token);
      log('info', 'left', seat.label);
    } else {
      seat.socket = null;
      seat.secondsLeft = this.keptSeconds;
      this.host.drop(token);
      log('info', 'dropped', seat.label);
    }
  }

  advance(elapsedSeconds: number): void {
    for (const [token, seat] of this.seats) {
      seat.secondsLeft -= elapsedSeconds;
      if (this.releaseIfExpelled(token, seat) || seat.socket || seat.secondsLeft > 0) continue;
      this.release(token);
      log('info', 'expired', seat.label);
    }
  }

  /** The room is closing, so no seat is worth keeping. */
  clear(): void {
    this.seats.clear();
  }

  private releaseIfExpelled(token: string, { socket, label, address }: KeptSeat): boolean {
    if (!socket?.offence) return false;
    this.release(token);
    this.expelled.add(address);
    log('warn', 'expelled', { ...label, reason: socket.offence });
    return true;
  }

  private release(token: string): void {
    this.seats.delete(token);
    this.host.leave(token);
  }
}
