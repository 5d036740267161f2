// The usual names of a humanoid's bones, in the rigs of Mixamo, VRM, Unreal, KayKit and their kin.

/** What each may be called, without its side, best first. A bare "leg" is a thigh in some rigs and a shin in others. */
export const LIMB_ALIASES = {
  UpperArm: ['upperarm', 'uparm', 'arm', 'shoulder'],
  LowerArm: ['lowerarm', 'forearm', 'elbow'],
  Hand: ['wrist', 'hand', 'fist', 'palm'],
  UpperLeg: ['upperleg', 'upleg', 'thigh', 'leg', 'hip'],
  LowerLeg: ['lowerleg', 'calf', 'shin', 'knee', 'leg'],
  Foot: ['foot', 'ankle'],
} as const;

/** In the order of `Side`. */
export const SIDE_NAMES = ['left', 'right'] as const;

export type LimbJoint = keyof typeof LIMB_ALIASES;
export type HumanoidBone = 'head' | `${(typeof SIDE_NAMES)[number]}${LimbJoint}`;

export const LIMB_JOINTS = Object.keys(LIMB_ALIASES) as LimbJoint[];

/** Those that a model must have, by VRM's names. The trunk is whatever lies between them. */
export const HUMANOID_BONES: readonly HumanoidBone[] = [
  'head',
  ...SIDE_NAMES.flatMap((side) => LIMB_JOINTS.map((joint) => `${side}${joint}` as const)),
];

/** What exporters put before every bone's name. */
const PREFIXES = new Set(['mixamorig', 'def', 'j', 'c', 'bip', 'cc', 'base', 'armature', 'skeleton', 'b', 'bone']);

/** Rigify numbers the head as the last bone of the spine. */
const RIGIFY_HEAD = /(^|-)spine\.?006$/;

function wordsIn(name: string): string[] {
  const bare = name
    .slice(0, 100)
    .replace(RIGIFY_HEAD, '-head')
    .replace(/.*[:|]/, '')
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=^[LR])(?=[A-Z][a-z])/g, ' ');
  return (bare.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !PREFIXES.has(word));
}

const sideOf = (word: string) => SIDE_NAMES.find((side) => word === side || word === side[0]);

/** What a rigger has put in most of the bones' names, as "Knight" and "jnt" are in "Knight_Head_jnt". */
export function tagsIn(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) for (const word of new Set(wordsIn(name))) counts.set(word, (counts.get(word) ?? 0) + 1);
  // Most of Mixamo's bones are fingers, whose names have "Hand" in them.
  const isMeant = (word: string): boolean => word === 'hand' || sideOf(word) !== undefined;
  return [...counts].flatMap(([word, count]) => (count > names.length / 2 && !isMeant(word) ? word : []));
}

/** "mixamorig:LeftUpLeg_03" is an `upleg` on the left, and "upperarm.r" an `upperarm` on the right. */
export function readBoneName(name: string, tags: readonly string[] = []): { side: string | undefined; word: string } {
  const words = wordsIn(name).filter((word) => !tags.includes(word));
  return { side: words.map(sideOf).find(Boolean), word: words.filter((word) => !sideOf(word)).join('') };
}
