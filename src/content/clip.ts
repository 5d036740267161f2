// Motion clips: `{"frames": [[t, head, left, right], …]}`, each pose `x y z qx qy qz qw`.

import type { Tracker, Tracking } from '../sim/intent.ts';
import { normalizeQuat, setQuat } from '../sim/math/quat.ts';
import { median } from '../sim/math/scalar.ts';
import { set } from '../sim/math/vec3.ts';
import { InputError } from './input-error.ts';
import { parseJson } from './validate.ts';

/** About half an hour at 90 Hz. */
export const MAX_CLIP_BYTES = 32 * 1024 * 1024;
const MAX_CLIP_SECONDS = 4 * 60 * 60;

const POSE_SIZE = 7;
const FRAME_SIZE = 1 + 3 * POSE_SIZE;
/** A headset above this is not measured in metres. */
const MAX_HEAD_METRES = 4;

export type ClipFrame = readonly number[];

const FORMAT = 'a time, then x y z qx qy qz qw for the head, the left hand and the right hand';

function checkFrame(name: string, frame: unknown, index: number): asserts frame is ClipFrame {
  const where = `${name}: frames[${index}]`;
  if (!Array.isArray(frame) || frame.length !== FRAME_SIZE) {
    const found = Array.isArray(frame) ? `has ${frame.length} values` : 'is not a list';
    throw new InputError(`${where} ${found}; a frame is ${FRAME_SIZE} numbers: ${FORMAT}`);
  }
  const column = frame.findIndex((value) => !Number.isFinite(value));
  if (column >= 0) {
    const value = typeof frame[column] === 'number' ? frame[column] : JSON.stringify(frame[column]).slice(0, 40);
    throw new InputError(`${where}[${column}] is ${value}, not a finite number`);
  }
}

/** Returns the frames in strictly rising time. Of several with one timestamp, the last stands. */
export function parseClip(name: string, source: string): ClipFrame[] {
  const clip = parseJson(name, source);
  if (typeof clip !== 'object' || clip === null || !('frames' in clip) || !Array.isArray(clip.frames)) {
    throw new InputError(`${name} has no "frames" list; a clip is {"frames": [[…], …]}, each frame ${FORMAT}`);
  }
  const frames: ClipFrame[] = [];
  for (const [index, frame] of (clip.frames as unknown[]).entries()) {
    checkFrame(name, frame, index);
    const lastSeconds = frames.at(-1)?.[0] ?? Number.NEGATIVE_INFINITY;
    if (frame[0] < lastSeconds) {
      throw new InputError(`${name}: frames[${index}] goes back in time, from ${lastSeconds} s to ${frame[0]} s`);
    }
    if (frame[0] === lastSeconds) frames.pop();
    frames.push(frame);
  }
  checkUnits(name, frames);
  return frames;
}

/** A clip in other units would be judged to hold no stroke at all, which would pass for a verdict. */
function checkUnits(name: string, frames: readonly ClipFrame[]): void {
  if (frames.length === 0) throw new InputError(`${name} has no frames`);
  const headMetres = median(frames.map((frame) => frame[2]));
  if (Math.abs(headMetres) > MAX_HEAD_METRES) {
    throw new InputError(`${name}: the head is at y = ${headMetres}; positions must be in metres, with the floor at 0`);
  }
  const gapSeconds = median(frames.slice(1).map((frame, i) => frame[0] - frames[i][0]));
  if (gapSeconds >= 1) {
    throw new InputError(
      `${name}: frames are ${gapSeconds.toFixed(1)} apart; times must be in seconds, not milliseconds, and 1 Hz or less is too sparse to judge`,
    );
  }
  const seconds = frames[frames.length - 1][0] - frames[0][0];
  if (seconds > MAX_CLIP_SECONDS) {
    throw new InputError(`${name} spans ${Math.round(seconds)} s; the limit is ${MAX_CLIP_SECONDS} s`);
  }
}

/** A rotation of all zeros is how a recorder says that it had no pose. */
function readPose(out: Tracker, frame: ClipFrame, at: number): void {
  set(out.position, frame[at], frame[at + 1], frame[at + 2]);
  const { x, y, z, w } = setQuat(out.rotation, frame[at + 3], frame[at + 4], frame[at + 5], frame[at + 6]);
  out.tracked = x !== 0 || y !== 0 || z !== 0 || w !== 0;
  normalizeQuat(out.rotation, out.rotation);
}

export function readFrame(out: Tracking, frame: ClipFrame): Tracking {
  readPose(out.head, frame, 1);
  readPose(out.grips[0], frame, 1 + POSE_SIZE);
  readPose(out.grips[1], frame, 1 + 2 * POSE_SIZE);
  return out;
}
