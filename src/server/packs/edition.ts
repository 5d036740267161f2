import type { Catalogue } from '../../content/index.ts';
import { addPacks } from '../../content/packs/combine.ts';
import { hashesOf, keyOfPacks, type PackLabel } from '../../net/transport/pack-routes.ts';
import type { Work } from '../../sim/work.ts';
import type { ZippedPack } from './vetting.ts';

/** The game with some packs added. A room plays one for as long as it lasts. */
export interface Edition {
  readonly key: string;
  readonly packs: readonly ZippedPack[];
  readonly content: Catalogue;
}

/** Throws a `PackError` if they do not go together. */
export function* editionOf(packs: readonly ZippedPack[]): Work<Edition> {
  return { key: keyOfPacks(hashesOf(packs)), packs, content: yield* addPacks(packs) };
}

export const labelsOf = (packs: readonly ZippedPack[]): PackLabel[] =>
  packs.map(({ hash, name, zip }) => ({ hash, name, bytes: zip.length }));
