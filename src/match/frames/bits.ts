/** A message that is not what its kind says. It is the only error that a decoder throws, whatever it is fed. */
export class WireError extends Error {
  override name = 'WireError';
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** Small magnitudes of either sign become small numbers. */
const zigzag = (value: number): number => ((value << 1) ^ (value >> 31)) >>> 0;
const unzigzag = (value: number): number => (value >>> 1) ^ -(value & 1);

/** A word holds this many bits after a byte that is nearly full. */
const WORD_ROOM = 25;

/** Writes bits, the highest first, into a buffer that grows as it must. */
export class BitWriter {
  private bytes = new Uint8Array(1024);
  private words = new DataView(this.bytes.buffer);
  private length = 0;

  reset(): this {
    this.bytes.fill(0, 0, (this.length + 7) >> 3);
    this.length = 0;
    return this;
  }

  /** The low `count` bits of `value`, up to 32. */
  write(value: number, count: number): void {
    if (count > WORD_ROOM) {
      this.write(value >>> 16, count - 16);
      this.write(value, 16);
      return;
    }
    const at = this.length >> 3;
    if (at + 4 > this.bytes.length) this.grow();
    const bits = (value & ((1 << count) - 1)) << (32 - (this.length & 7) - count);
    this.words.setInt32(at, (this.bytes[at] << 24) | bits);
    this.length += count;
  }

  /** An Exp-Golomb code: any 32-bit number, in few bits if it is below about 2 to the power of `order`. */
  writeSmall(value: number, order: number): void {
    const high = (value >>> order) + 1;
    const width = 32 - Math.clz32(high);
    // The zeros, the high part and the low bits are together just this number, written that wide.
    if (2 * width + order <= 30) {
      this.write(value + (1 << order), 2 * width - 1 + order);
      return;
    }
    this.write(0, width - 1);
    this.write(high, width);
    this.write(value, order);
  }

  writeSigned(value: number, order: number): void {
    this.writeSmall(zigzag(value), order);
  }

  /** A copy of what has been written, padded to whole bytes. */
  finish(): Uint8Array {
    return this.bytes.slice(0, (this.length + 7) >> 3);
  }

  private grow(): void {
    const larger = new Uint8Array(this.bytes.length * 2);
    larger.set(this.bytes);
    this.bytes = larger;
    this.words = new DataView(larger.buffer);
  }
}

export class BitReader {
  private readonly bytes: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  read(count: number): number {
    if (this.at + count > this.bytes.length * 8) throw new WireError('the message is cut short');
    let value = 0;
    for (let left = count; left > 0; ) {
      const room = 8 - (this.at & 7);
      const taken = Math.min(room, left);
      value = (value << taken) | ((this.bytes[this.at >> 3] >> (room - taken)) & ((1 << taken) - 1));
      left -= taken;
      this.at += taken;
    }
    return value >>> 0;
  }

  readSmall(order: number): number {
    let zeros = 0;
    while (this.read(1) === 0) if (++zeros + order > 32) throw new WireError('a number is too long');
    const high = (1 << zeros) + this.read(zeros) - 1;
    return ((high << order) | this.read(order)) >>> 0;
  }

  readSigned(order: number): number {
    return unzigzag(this.readSmall(order));
  }

  /** Skips to the next whole byte. */
  align(): void {
    this.at = (this.at + 7) & ~7;
  }

  expectEnd(): void {
    if (this.bytes.length * 8 - this.at >= 8) throw new WireError('the message runs on past its end');
  }
}
