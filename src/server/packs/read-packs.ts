import { checkPack } from '../../content/packs/check.ts';
import { faultsOf, PackError } from '../../content/packs/faults.ts';
import type { SourceFile } from '../../content/packs/layout.ts';
import { examinePack, type Pack, type PackRules, type Reading } from '../../content/packs/pack.ts';
import { filesAt, nameOfPack } from './pack-files.ts';

/** Checks a pack in full, models and all. The glTF loader is slow to start, so it is loaded only for one that has any. */
export const checkInPlace = async (
  name: string,
  files: readonly SourceFile[],
  others: readonly PackRules[],
): Promise<Reading> =>
  checkPack(await examinePack(name, files), others, async (model) =>
    (await import('../../content/models/read-model.ts')).readModel(model),
  );

/** Reads packs from disk, each as an addition to those before it. Throws a `PackError` whose lines begin with a path. */
export async function readPacks(
  paths: readonly string[],
  onRead?: (path: string, reading: Reading) => void,
): Promise<Pack[]> {
  const packs: Pack[] = [];
  const faults: string[] = [];
  for (const path of paths) {
    try {
      const reading = await checkInPlace(nameOfPack(path), await filesAt(path), packs);
      onRead?.(path, reading);
      if (reading.faults.length > 0) throw new PackError(reading.faults);
      packs.push(reading.pack);
    } catch (error) {
      faults.push(...faultsOf(error).map((fault) => `${path}: ${fault}`));
    }
  }
  if (faults.length > 0) throw new PackError(faults);
  return packs;
}
