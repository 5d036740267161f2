import type { Transport } from '../client/room-client.ts';
import { DatagramPath, PATH_BEAT_MS } from './datagram-path.ts';
import { credentialsIn, DATA_CHANNEL, decodeAnswer, encodeSignal, sdpFor } from './signalling.ts';

/** A channel that has been of no use for this long is made anew, as after a change of network. Each failure doubles it. */
const FIRST_PATIENCE_MS = 5000;
const LONGEST_PATIENCE_MS = 40_000;
const MAX_QUEUED_BYTES = 4096;

export interface DatagramListener {
  /** Sends over the WebSocket. */
  signal(bytes: Uint8Array): void;
  onBytes(bytes: Uint8Array): void;
  onTransport(transport: Transport): void;
}

/** Play goes on over the WebSocket, whatever a browser or its privacy settings refuse. */
const ignore = (): void => {};

/** The page's end of the datagram channel. It keeps trying for one until it is closed. */
export class DatagramLink {
  private readonly createPeer: () => RTCPeerConnection;
  private readonly socketHost: string;
  private readonly listener: DatagramListener;
  private readonly timer = setInterval(() => this.beat(), PATH_BEAT_MS);
  private peer: RTCPeerConnection | null = null;
  private path: DatagramPath | null = null;
  private ufrag = '';
  private wasUp = false;
  private downMs = 0;
  private patienceMs = FIRST_PATIENCE_MS;

  constructor(createPeer: () => RTCPeerConnection, socketHost: string, listener: DatagramListener) {
    this.createPeer = createPeer;
    this.socketHost = socketHost;
    this.listener = listener;
    this.offer().catch(ignore);
  }

  /** Returns false if the message has to go by the WebSocket. */
  send(bytes: Uint8Array): boolean {
    return this.path?.send(bytes) ?? false;
  }

  async takeAnswer(bytes: Uint8Array): Promise<void> {
    const { peer, socketHost } = this;
    const answer = decodeAnswer(bytes);
    if (!peer || answer?.to !== this.ufrag) return;
    await peer.setRemoteDescription({ type: 'answer', sdp: sdpFor('answer', answer) }).catch(ignore);
    // A server behind NAT does not know its public address, but the page has just reached it there.
    const hosts = new Set(socketHost === 'localhost' ? answer.hosts : [...answer.hosts, socketHost]);
    for (const [index, host] of [...hosts].entries()) {
      const candidate = `candidate:${index} 1 udp ${2 ** 30 - index} ${host} ${answer.port} typ host`;
      await peer.addIceCandidate({ candidate, sdpMid: '0' }).catch(ignore);
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.hangUp();
  }

  private async offer(): Promise<void> {
    const peer = this.createPeer();
    this.peer = peer;
    const channel = peer.createDataChannel('game', { ...DATA_CHANNEL, ordered: false });
    const path = new DatagramPath((bytes) => {
      // What a congested channel holds back is stale by the time that it leaves.
      if (channel.readyState !== 'open' || channel.bufferedAmount > MAX_QUEUED_BYTES) return;
      try {
        channel.send(bytes as Uint8Array<ArrayBuffer>);
      } catch {
        // It is closing, which the path learns from the silence.
      }
    });
    this.path = path;
    channel.binaryType = 'arraybuffer';
    channel.onmessage = ({ data }) => {
      if (path !== this.path) return;
      const bytes = new Uint8Array(data);
      if (path.receive(bytes)) this.listener.onBytes(bytes);
      this.report();
    };
    const description = await peer.createOffer();
    await peer.setLocalDescription(description);
    if (peer !== this.peer) return;
    const credentials = credentialsIn(description.sdp);
    this.ufrag = credentials.ufrag;
    this.listener.signal(encodeSignal(credentials));
  }

  private beat(): void {
    this.path?.beat();
    this.report();
    this.downMs = this.wasUp ? 0 : this.downMs + PATH_BEAT_MS;
    if (this.wasUp) this.patienceMs = FIRST_PATIENCE_MS;
    if (this.downMs < this.patienceMs) return;
    this.downMs = 0;
    this.patienceMs = Math.min(2 * this.patienceMs, LONGEST_PATIENCE_MS);
    this.hangUp();
    this.offer().catch(ignore);
  }

  private hangUp(): void {
    this.peer?.close();
    this.peer = null;
    this.path = null;
    this.ufrag = '';
    this.report();
  }

  private report(): void {
    const isUp = this.path?.isUp ?? false;
    if (isUp === this.wasUp) return;
    this.wasUp = isUp;
    this.listener.onTransport(isUp ? 'udp' : 'websocket');
  }
}
