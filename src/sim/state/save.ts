// A whole world as integers: for rewinding it, hashing it, and finding where two worlds part.

import { scramble } from '../math/random.ts';
import { HISTORY_TICKS, packedPoseAt } from '../pose/history.ts';
import { poseCodec } from '../pose/pose.ts';
import type { Codec } from './codec.ts';
import { fighterCodec } from './fighter.ts';
import { pendingHitCodec, progressCodec, type World } from './world.ts';

type Packer<T> = Pick<Codec<T>, 'fields' | 'pack' | 'unpack'>;

/** One declared record among others, with the name by which a difference in it is reported. */
export interface Part<T = unknown> {
  readonly name: string;
  readonly codec: Packer<T>;
  readonly state: T;
}

export const part = <T>(name: string, codec: Packer<T>, state: T): Part => ({ name, codec, state });

const packedPose: Packer<Int32Array> = {
  fields: poseCodec.fields,
  pack: (pose, out, at) => out.set(pose, at),
  unpack: (pose, packed, at) => pose.set(packed.subarray(at, at + pose.length)),
};

const posesOf = ({ fighters, poses }: World): Part[] =>
  Array.from({ length: HISTORY_TICKS }, (_, slot) =>
    fighters.map((_, id) => part(`poses[${slot}][${id}]`, packedPose, packedPoseAt(poses, id, slot))),
  ).flat();

/** Everything in a world that changes. Pending hits come last, since only their number varies. */
const partsOf = (world: World): Part[] => [
  part('world', progressCodec, world),
  ...world.fighters.map((fighter, id) => part(`fighters[${id}]`, fighterCodec, fighter)),
  ...posesOf(world),
  ...world.pendingHits.map((hit, index) => part(`pendingHits[${index}]`, pendingHitCodec, hit)),
];

const sizeOf = (parts: readonly Part[]): number => parts.reduce((size, { codec }) => size + codec.fields.length, 0);

export function packParts(parts: readonly Part[]): Int32Array {
  const packed = new Int32Array(sizeOf(parts));
  let at = 0;
  for (const { codec, state } of parts) {
    codec.pack(state, packed, at);
    at += codec.fields.length;
  }
  return packed;
}

export function unpackParts(parts: readonly Part[], packed: Int32Array): void {
  let at = 0;
  for (const { codec, state } of parts) {
    codec.unpack(state, packed, at);
    at += codec.fields.length;
  }
}

export const saveWorld = (world: World): Int32Array => packParts(partsOf(world));

/** Rewinds a world to what was saved from it, or from another with the same content and number of places. */
export function restoreWorld(world: World, saved: Int32Array): void {
  world.events.length = 0;
  world.pendingHits.length = 0;
  const hits = (saved.length - sizeOf(partsOf(world))) / pendingHitCodec.fields.length;
  for (let i = 0; i < hits; i++) world.pendingHits.push(pendingHitCodec.create());
  unpackParts(partsOf(world), saved);
}

function hashOf(packed: Int32Array): string {
  const hash = packed.reduce((sum, value) => (scramble(sum ^ value) + 1) | 0, packed.length);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export const hashWorld = (world: World): string => hashOf(saveWorld(world));

/** Names the first field in which a world differs from a saved one, or returns null if none does. */
export function firstDifference(world: World, saved: Int32Array): string | null {
  const now = saveWorld(world);
  let at = 0;
  for (const { name, codec } of partsOf(world)) {
    for (const { path } of codec.fields) {
      if (now[at] !== saved[at]) return `tick ${world.tick}: ${name}${path} packs to ${now[at]}, not ${saved[at]}`;
      at++;
    }
  }
  return at === saved.length ? null : `tick ${world.tick}: there are fewer pending hits`;
}
