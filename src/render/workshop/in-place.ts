// `#workshop` is this in Node, and in-worker.ts in the page: see "imports" in package.json.
import { coarserLevels } from '../modelling/simplify.ts';
import * as siegeJobs from '../models/siege-registry.ts';
import * as jobs from './jobs.ts';
import { inPlace } from './remote.ts';

export const workshop = inPlace(jobs);
export const armoury = inPlace(siegeJobs);
export const simplifier = inPlace({ coarserLevels });

/** In place, a rehearsal would only move the wait. */
export const afterRehearsal = <Result>(start: () => Promise<Result>): Promise<Result> => start();
