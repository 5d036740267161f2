// Everyone's poses on the latest ticks. They are kept packed, which also rounds them. As records they would take eight
// times the memory, and each tick would push all else out of the processor's cache by writing over the oldest.

import { NONE } from '../specs.ts';
import { columnOf, unpackerOf } from '../state/codec.ts';
import { MAX_EFFECTS } from '../state/fighter.ts';
import { MAX_LAG_TICKS } from '../time.ts';
import { createPose, effectCodec, mixPoses, type Pose, poseBodyCodec, poseCodec } from './pose.ts';

/** The present, each tick that a lagging player may be seeing, and one more to sweep from. */
export const HISTORY_TICKS = MAX_LAG_TICKS + 2;

/** A ring of ticks, each with a packed pose for every place. */
export interface PoseHistory {
  readonly places: number;
  readonly packed: Int32Array;
}

const WIDTH = poseCodec.fields.length;
const PRESENT = columnOf(poseCodec, '.present');
const EFFECTS = columnOf(poseCodec, '.effects');
const EFFECT_WIDTH = effectCodec.fields.length;
const EFFECT_SPEC = columnOf(effectCodec, '.spec');

export function createHistory(places: number): PoseHistory {
  const packed = new Int32Array(HISTORY_TICKS * places * WIDTH);
  const absent = createPose();
  for (let at = 0; at < packed.length; at += WIDTH) poseCodec.pack(absent, packed, at);
  return { places, packed };
}

const startOf = ({ places }: PoseHistory, id: number, tick: number): number =>
  (((tick + HISTORY_TICKS) % HISTORY_TICKS) * places + id) * WIDTH;

/** The integers themselves, and not a copy of them. */
export function packedPoseAt(history: PoseHistory, id: number, tick: number): Int32Array {
  const at = startOf(history, id, tick);
  return history.packed.subarray(at, at + WIDTH);
}

export const isPresentAt = (history: PoseHistory, id: number, tick: number): boolean =>
  history.packed[startOf(history, id, tick) + PRESENT] !== 0;

export function hasEffectsAt(history: PoseHistory, id: number, tick: number): boolean {
  const first = startOf(history, id, tick) + EFFECTS + EFFECT_SPEC;
  for (let slot = 0; slot < MAX_EFFECTS; slot++) if (history.packed[first + slot * EFFECT_WIDTH] !== NONE) return true;
  return false;
}

/** What is meaningless in the pose is left out, so nothing depends on what that record was last used for. */
export function keepPose(history: PoseHistory, id: number, tick: number, pose: Pose): void {
  const { packed } = history;
  const start = startOf(history, id, tick);
  if (!pose.present) {
    packed[start + PRESENT] = 0;
    return;
  }
  poseBodyCodec.pack(pose, packed, start);
  for (let slot = 0, at = start + EFFECTS; slot < MAX_EFFECTS; slot++, at += EFFECT_WIDTH) {
    if (pose.effects[slot].spec === NONE) packed[at + EFFECT_SPEC] = NONE;
    else effectCodec.pack(pose.effects[slot], packed, at);
  }
}

/** Has a fighter stand on the tick before as it does on this one. One who was put there would be drawn flying. */
export function cutToPose(history: PoseHistory, id: number, tick: number): void {
  packedPoseAt(history, id, tick - 1).set(packedPoseAt(history, id, tick));
}

function unpackEffects({ effects }: Pose, packed: Int32Array, start: number): void {
  for (let slot = 0, at = start + EFFECTS; slot < MAX_EFFECTS; slot++, at += EFFECT_WIDTH) {
    if (packed[at + EFFECT_SPEC] === NONE) effects[slot].spec = NONE;
    else effectCodec.unpack(effects[slot], packed, at);
  }
}

export function readPose(out: Pose, history: PoseHistory, id: number, tick: number): Pose {
  const start = startOf(history, id, tick);
  poseBodyCodec.unpack(out, history.packed, start);
  unpackEffects(out, history.packed, start);
  return out;
}

/** What it returns holds until it is called again. */
export type PoseReader<Part extends keyof Pose> = (history: PoseHistory, id: number, tick: number) => Pick<Pose, Part>;

/** For whoever needs only these parts of a pose. */
export function poseReader<Part extends keyof Pose>(...parts: Part[]): PoseReader<Part> {
  const pose = createPose();
  const ofBody = parts.filter((part) => part !== 'effects');
  const hasEffects = ofBody.length < parts.length;
  const unpack = unpackerOf(poseCodec, ofBody);
  return (history, id, tick) => {
    const start = startOf(history, id, tick);
    unpack(pose, history.packed, start);
    if (hasEffects) unpackEffects(pose, history.packed, start);
    return pose;
  };
}

const before = createPose();

/** The pose that lies this share of the way from the tick before to this one. */
export function blendPose(out: Pose, history: PoseHistory, id: number, tick: number, share: number): void {
  mixPoses(readPose(out, history, id, tick), readPose(before, history, id, tick - 1), share);
}

/** The same for a moment that is given in ticks. On a whole tick it reads no other. */
export function readPoseBetween(out: Pose, history: PoseHistory, id: number, moment: number): void {
  const tick = Math.ceil(moment);
  if (tick === moment) readPose(out, history, id, tick);
  else blendPose(out, history, id, tick, moment - tick + 1);
}
