import { randomBytes } from 'node:crypto';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { type RawData, WebSocket } from 'ws';
import type { KickReason, Peer } from '../../net/room/member.ts';
import { TokenBucket } from '../../net/room/token-bucket.ts';
import { ConnectionError } from '../../net/transport/connection.ts';
import { Channel, ERROR_CODES } from '../../net/transport/joining.ts';
import type { DatagramPeer } from './datagram-peer.ts';

/** Beats are counted, and not time, so that a stall of the server's own is not taken for everyone's silence. */
const BEAT_MS = 500;
/** A ping unanswered for this long ends the link, at most 4 s after it fell silent. */
const UNANSWERED_BEATS = 7;
/** How long the other end has to read why it is being closed. */
const CLOSING_BEATS = 2;

const EXPULSIONS: Record<KickReason, string> = {
  malformed: 'The server could not read a message from this page, and ended the connection.',
  removed: 'The host has removed you from the room.',
  flooding: 'This page sent too many messages, and the server ended the connection.',
};

/** Colyseus decodes much that we never send, and some of its decoders throw on garbage. */
function isExpected(frame: RawData, isBinary: boolean): boolean {
  if (!isBinary || !Buffer.isBuffer(frame)) return false;
  if (frame.length === 1) return frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM;
  return frame[0] === Protocol.ROOM_DATA_BYTES && (frame[1] === Channel.game || frame[1] === Channel.signal);
}

/** A client's socket, which lets Colyseus see only what a Clangor page would send, and ends when nobody reads it. */
export class GuardedSocket extends WebSocket {
  /** What it was expelled for. */
  offence: string | null = null;
  /** The channel beside it, which ends with it. */
  datagrams: DatagramPeer | null = null;
  /** This covers pings, pongs and Colyseus's own frames. A room holds its members' messages to a lower rate. */
  private readonly frames = new TokenBucket(200, 1000);
  private readonly heartbeat = setInterval(() => this.beat(), BEAT_MS);
  /** It is random, so that only a client which has read everything up to the ping can answer it. */
  private challenge: Buffer | null = null;
  private unansweredBeats = 0;
  private closingBeats = 0;

  /** The socket as a room knows it. */
  asPeer(): Peer {
    const socket = this;
    return {
      send: (bytes) => {
        if (!this.datagrams?.send(bytes)) this.sendOn(Channel.game, bytes);
      },
      kick: (misconduct, detail) => this.kick(misconduct, detail),
      get backlogBytes() {
        return socket.bufferedAmount;
      },
    };
  }

  sendOn(channel: number, bytes?: Uint8Array): void {
    this.send(getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, channel, undefined, bytes));
  }

  /** Ends the link, and says why. */
  dismiss({ kind, message }: ConnectionError): void {
    this.datagrams?.close();
    if (this.readyState !== WebSocket.OPEN) return;
    this.send(getMessageBytes[Protocol.ERROR](ERROR_CODES[kind], message));
    this.close(ERROR_CODES[kind]);
  }

  kick(misconduct: KickReason, detail: string): void {
    this.offence ??= detail;
    this.dismiss(new ConnectionError('expelled', EXPULSIONS[misconduct]));
    // Whatever else it sends is not worth parsing.
    this.pause();
  }

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    if (event === 'close') {
      clearInterval(this.heartbeat);
      this.datagrams?.close();
    }
    if (event === 'error') {
      // A frame was too large, or broke WebSocket's own rules. The library has begun to close the socket.
      this.offence ??= (details[0] as Error).message;
      return true;
    }
    const isFrame = event === 'message' || event === 'ping' || event === 'pong';
    return (
      (!isFrame || this.accept(event, details[0] as RawData, details[1] === true)) && super.emit(event, ...details)
    );
  }

  private accept(event: 'message' | 'ping' | 'pong', frame: RawData, isBinary: boolean): boolean {
    if (this.readyState !== WebSocket.OPEN) return false;
    if (!this.frames.take()) this.kick('flooding', 'too many frames');
    else if (event === 'message' && !isExpected(frame, isBinary)) this.kick('malformed', 'an unexpected frame');
    else if (event === 'ping') this.pong(frame);
    else if (event === 'pong' && this.challenge?.equals(frame as Buffer)) this.challenge = null;
    return this.offence === null;
  }

  private beat(): void {
    this.frames.refill(BEAT_MS / 1000);
    if (this.readyState !== WebSocket.OPEN) {
      if (++this.closingBeats > CLOSING_BEATS) this.terminate();
    } else if (!this.challenge) {
      this.challenge = randomBytes(4);
      this.unansweredBeats = 0;
      this.ping(this.challenge);
    } else if (++this.unansweredBeats >= UNANSWERED_BEATS) {
      this.terminate();
    }
  }
}
