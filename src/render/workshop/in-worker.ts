import type { coarserLevels } from '../modelling/simplify.ts';
import type * as siegeJobs from '../models/siege-registry.ts';
import type { rehearse } from '../physics/rapier/rehearsal.ts';
import type * as jobs from './jobs.ts';
import { inWorker } from './remote.ts';

/** It starts with the page, so that it has loaded by the time that a match has been set up. */
export const workshop = inWorker<typeof jobs>(
  () => new Worker(new URL('./workshop.worker.ts', import.meta.url), { type: 'module' }),
).start();

export const armoury = inWorker<typeof siegeJobs>(
  () => new Worker(new URL('./armoury.worker.ts', import.meta.url), { type: 'module' }),
).call;

/** A download of its own, which a small fight on a screen never needs. */
export const simplifier = inWorker<{ coarserLevels: typeof coarserLevels }>(
  () => new Worker(new URL('./simplifier.worker.ts', import.meta.url), { type: 'module' }),
).call;

/** Calls `start` once a worker has rehearsed the physics, or has failed to. */
export async function afterRehearsal<Result>(start: () => Promise<Result>): Promise<Result> {
  const worker = new Worker(new URL('../physics/rapier/rapier-rehearsal.worker.ts', import.meta.url), {
    type: 'module',
  });
  await Promise.allSettled([inWorker<{ rehearse: typeof rehearse }>(() => worker).call('rehearse')]);
  return start().finally(() => worker.terminate());
}
