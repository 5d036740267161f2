// No hand is tracked across a gap between frames, so a sparse clip has no strokes, which would pass for a verdict.
import type { ClipFrame } from '../../content/clip.ts';
import { InputError } from '../../content/input-error.ts';
import { MAX_GAP_SECONDS } from '../../sim/swing/tracking-sampler.ts';

/** About the shortest stroke. */
const MIN_RUN_SECONDS = 0.2;
/** Real recordings at 30 Hz lose up to 2% of their time to dropped frames. */
const WARNING_FRACTION = 0.1;

const GAP = `${Math.round(MAX_GAP_SECONDS * 1000)} ms`;

/** Throws an `InputError` if no part of the clip can be judged. Returns a warning if much of it cannot. */
export function checkGaps(name: string, frames: readonly ClipFrame[]): string | null {
  let [runSeconds, longestSeconds, lostSeconds] = [0, 0, 0];
  for (let index = 1; index < frames.length; index++) {
    const seconds = frames[index][0] - frames[index - 1][0];
    const isGap = seconds > MAX_GAP_SECONDS;
    if (isGap) lostSeconds += seconds;
    runSeconds = isGap ? 0 : runSeconds + seconds;
    longestSeconds = Math.max(longestSeconds, runSeconds);
  }
  const spanSeconds = frames[frames.length - 1][0] - frames[0][0];
  if (longestSeconds < MIN_RUN_SECONDS) {
    const found = `${frames.length} ${frames.length === 1 ? 'frame' : 'frames'} in ${spanSeconds.toFixed(1)} s`;
    const needed = `${MIN_RUN_SECONDS} s with no gap of over ${GAP}`;
    throw new InputError(
      `${name} is too sparse to judge: it has ${found}, and never ${needed}; record at 30 Hz or more`,
    );
  }
  if (lostSeconds <= WARNING_FRACTION * spanSeconds) return null;
  const percent = Math.round((100 * lostSeconds) / spanSeconds);
  return `${name} is too sparse for ${percent}% of its time, where frames are over ${GAP} apart and no stroke is seen`;
}
