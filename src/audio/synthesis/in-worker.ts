import { inWorker } from '../../render/workshop/remote.ts';
import type { JOBS } from './jobs.ts';

export const createSynthesiser = () =>
  inWorker<typeof JOBS>(() => new Worker(new URL('./synthesiser.worker.ts', import.meta.url), { type: 'module' }));
