import { LOOPS } from './loops.ts';
import type { AudioTrack } from './recording.ts';
import { PIECES } from './score.ts';

/** A worker is told which to record by its place here. */
export const TRACKS: readonly AudioTrack[] = [
  ...Object.values(LOOPS),
  ...Object.values(PIECES).flatMap(({ layers }) => layers),
];
