import { mayBeLost } from '../wire/protocol.ts';
import { MAX_DATAGRAM_BYTES } from './signalling.ts';

/** Beats are counted, and not time, so that an end's own stall is not taken for the other's silence. */
export const PATH_BEAT_MS = 50;
/** An end that has had nothing to send for this long sends a probe. */
const IDLE_BEATS = 2;
/** A quarter of a second at least, which is longer than Wi-Fi's bursts of delay. */
const SILENT_BEATS = 6;
/** One datagram that gets through is no proof of a path. */
const PROOFS = 4;

/** A datagram of one byte, which says whether its sender hears the other end. Any other datagram says that it does. */
const Probe = { deaf: 0xfe, hearing: 0xff } as const;

/**
 * Decides whether a datagram channel works in both directions. Each end has one. An end that stops hearing the other says
 * so, and both then use the WebSocket, and go on probing.
 */
export class DatagramPath {
  private readonly transmit: (bytes: Uint8Array) => void;
  private idleBeats = IDLE_BEATS;
  private silentBeats = SILENT_BEATS;
  private proofs = 0;

  constructor(transmit: (bytes: Uint8Array) => void) {
    this.transmit = transmit;
  }

  get isUp(): boolean {
    return this.proofs >= PROOFS;
  }

  /** Returns false if the message has to go by the WebSocket. */
  send(bytes: Uint8Array): boolean {
    if (!this.isUp || !mayBeLost(bytes) || bytes.length > MAX_DATAGRAM_BYTES) return false;
    this.idleBeats = 0;
    this.transmit(bytes);
    return true;
  }

  /** Returns whether the datagram is a message, and not a probe. */
  receive(bytes: Uint8Array): boolean {
    const isProbe = bytes.length === 1 && bytes[0] >= Probe.deaf;
    this.silentBeats = 0;
    this.proofs = isProbe && bytes[0] === Probe.deaf ? 0 : this.proofs + 1;
    return !isProbe;
  }

  beat(): void {
    const isDeaf = ++this.silentBeats >= SILENT_BEATS;
    if (isDeaf) this.proofs = 0;
    if (++this.idleBeats < IDLE_BEATS && this.silentBeats !== SILENT_BEATS) return;
    this.idleBeats = 0;
    this.transmit(Uint8Array.of(isDeaf ? Probe.deaf : Probe.hearing));
  }
}
