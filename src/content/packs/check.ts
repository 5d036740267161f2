// Everything that can be checked of a pack before it is played.
import type { ImportedModel } from '../imported-models.ts';
import { ASSET_FILES } from '../index.ts';
import { withPacks } from './combine.ts';
import { faultsOf } from './faults.ts';
import { PLAY_LIMITS } from './limits.ts';
import type { PackRules, Reading } from './pack.ts';

/** Fighters, enemies and weapons. A pack with more has been refused for it, and need not be waited for. */
const MAX_MODELS = 3 * PLAY_LIMITS.assets;

/** Throws an `InputError` for a model that cannot be used. It is passed in, since the page does this in a worker. */
export type ModelCheck = (model: ImportedModel) => unknown;

/** Checks a pack as an addition to the game and to `others`. */
export async function checkPack(
  reading: Reading,
  others: readonly PackRules[],
  checkModel: ModelCheck,
): Promise<Reading> {
  const faults = [...reading.faults];
  const attempt = async (check: () => unknown): Promise<void> => {
    try {
      await check();
    } catch (error) {
      faults.push(...faultsOf(error));
    }
  };
  await attempt(() => withPacks([...others, reading.pack], ASSET_FILES, reading.faultyIds));
  for (const model of Object.values(reading.pack.models ?? {}).slice(0, MAX_MODELS))
    await attempt(() => checkModel(model));
  return { ...reading, faults };
}
