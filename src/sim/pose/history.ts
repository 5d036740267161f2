// The poses of every fighter, or of every object, on the latest ticks: for lag compensation, and for drawing between
// ticks. They are kept packed, which also rounds them.
import { type Codec, unpackerOf } from '../state/codec.ts';
import { MAX_LAG_TICKS } from '../time.ts';
import { type Pose, poseCodec } from './pose.ts';

/** The present, each tick that a lagging player may be seeing, and one more to sweep from. */
export const HISTORY_TICKS = MAX_LAG_TICKS + 2;

/** `present` must be declared first. While it is false the rest is meaningless. */
interface Posed {
  present: boolean;
}

/** A ring of ticks, each with a packed pose for every slot. */
export interface History<T extends Posed> {
  readonly codec: Codec<T>;
  /** Takes `to` back until it is only `t` of the way from `from`. */
  mix(to: T, from: T, t: number): void;
  readonly slots: number;
  readonly packed: Int32Array;
  /** Scratch, for the earlier of two poses that are being blended. */
  readonly earlier: T;
}

export function createHistory<T extends Posed>(codec: Codec<T>, mix: History<T>['mix'], slots: number): History<T> {
  const packed = new Int32Array(HISTORY_TICKS * slots * codec.fields.length);
  return { codec, mix, slots, packed, earlier: codec.create() };
}

const startOf = <T extends Posed>({ slots, codec }: History<T>, id: number, tick: number): number =>
  (((tick + HISTORY_TICKS) % HISTORY_TICKS) * slots + id) * codec.fields.length;

/** The integers themselves, and not a copy of them. */
export function packedPoseAt<T extends Posed>(history: History<T>, id: number, tick: number): Int32Array {
  const at = startOf(history, id, tick);
  return history.packed.subarray(at, at + history.codec.fields.length);
}

export const isPresentAt = <T extends Posed>(history: History<T>, id: number, tick: number): boolean =>
  history.packed[startOf(history, id, tick)] !== 0;

/** Of an absent pose only that is kept, so nothing depends on what its record was last used for. */
export function keepPose<T extends Posed>(history: History<T>, id: number, tick: number, pose: T): void {
  const start = startOf(history, id, tick);
  if (pose.present) history.codec.pack(pose, history.packed, start);
  else history.packed[start] = 0;
}

/** Makes the tick before the same as this one, so that a teleport is not drawn as a flight. */
export function cutToPose<T extends Posed>(history: History<T>, id: number, tick: number): void {
  packedPoseAt(history, id, tick - 1).set(packedPoseAt(history, id, tick));
}

export function readPose<T extends Posed>(out: T, history: History<T>, id: number, tick: number): T {
  out.present = isPresentAt(history, id, tick);
  if (out.present) history.codec.unpack(out, history.packed, startOf(history, id, tick));
  return out;
}

/** A `readPose` that unpacks only some members of a fighter's pose. Most rules need one or two of them. */
export function poseReader<Member extends keyof Pose>(...members: Member[]) {
  const unpack = unpackerOf(poseCodec, members);
  return (out: Pose, history: History<Pose>, id: number, tick: number): Pick<Pose, Member> => {
    unpack(out, history.packed, startOf(history, id, tick));
    return out;
  };
}

/** The pose that lies `t` of the way from the tick before to this one. */
export function blendPose<T extends Posed>(out: T, history: History<T>, id: number, tick: number, t: number): void {
  if (!readPose(out, history, id, tick).present || t === 1) return;
  history.mix(out, readPose(history.earlier, history, id, tick - 1), t);
}

/** The same for a moment that is given in ticks. */
export function readPoseBetween<T extends Posed>(out: T, history: History<T>, id: number, moment: number): void {
  const tick = Math.ceil(moment);
  blendPose(out, history, id, tick, moment - tick + 1);
}
