import { inWorker } from '../workshop/remote.ts';
import type * as jobs from './jobs.ts';

/** It holds the glTF loader, which only a pack with models needs. */
export const importer = inWorker<typeof jobs>(
  () => new Worker(new URL('./importer.worker.ts', import.meta.url), { type: 'module' }),
);
