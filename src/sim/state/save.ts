// A whole world as integers: for rewinding it, hashing it, and finding where two worlds part.

import { scramble } from '../math/random.ts';
import { HISTORY_TICKS, type History, packedPoseAt } from '../pose/history.ts';
import type { Codec } from './codec.ts';
import { fighterCodec } from './fighter.ts';
import { objectCodec } from './object.ts';
import { pendingHitCodec, progressCodec, type World } from './world.ts';

type Packer<T> = Pick<Codec<T>, 'fields' | 'pack' | 'unpack'>;

/** One declared record among others, with the name by which a difference in it is reported. */
export interface Section<T = unknown> {
  readonly name: string;
  readonly codec: Packer<T>;
  readonly state: T;
  /** Where it is one of a list. */
  readonly index?: number;
}

export const section = <T>(name: string, codec: Packer<T>, state: T, index?: number): Section => ({
  name,
  codec,
  state,
  index,
});

const PACKED: Packer<Int32Array> = {
  fields: [],
  pack: (pose, out, at) => out.set(pose, at),
  unpack: (pose, packed, at) => pose.set(packed.subarray(at, at + pose.length)),
};

function sectionsOfHistory<T extends { present: boolean }>(name: string, history: History<T>): Section[] {
  const codec = { ...PACKED, fields: history.codec.fields };
  return Array.from({ length: HISTORY_TICKS * history.slots }, (_, index) => {
    const [tick, id] = [Math.floor(index / history.slots), index % history.slots];
    return section(`${name}[${tick}]`, codec, packedPoseAt(history, id, tick), id);
  });
}

/** What a snapshot carries of a world, in its order. */
export const stateSectionsOf = (world: World): Section[] => [
  section('world', progressCodec, world),
  ...world.fighters.map((fighter, id) => section('fighters', fighterCodec, fighter, id)),
  ...world.objects.map((object, id) => section('objects', objectCodec, object, id)),
  section('modeState', world.mode.state, world.modeState),
];

/** Everything in a world that changes. Pending hits come last, since only their number varies. */
const sectionsOf = (world: World): Section[] => [
  ...stateSectionsOf(world),
  ...sectionsOfHistory('poses', world.poses),
  ...sectionsOfHistory('objectPoses', world.objectPoses),
  ...world.pendingHits.map((hit, index) => section('pendingHits', pendingHitCodec, hit, index)),
];

export const sizeOfSections = (sections: readonly Section[]): number =>
  sections.reduce((size, { codec }) => size + codec.fields.length, 0);

export function packSections(
  sections: readonly Section[],
  packed: Int32Array = new Int32Array(sizeOfSections(sections)),
): Int32Array {
  let at = 0;
  for (const { codec, state } of sections) {
    codec.pack(state, packed, at);
    at += codec.fields.length;
  }
  return packed;
}

export function unpackSections(sections: readonly Section[], packed: Int32Array): void {
  let at = 0;
  for (const { codec, state } of sections) {
    codec.unpack(state, packed, at);
    at += codec.fields.length;
  }
}

export const saveWorld = (world: World): Int32Array => packSections(sectionsOf(world));

/** Rewinds a world to what was saved from it, or from another with the same content and number of slots. */
export function restoreWorld(world: World, saved: Int32Array): void {
  world.events.length = 0;
  world.pendingHits.length = 0;
  const hits = (saved.length - sizeOfSections(sectionsOf(world))) / pendingHitCodec.fields.length;
  for (let i = 0; i < hits; i++) world.pendingHits.push(pendingHitCodec.create());
  unpackSections(sectionsOf(world), saved);
}

function hashOf(packed: Int32Array): string {
  const hash = packed.reduce((sum, value) => (scramble(sum ^ value) + 1) | 0, packed.length);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export const hashWorld = (world: World): string => hashOf(saveWorld(world));

/** The path of each packed integer, such as `fighters[2].position.x`. */
export const columnNamesOf = (sections: readonly Section[]): string[] =>
  sections.flatMap(({ name, codec, index }) =>
    codec.fields.map(({ path }) => `${name}${index === undefined ? '' : `[${index}]`}${path}`),
  );

/** Names the first field in which a world differs from a saved one, or returns null if none does. */
export function firstDifference(world: World, saved: Int32Array): string | null {
  const now = saveWorld(world);
  const at = now.findIndex((value, column) => value !== saved[column]);
  if (at < 0) return now.length === saved.length ? null : `tick ${world.tick}: there are fewer pending hits`;
  return `tick ${world.tick}: ${columnNamesOf(sectionsOf(world))[at]} packs to ${now[at]}, not ${saved[at]}`;
}
