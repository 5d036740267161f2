// `#synthesiser` is this in Node, and in-worker.ts in the page: see "imports" in package.json.
import { inPlace } from '../../render/workshop/remote.ts';
import { JOBS } from './jobs.ts';

export const createSynthesiser = () => inPlace(JOBS);
