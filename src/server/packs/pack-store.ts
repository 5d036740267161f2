// The packs that a process holds: its own, and those that players have sent for their rooms. Nothing is written to disk.
import { InputError } from '../../content/input-error.ts';
import { PackError } from '../../content/packs/faults.ts';
import { inMebibytes } from '../../content/packs/limits.ts';
import { hashesOf, keyOfPacks } from '../../net/transport/pack-routes.ts';
import { TimeShare } from '../online/time-share.ts';
import { type Edition, editionOf } from './edition.ts';
import type { ServedPacks } from './served-packs.ts';
import { inSpareTime } from './spare-time.ts';
import type { Vet, ZippedPack } from './vetting.ts';

/** One piece of a zip, and what its sender says of the whole. */
export interface Piece {
  readonly hash: string;
  readonly name: string;
  readonly bytes: number;
  readonly at: number;
  /** The sender's other packs, which this one may build on. */
  readonly after: readonly string[];
  readonly data: Uint8Array<ArrayBuffer>;
}

/** A pack that is on its way, or has come. It counts for its whole size from the first piece. */
interface Held {
  readonly address: string;
  readonly bytes: number;
  usedMs: number;
}

interface Upload extends Held {
  readonly pieces: Uint8Array<ArrayBuffer>[];
  received: number;
}

/** An upload is given up after this long without a piece, and a new pack is not dropped before its room can have opened. */
const GRACE_MS = 30_000;
/** What a pack counts for at the least, for the content that is made of it. */
const LEAST_BYTES = 2 ** 21;
/** Each takes the rooms' thread about as long to make as the game's own content, so the latest are kept. */
const KEPT_EDITIONS = 4;
const LOADING_SHARE = { fraction: 0.03, burstSeconds: 1 };

export class PackStore {
  readonly served: ServedPacks;
  private readonly vet: Vet;
  private readonly maxBytes: number;
  private readonly inPlay: () => Edition[];
  /** By address and hash. */
  private readonly uploads = new Map<string, Upload>();
  private readonly sent = new Map<string, Held & { readonly pack: ZippedPack }>();
  private readonly loading = new TimeShare(LOADING_SHARE.fraction, LOADING_SHARE.burstSeconds);
  /** By key, the oldest first. One that failed is kept too, so that asking again costs nothing. */
  private readonly editions = new Map<string, Promise<Edition>>();

  /** `inPlay` gives those of the rooms, whose packs are never dropped. */
  constructor(served: ServedPacks, vet: Vet, maxBytes: number, inPlay: () => Edition[]) {
    this.served = served;
    this.vet = vet;
    this.maxBytes = maxBytes;
    this.inPlay = inPlay;
  }

  find(hash: string): ZippedPack | undefined {
    const sent = this.sent.get(hash);
    if (sent) sent.usedMs = performance.now();
    return (
      sent?.pack ??
      [this.served.edition, ...this.inPlay()].flatMap(({ packs }) => packs).find((pack) => pack.hash === hash)
    );
  }

  /** The server's packs, and whichever of these it holds. */
  packsWith(own: readonly string[]): ZippedPack[] {
    const { packs } = this.served.edition;
    const added = [...new Set(own)].filter((hash) => !hashesOf(packs).includes(hash));
    return [...packs, ...added.flatMap((hash) => this.find(hash) ?? [])];
  }

  /** Throws an `InputError` if the packs do not go together, or there is no time to load them. */
  async editionWith(own: readonly string[]): Promise<Edition> {
    const packs = this.packsWith(own);
    const key = keyOfPacks(hashesOf(packs));
    const known =
      [this.served.edition, ...this.inPlay()].find((edition) => edition.key === key) ?? this.editions.get(key);
    if (known) return known;
    if (!this.loading.hasTimeLeft()) throw new InputError('the server is busy with other packs; try again in a minute');
    const edition = inSpareTime(editionOf(packs), (slice) => this.loading.spend(slice));
    this.editions.set(key, edition);
    if (this.editions.size > KEPT_EDITIONS) this.editions.delete([...this.editions.keys()][0]);
    return edition;
  }

  /** So that `editionWith` need not wait, while others wait for its caller. It leaves any refusal to that. */
  async preload(own: readonly string[]): Promise<void> {
    if (own.every((hash) => this.find(hash))) await this.editionWith(own).catch(() => {});
  }

  /** The last piece waits for the pack to be checked. Throws an `InputError` that says why one is refused. */
  async receive(address: string, { hash, name, bytes, at, after, data }: Piece): Promise<void> {
    const key = `${address} ${hash}`;
    if (at === 0 && !this.isBeingChecked(key)) {
      this.uploads.delete(key);
      this.makeRoom(address, bytes);
      this.uploads.set(key, { address, bytes, usedMs: 0, pieces: [], received: 0 });
    }
    const upload = this.uploads.get(key);
    if (upload?.received !== at || at + data.length > upload.bytes) throw new InputError('its upload was interrupted');
    upload.pieces.push(data);
    upload.received += data.length;
    upload.usedMs = performance.now();
    if (upload.received < upload.bytes) return;
    try {
      const others = this.packsWith(after).map(({ name, hash, assets }) => ({ name, hash, assets }));
      const verdict = await this.vet({ name, pieces: upload.pieces, others });
      if ('faults' in verdict) throw new PackError(verdict.faults);
      const [pack] = verdict.packs;
      if (pack.hash !== hash) throw new InputError('it was damaged on its way');
      this.uploads.delete(key);
      this.makeRoom(address, pack.zip.length);
      this.sent.set(hash, { address, bytes: pack.zip.length, usedMs: performance.now(), pack });
    } finally {
      this.uploads.delete(key);
    }
  }

  private isBeingChecked(key: string): boolean {
    const upload = this.uploads.get(key);
    return upload !== undefined && upload.received === upload.bytes;
  }

  /** One address may have half of all the room. Packs that no room plays are dropped, those longest unused first. */
  private makeRoom(address: string, bytes: number): void {
    if (this.maxBytes === 0) throw new InputError("this server takes no players' packs");
    if (bytes > this.maxBytes / 2)
      throw new InputError(`this server takes packs of up to ${inMebibytes(this.maxBytes / 2)}`);
    const isStale = ({ usedMs }: Held): boolean => performance.now() - usedMs > GRACE_MS;
    for (const [key, upload] of this.uploads)
      if (isStale(upload) && !this.isBeingChecked(key)) this.uploads.delete(key);
    const played = this.inPlay().flatMap(({ packs }) => hashesOf(packs));
    const idle = [...this.sent].filter(([hash, held]) => isStale(held) && !played.includes(hash));
    idle.sort(([, a], [, b]) => b.usedMs - a.usedMs);
    const sum = (all: readonly Held[]): number =>
      all.reduce((total, held) => total + Math.max(LEAST_BYTES, held.bytes), bytes);
    for (;;) {
      const held = [...this.uploads.values(), ...this.sent.values()];
      if (sum(held) <= this.maxBytes && sum(held.filter((each) => each.address === address)) <= this.maxBytes / 2)
        return;
      const [hash] = idle.pop() ?? [];
      if (!hash) throw new InputError('the server has no room for more packs just now');
      this.sent.delete(hash);
      this.editions.clear();
    }
  }
}
