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

/** "mixamorig:LeftUpLeg_03" is an `upleg` on the left, and "upperarm.r" an `upperarm` on the right. */
export function readBoneName(name: string): { side: string | undefined; word: string } {
  const bare = name.replace(/.*[:|]/, '').replace(/(?<=[a-z])(?=[A-Z])|(?<=^[LR])(?=[A-Z][a-z])/g, ' ');
  const words = (bare.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !PREFIXES.has(word));
  const sideOf = (word: string) => SIDE_NAMES.find((side) => word === side || word === side[0]);
  return { side: words.map(sideOf).find(Boolean), word: words.filter((word) => !sideOf(word)).join('') };
}
