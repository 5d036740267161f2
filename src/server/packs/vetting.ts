// Reads packs for a server, and zips them afresh, so that it passes on nothing but what it has checked.
import { faultsOf, throwIfAny } from '../../content/packs/faults.ts';
import { tooLarge } from '../../content/packs/layout.ts';
import { PACK_LIMITS } from '../../content/packs/limits.ts';
import type { Pack, PackRules } from '../../content/packs/pack.ts';
import { filesInZip, zipOf } from '../../content/packs/zip.ts';
import { checkInPlace, readPacks } from './read-packs.ts';

export interface ZippedPack extends PackRules {
  readonly zip: Uint8Array<ArrayBuffer>;
}

export type Job =
  | { readonly paths: readonly string[] }
  | {
      readonly name: string;
      readonly pieces: readonly Uint8Array<ArrayBuffer>[];
      readonly others: readonly PackRules[];
    };

export type Verdict = { readonly packs: ZippedPack[] } | { readonly faults: readonly string[] };

export type Vet = (job: Job) => Promise<Verdict>;

async function read(job: Job): Promise<Pack[]> {
  if ('paths' in job) return readPacks(job.paths);
  const { pack, faults } = await checkInPlace(job.name, await filesInZip(new Blob([...job.pieces])), job.others);
  throwIfAny(faults);
  return [pack];
}

export const vetInPlace: Vet = async (job) => {
  try {
    const packs: ZippedPack[] = [];
    for (const { name, hash, assets, files } of await read(job)) {
      const zip = await zipOf(files);
      if (zip.length > PACK_LIMITS.bytes) throw tooLarge();
      packs.push({ name, hash, assets, zip });
    }
    return { packs };
  } catch (error) {
    return { faults: faultsOf(error) };
  }
};
