// `#workshop` is this in Node, and in-worker.ts in the page: see "imports" in package.json.
import { coarserLevels } from '../modelling/simplify.ts';
import { JOBS } from './jobs.ts';
import { inPlace } from './remote.ts';

export const workshop = inPlace(JOBS);
export const simplifier = inPlace({ coarserLevels });
