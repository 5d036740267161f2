// `#importer` is this in Node, and in-worker.ts in the page: see "imports" in package.json.
import { inPlace } from '../workshop/remote.ts';
import { bakeBody, bakeWeapon, faultIn } from './jobs.ts';

export const importer = inPlace({ bakeBody, bakeWeapon, faultIn });
