// How packs travel between a page and a server: as zips over HTTP, named by the hash of what they hold.
import * as v from 'valibot';
import { PACK_LIMITS, PLAY_LIMITS } from '../../content/packs/limits.ts';
import { ConnectionError } from './connection.ts';

/** `GET packs/<hash>` gives a zip. `POST packs/<hash>?name=&bytes=&at=&after=` takes one, piece by piece. */
export const PACKS_ROUTE = 'packs';
/** A proxy takes a body of this size as it comes, and a slow uplink sends it before a request times out. */
export const UPLOAD_PIECE_BYTES = 2 ** 19;

export const hashSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const hashes = v.pipe(v.array(hashSchema), v.maxLength(PLAY_LIMITS.packs));

const labelsSchema = v.pipe(
  v.array(
    v.object({
      hash: hashSchema,
      name: v.pipe(v.string(), v.maxLength(2 * PACK_LIMITS.nameLength)),
      bytes: v.pipe(v.number(), v.minValue(1), v.maxValue(PACK_LIMITS.bytes)),
    }),
  ),
  v.maxLength(PLAY_LIMITS.packs),
);

/** A server's own packs, and what is wrong with an edit that it has not taken up. */
export const packIndexSchema = v.object({ packs: labelsSchema, faults: v.optional(v.array(v.string()), []) });

/** In a request to join: the packs that the page's content is made of, and those to open a room with if there is none. */
export const packOfferSchema = v.object({ loaded: hashes, own: hashes });

/** In the reply, if the page must first fetch the `wanted` packs of the room, or send those that the server is `lacking`. */
export const packErrandSchema = v.object({
  wanted: labelsSchema,
  lacking: hashes,
  /** The process to do that with, if it has an address of its own. */
  address: v.optional(v.string()),
});

export type PackLabel = v.InferOutput<typeof labelsSchema>[number];
export type PackIndex = v.InferOutput<typeof packIndexSchema>;
export type PackOffer = v.InferOutput<typeof packOfferSchema>;
export type PackErrand = v.InferOutput<typeof packErrandSchema>;

/** Content is the same in whatever order its packs come. */
export const keyOfPacks = (hashes: readonly string[]): string => hashes.toSorted().join();

export const hashesOf = (packs: readonly { readonly hash: string }[]): string[] => packs.map(({ hash }) => hash);

/** There will be a seat once the errand has been run. */
export class PacksNeeded extends ConnectionError {
  readonly errand: PackErrand;

  constructor(errand: PackErrand) {
    super('refused', "This page and the server could not agree on the room's packs.");
    this.errand = errand;
  }
}
