// A voice message is its kind, the speaker's member id, a sequence number and one packet of Opus. The room writes the id,
// so nobody can speak as another, and never decodes or keeps the packet.
import { WireError } from '../../match/frames/bits.ts';
import { Kind } from './protocol.ts';

/** A packet holds 40 ms at 20 kbit/s, which is 100 bytes. */
export const PACKET_SECONDS = 0.04;
export const VOICE_BITS_PER_SECOND = 20_000;
export const MAX_PACKET_BYTES = 200;

const HEADER_BYTES = 7;

export interface VoicePacket {
  readonly speaker: number;
  /** It wraps round at 16 bits. */
  readonly sequence: number;
  readonly opus: Uint8Array;
}

export function encodeVoice({ speaker, sequence, opus }: VoicePacket): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + opus.length);
  const view = new DataView(bytes.buffer);
  bytes[0] = Kind.voice;
  view.setUint32(1, speaker);
  view.setUint16(5, sequence);
  bytes.set(opus, HEADER_BYTES);
  return bytes;
}

export function decodeVoice(bytes: Uint8Array): VoicePacket {
  const size = bytes.length - HEADER_BYTES;
  if (size < 1 || size > MAX_PACKET_BYTES) throw new WireError('a voice packet is empty or too large');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return { speaker: view.getUint32(1), sequence: view.getUint16(5), opus: bytes.subarray(HEADER_BYTES) };
}
