import type { coarserLevels } from '../modelling/simplify.ts';
import type * as siegeJobs from '../models/siege-registry.ts';
import type { rehearse } from '../physics/rapier/rehearsal.ts';
import type * as jobs from './jobs.ts';
import { inWorker } from './remote.ts';

/** In a build, the splash has started it. */
const { clangorWorkshop } = window as { clangorWorkshop?: Worker };

export const workshop = inWorker<typeof jobs>(
  () => clangorWorkshop ?? new Worker(new URL('./workshop.worker.ts', import.meta.url), { type: 'module' }),
);

export const armoury = inWorker<typeof siegeJobs>(
  () => new Worker(new URL('./armoury.worker.ts', import.meta.url), { type: 'module' }),
);

/** A download of its own, which a small fight on a screen never needs. */
export const simplifier = inWorker<{ coarserLevels: typeof coarserLevels }>(
  () => new Worker(new URL('./simplifier.worker.ts', import.meta.url), { type: 'module' }),
);

/** Calls `start` once a worker has rehearsed the physics, or has failed to. */
export async function afterRehearsal<Result>(start: () => Promise<Result>): Promise<Result> {
  const worker = new Worker(new URL('../physics/rapier/rapier-rehearsal.worker.ts', import.meta.url), {
    type: 'module',
  });
  await Promise.allSettled([inWorker<{ rehearse: typeof rehearse }>(() => worker)('rehearse')]);
  return start().finally(() => worker.terminate());
}
