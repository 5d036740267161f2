// All the slow synthesis. The page has it done in workers; Node and the gallery do it in place.

import { record } from '../backing/recording.ts';
import { TRACKS } from '../backing/tracks.ts';
import { synthesise } from './sounds.ts';

export const JOBS = { take: synthesise, track: (index: number) => record(TRACKS[index]) };
