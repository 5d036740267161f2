import type { DataChannel, PeerConnection } from 'node-datachannel';
import type { KickReason } from '../../net/room/member.ts';
import { TokenBucket } from '../../net/room/token-bucket.ts';
import { DatagramPath, PATH_BEAT_MS } from '../../net/transport/datagram-path.ts';
import {
  type Credentials,
  credentialsIn,
  DATA_CHANNEL,
  decodeOffer,
  encodeSignal,
  sdpFor,
} from '../../net/transport/signalling.ts';
import { mayBeLost } from '../../net/wire/protocol.ts';
import { log } from './log.ts';
import type { UdpPort } from './udp-port.ts';

export interface DatagramOwner {
  receive(bytes: Uint8Array): void;
  kick(misconduct: KickReason, detail: string): void;
}

/** The server's end of one member's datagram channel. Each offer replaces the channel before. */
export class DatagramPeer {
  private readonly port: UdpPort;
  private readonly address: string;
  private readonly owner: DatagramOwner;
  /** Each costs a key and a handshake. A page makes one in five seconds at most. */
  private readonly offers = new TokenBucket(0.5, 5);
  /** This covers probes. A room holds its members' messages to a lower rate. */
  private readonly datagrams = new TokenBucket(200, 1000);
  private current: { peer: PeerConnection; channel: DataChannel; path: DatagramPath } | null = null;

  constructor(port: UdpPort, address: string, owner: DatagramOwner) {
    this.port = port;
    this.address = address;
    this.owner = owner;
  }

  get isUp(): boolean {
    return this.current?.path.isUp ?? false;
  }

  /** Returns false if the message has to go by the WebSocket. */
  send(bytes: Uint8Array): boolean {
    return this.current?.path.send(bytes) ?? false;
  }

  /** Null if the offer cost its sender their seat, or no channel can be made. */
  answer(bytes: Uint8Array): Uint8Array | null {
    const { owner } = this;
    const offer = decodeOffer(bytes);
    if (!offer || !this.offers.take()) {
      owner.kick(offer ? 'flooding' : 'malformed', offer ? 'too many offers' : 'an unreadable offer');
      return null;
    }
    this.close();
    try {
      return this.accept(offer);
    } catch (error) {
      // The member plays on over the WebSocket, and the room must not close for it.
      this.close();
      log('warn', 'no-udp', { address: this.address, reason: (error as Error).message });
      return null;
    }
  }

  private accept(offer: Credentials): Uint8Array {
    const { owner, port } = this;
    const peer = port.createPeer();
    const channel = peer.createDataChannel('game', { ...DATA_CHANNEL, unordered: true });
    const path = new DatagramPath((datagram) => transmit(channel, datagram));
    this.current = { peer, channel, path };
    channel.onMessage((message) => this.receive(path, message));
    // Nothing would read another channel, and what piled up in it would hold up the library's threads.
    peer.onDataChannel((extra) => {
      extra.close();
      owner.kick('malformed', 'an unexpected data channel');
    });
    peer.setRemoteDescription(sdpFor('offer', offer), 'offer');
    peer.setLocalDescription('answer');
    const credentials = credentialsIn(peer.localDescription()?.sdp);
    return encodeSignal({ ...credentials, to: offer.ufrag, hosts: port.hostsFor(this.address), port: port.number });
  }

  /** Call it every `PATH_BEAT_MS`. */
  beat(): void {
    this.offers.refill(PATH_BEAT_MS / 1000);
    this.datagrams.refill(PATH_BEAT_MS / 1000);
    this.current?.path.beat();
  }

  close(): void {
    this.current?.channel.close();
    this.current?.peer.close();
    this.current = null;
  }

  private receive(path: DatagramPath, message: string | Buffer | ArrayBuffer): void {
    const { owner } = this;
    if (path !== this.current?.path) return;
    if (!this.datagrams.take()) owner.kick('flooding', 'too many datagrams');
    else if (!Buffer.isBuffer(message)) owner.kick('malformed', 'an unexpected datagram');
    else if (!path.receive(message)) return;
    else if (mayBeLost(message)) owner.receive(message);
    else owner.kick('malformed', 'an unexpected datagram');
  }
}

/** What a congested channel would hold back is dropped, since a newer snapshot soon replaces it. */
function transmit(channel: DataChannel, bytes: Uint8Array): void {
  try {
    if (channel.isOpen() && channel.bufferedAmount() === 0) channel.sendMessageBinary(bytes);
  } catch {
    // The library's threads may close it at any moment, which the path learns from the silence.
  }
}
