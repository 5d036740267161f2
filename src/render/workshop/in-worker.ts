import type { coarserLevels } from '../modelling/simplify.ts';
import type { JOBS } from './jobs.ts';
import { inWorker } from './remote.ts';

/** It starts with the page, so that it has loaded by the time that a match has been set up. */
export const workshop = inWorker<typeof JOBS>(
  () => new Worker(new URL('./workshop.worker.ts', import.meta.url), { type: 'module' }),
).start();

/** A download of its own, which a small fight on a screen never needs. */
export const simplifier = inWorker<{ coarserLevels: typeof coarserLevels }>(
  () => new Worker(new URL('./simplifier.worker.ts', import.meta.url), { type: 'module' }),
).call;
