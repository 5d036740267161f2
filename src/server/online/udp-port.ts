import type { IceUdpMuxListener, PeerConnection } from 'node-datachannel';
import { MAX_DATAGRAM_BYTES, MAX_HOSTS } from '../../net/transport/signalling.ts';
import { isLoopback, reachableHosts } from '../addresses.ts';
import { networkOf } from './callers.ts';
import { log } from './log.ts';

type Library = typeof import('node-datachannel');

interface Binding {
  readonly address: string;
  readonly port: number;
}

const LOOPBACK_NETWORK = networkOf('::1');

const SCTP = {
  // By default a megabyte of stale snapshots could queue up for a member who has stopped taking them.
  sendBufferSize: 16 * 1024,
  recvBufferSize: 64 * 1024,
  // Long enough for an acknowledgement to ride on the next snapshot, and not cost a packet of its own.
  delayedSackTime: 100,
};

/** The one UDP port that all members' datagrams share. It has the number of the HTTP server's. */
export class UdpPort {
  readonly number: number;
  private readonly library: Library;
  private readonly address: string;
  /** Keeps the port while nobody uses it. */
  private readonly listener: IceUdpMuxListener;

  constructor(library: Library, { address, port }: Binding) {
    this.library = library;
    this.address = address;
    this.number = port;
    library.setSctpSettings(SCTP);
    this.listener = new library.IceUdpMuxListener(port, address);
  }

  /** Where a player at `address` may find this port. */
  hostsFor(address: string): string[] {
    const isLocal = isLoopback(address) || address === LOOPBACK_NETWORK;
    const hosts = reachableHosts(this.address);
    const loopback = hosts.filter(isLoopback);
    return (isLocal && loopback.length > 0 ? loopback : hosts.filter((host) => !isLoopback(host))).slice(0, MAX_HOSTS);
  }

  /** It is told of no other address, so it sends only to where a packet with its password has come from. */
  createPeer(): PeerConnection {
    return new this.library.PeerConnection('member', {
      iceServers: [],
      bindAddress: this.address,
      enableIceUdpMux: true,
      portRangeBegin: this.number,
      portRangeEnd: this.number,
      disableAutoNegotiation: true,
      maxMessageSize: MAX_DATAGRAM_BYTES,
    });
  }

  close(): void {
    this.listener.stop();
  }
}

/** Null, with a line in the log, if the optional package cannot be loaded. */
export const loadDatagrams = (): Promise<Library | null> =>
  import('node-datachannel').catch(() => {
    log('warn', 'no-udp', { reason: 'the package node-datachannel is missing, or has no build for this system' });
    return null;
  });

/** Null, with a line in the log, if the port is taken. */
export function openUdpPort(library: Library, address: Binding): UdpPort | null {
  try {
    return new UdpPort(library, address);
  } catch {
    log('warn', 'no-udp', { reason: `UDP port ${address.port} cannot be opened` });
    return null;
  }
}
