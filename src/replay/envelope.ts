// The outside of a replay file: eight bytes of magic, four 32-bit numbers, and then gzip.

import { InputError } from '../content/input-error.ts';
import { joinBytes } from '../match/frames/bits.ts';
import { MAX_RECORDED_BYTES } from './recording.ts';

const MAGIC = new TextEncoder().encode('CLANGOR\x1a');
const AT = { version: 8, packedBytes: 12, bodyBytes: 16, checksum: 20, packed: 24 };

/** Of a file, and of what it inflates to. */
export const MAX_REPLAY_BYTES = MAX_RECORDED_BYTES + 8 * 2 ** 20;
const TOO_LARGE = `it is larger than the limit of ${MAX_REPLAY_BYTES / 2 ** 20} MiB`;

export type Bytes = Uint8Array<ArrayBuffer>;

/** FNV-1a. */
function checksumOf(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 0x01000193);
  return sum >>> 0;
}

/** Deflate expands at most a thousandfold, so with input in such pieces a false length is found before it has cost much. */
const INFLATED_AT_ONCE_BYTES = 16 * 1024;

/** Returns null unless it comes to exactly `bodyBytes`. */
async function inflate(packed: Bytes, bodyBytes: number): Promise<Bytes | null> {
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const feed = async (): Promise<void> => {
    for (let at = 0; at < packed.length; at += INFLATED_AT_ONCE_BYTES) {
      await writer.write(packed.subarray(at, at + INFLATED_AT_ONCE_BYTES));
    }
    await writer.close();
  };
  // Whatever stops the writing stops the reading too, and is dealt with there.
  feed().catch(() => {});
  const body = new Uint8Array(bodyBytes);
  let length = 0;
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      body.set(piece.value, length);
      length += piece.value.length;
    }
  } catch {
    await reader.cancel().catch(() => {});
    return null;
  }
  return length === bodyBytes ? body : null;
}

export async function seal(version: number, body: Bytes): Promise<Bytes> {
  const deflated = new Blob([body]).stream().pipeThrough(new CompressionStream('gzip'));
  // A `Response` would gather these too, but in Node it loads an HTTP parser that reserves gigabytes of address space.
  const pieces: Uint8Array[] = [];
  await deflated.pipeTo(new WritableStream({ write: (piece) => void pieces.push(piece) }));
  const packed = joinBytes(pieces);
  const file = joinBytes([MAGIC, new Uint8Array(AT.packed - MAGIC.length), packed]);
  const header = new DataView(file.buffer);
  header.setUint32(AT.version, version);
  header.setUint32(AT.packedBytes, packed.length);
  header.setUint32(AT.bodyBytes, body.length);
  header.setUint32(AT.checksum, checksumOf(packed));
  return file;
}

export async function unseal(file: Bytes, newestVersion: number): Promise<{ version: number; body: Bytes }> {
  if (file.length === 0) throw new InputError('it is empty');
  if (file.subarray(0, MAGIC.length).some((byte, at) => byte !== MAGIC[at])) {
    throw new InputError('it is not a Clangor replay');
  }
  if (file.length < AT.packed) throw new InputError('it is cut short, within its header');
  const header = new DataView(file.buffer, file.byteOffset);
  const version = header.getUint32(AT.version);
  if (version > newestVersion) {
    throw new InputError(`it is from a newer Clangor: its format is ${version}, and this reads up to ${newestVersion}`);
  }
  const [fileBytes, bodyBytes] = [AT.packed + header.getUint32(AT.packedBytes), header.getUint32(AT.bodyBytes)];
  if (Math.max(file.length, fileBytes, bodyBytes) > MAX_REPLAY_BYTES) throw new InputError(TOO_LARGE);
  if (file.length < fileBytes) throw new InputError(`it is cut short: it has ${file.length} of ${fileBytes} bytes`);
  if (file.length > fileBytes) throw new InputError('it is damaged: it runs on past its end');
  const packed = file.subarray(AT.packed);
  if (version === 0 || checksumOf(packed) !== header.getUint32(AT.checksum)) {
    throw new InputError('it is damaged: its checksum does not match');
  }
  const body = await inflate(packed, bodyBytes);
  if (!body) throw new InputError('it is damaged: it does not unpack to the size that it states');
  return { version, body };
}
