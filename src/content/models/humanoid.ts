// Finds the bones of a humanoid, and which way it stands and faces.
import { add, cross, distance, dot, length, mix, normalize, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import type { ImportedModel } from '../imported-models.ts';
import { InputError, quote } from '../input-error.ts';
import {
  HUMANOID_BONES,
  type HumanoidBone,
  LIMB_ALIASES,
  LIMB_JOINTS,
  readBoneName,
  SIDE_NAMES,
  tagsIn,
} from './bone-names.ts';
import type { ModelScene } from './model-scene.ts';

export interface Humanoid {
  /** Nodes. */
  readonly bones: Readonly<Record<HumanoidBone, number>>;
  /** Its own right, up and back, in the file's space. */
  readonly axes: readonly [Vec3, Vec3, Vec3];
}

/** A spine that leans less than about 30° from one of the file's axes is taken to stand along it. */
const UPRIGHT_COSINE = 0.87;
const AXES = [1, -1].flatMap((sign) => [vec3(sign, 0, 0), vec3(0, sign, 0), vec3(0, 0, sign)]);
/** No part of a limb is shorter or longer than this, in lengths of the trunk. */
const SEGMENT = { least: 0.02, most: 20 };
const SEGMENTS = [
  ['UpperArm', 'LowerArm'],
  ['LowerArm', 'Hand'],
  ['UpperLeg', 'LowerLeg'],
  ['LowerLeg', 'Foot'],
] as const;

function findBones({ nodes, vrmBones }: ModelScene, { asset, file, options }: ImportedModel): Humanoid['bones'] {
  const tags = tagsIn(nodes.filter(({ isJoint }) => isJoint).map(({ name }) => name));
  // A mesh may be called "Head" too, and a control "Hand", so the joints of a skin come first.
  const named = nodes
    .map(({ name, isJoint }, node) => ({ ...readBoneName(name, tags), node, isJoint }))
    .sort((a, b) => Number(b.isJoint) - Number(a.isJoint));
  const found = new Map<HumanoidBone, number>();
  const find = (bone: HumanoidBone, side: string | undefined, aliases: readonly string[]): void => {
    const given = options.bones?.[bone];
    const taken = [...found.values()];
    const byAlias = aliases.flatMap((alias) =>
      named.filter((each) => each.side === side && each.word === alias && !taken.includes(each.node)),
    );
    const usual = vrmBones.get(bone) ?? (byAlias.find(({ isJoint }) => isJoint) ?? byAlias.at(0))?.node;
    const node = given === undefined ? usual : named.find((each) => nodes[each.node].name === given)?.node;
    if (node !== undefined) found.set(bone, node);
    else if (given) throw new InputError(`${asset}: bones.${bone} cannot be ${quote(given)}; ${choices()}`);
  };
  const choices = (): string => {
    const joints = nodes.filter(({ isJoint }) => isJoint).map(({ name }) => name);
    return joints.length > 0 ? `its bones are ${joints.join(', ')}` : 'it has no skin, so it may need rigging first';
  };
  find('head', undefined, ['head']);
  for (const side of SIDE_NAMES) for (const joint of LIMB_JOINTS) find(`${side}${joint}`, side, LIMB_ALIASES[joint]);
  const missing = HUMANOID_BONES.filter((bone) => !found.has(bone));
  if (missing.length > 0) {
    throw new InputError(`${asset}: bones must name the ${missing.join(', ')} of ${file}; ${choices()}`);
  }
  return Object.fromEntries(found) as Humanoid['bones'];
}

const snapped = (direction: Vec3): Vec3 => AXES.find((axis) => dot(axis, direction) > UPRIGHT_COSINE) ?? direction;

/** Units and axes are taken from the skeleton itself, so a model may be of any size and face any way. */
export function findHumanoid(scene: ModelScene, model: ImportedModel): Humanoid {
  const bones = findBones(scene, model);
  const at = (bone: HumanoidBone): Vec3 => {
    const { world } = scene.nodes[bones[bone]];
    return vec3(world[12], world[13], world[14]);
  };
  const refuse = (cause: string): never => {
    throw new InputError(`${model.asset}: bones do not make a humanoid of ${model.file}: ${cause}`);
  };
  const hips = mix(vec3(), at('leftUpperLeg'), at('rightUpperLeg'), 0.5);
  const trunk = subtract(vec3(), mix(vec3(), at('leftUpperArm'), at('rightUpperArm'), 0.5), hips);
  const isFair = (span: number): boolean => span > SEGMENT.least * length(trunk) && span < SEGMENT.most * length(trunk);
  for (const side of SIDE_NAMES) {
    for (const [from, to] of SEGMENTS) {
      if (!isFair(distance(at(`${side}${from}`), at(`${side}${to}`))))
        refuse(`its ${side}${from} and ${side}${to} are in one place, or far too far apart`);
    }
  }
  const up = snapped(normalize(vec3(), trunk));
  const across = (joint: 'UpperArm' | 'UpperLeg'): Vec3 => subtract(vec3(), at(`right${joint}`), at(`left${joint}`));
  const back = cross(vec3(), add(vec3(), across('UpperArm'), across('UpperLeg')), up);
  if (!isFair(length(back)) || !(dot(across('UpperArm'), across('UpperLeg')) > 0))
    refuse('its left and right are mixed up');
  if (!isFair(dot(subtract(vec3(), at('head'), hips), up))) refuse('its head is not above its hips');
  normalize(back, back);
  return { bones, axes: [cross(vec3(), up, back), up, back] };
}
