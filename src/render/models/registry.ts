import { Vector3 } from 'three';
import { FIGHTER_MODELS, type FighterModelName, WEAPON_MODELS, type WeaponModelName } from '../../content/art.ts';
import { oneOf } from '../../content/input-error.ts';
import { FIGURE_PAINTS, type Paint } from '../../content/palettes.ts';
import { type Quat, quat } from '../../sim/math/quat.ts';
import { type Build, type Content, DAMAGE_TYPES, type FighterSpec, type WeaponSpec } from '../../sim/specs.ts';
import { buildLodChain, type LodChain } from '../modelling/levels.ts';
import type { MeshPart } from '../modelling/merge.ts';
import { type MeshShape, mirrored } from '../modelling/shape.ts';
import { once } from '../once.ts';
import { ARMOURS } from './armours.ts';
import { axe } from './axe.ts';
import { dagger } from './dagger.ts';
import { fletch } from './fletch.ts';
import { fuse } from './fuse.ts';
import { hammer } from './hammer.ts';
import { brute, champion, shieldBearer } from './heavy-troops.ts';
import { javelineer, levy, reaver, sapper, skirmisher } from './light-troops.ts';
import { BONE_NAMES, type FighterModel, LIMB_BONES, type SpringBone, TRUNK_BONES, type WeaponModel } from './model.ts';
import { PROP_NAMES, type PROPS } from './props.ts';
import { shield } from './shield.ts';
import { spear } from './spear.ts';
import { sword } from './sword.ts';
import { AXLES, axle, gun, hull, key, turret } from './tank.ts';
import { warden } from './warden.ts';
import { wisp } from './wisp.ts';

const FIGHTERS: Record<FighterModelName, (build: Build) => FighterModel> = {
  warden,
  fuse,
  wisp,
  fletch,
  levy,
  skirmisher,
  javelineer,
  sapper,
  reaver,
  shieldBearer,
  brute,
  champion,
};
const WEAPONS: Record<WeaponModelName, (spec: WeaponSpec) => WeaponModel> = {
  sword,
  hammer,
  spear,
  axe,
  dagger,
  shield,
  nothing: () => ({ shapes: [], handle: quat() }),
};

/** `team` comes last, so that a figure's team can be added to its index. */
const PAINTS: readonly Paint[] = [...FIGURE_PAINTS, 'team'];

export interface FighterMeshes {
  readonly body: LodChain;
  readonly springBones: readonly SpringBone[];
  /** By `Side`: each hand as its owner sees it in VR. */
  readonly ownHands: readonly LodChain[];
}

export interface WeaponMesh {
  readonly mesh: LodChain;
  readonly handle: Quat;
}

const onBone = (shapes: readonly MeshShape[], bone: number): MeshPart[] =>
  shapes.map((shape) => ({ shape, boneAt: () => bone }));

/** Each point follows the link beside it, and those before the first joint stay with the parent. */
function onLinks({ parent, joints, shapes }: SpringBone, firstLink: number): MeshPart[] {
  const isPast = (point: Vector3, joint: number): boolean =>
    new Vector3().subVectors(point, joints[joint]).dot(new Vector3().subVectors(joints[joint + 1], joints[joint])) > 0;
  const boneAt = (point: Vector3): number => {
    let passed = 0;
    while (passed < joints.length - 1 && isPast(point, passed)) passed++;
    return passed > 0 ? firstLink + passed - 1 : BONE_NAMES.indexOf(parent);
  };
  return shapes.map((shape) => ({ shape, boneAt }));
}

export const fighterMeshes = once((spec: FighterSpec): FighterMeshes => {
  const name = oneOf(`assets/fighters/${spec.id}.json: model`, spec.model, FIGHTER_MODELS);
  const { trunk, limbs, springBones, ownHand } = FIGHTERS[name](spec.build);
  const parts = [
    ...TRUNK_BONES.flatMap((bone) => onBone(trunk[bone], BONE_NAMES.indexOf(bone))),
    ...LIMB_BONES.flatMap((bone) => onBone(limbs[bone].map(mirrored), BONE_NAMES.indexOf(`Left${bone}`))),
    ...LIMB_BONES.flatMap((bone) => onBone(limbs[bone], BONE_NAMES.indexOf(`Right${bone}`))),
  ];
  let firstLink = BONE_NAMES.length;
  for (const springBone of springBones) {
    parts.push(...onLinks(springBone, firstLink));
    firstLink += springBone.joints.length - 1;
  }
  return {
    body: buildLodChain(parts, PAINTS),
    springBones,
    ownHands: [buildLodChain(onBone(ownHand.map(mirrored), 0), PAINTS), buildLodChain(onBone(ownHand, 0), PAINTS)],
  };
});

export const weaponMesh = once((spec: WeaponSpec): WeaponMesh => {
  const name = oneOf(`assets/weapons/${spec.id}.json: model`, spec.model, WEAPON_MODELS);
  const { shapes, handle } = WEAPONS[name](spec);
  return { mesh: buildLodChain(onBone(shapes, 0), PAINTS), handle };
});

export const armourMesh = once(({ absorbs }: Content['armours'][number]): LodChain => {
  const best = DAMAGE_TYPES.reduce((most, type) => (absorbs[type] > absorbs[most] ? type : most));
  return buildLodChain(onBone(ARMOURS[best](), 0), PAINTS);
});

/** The parts of a tank's body, in the order of its bones. */
export const TANK = [hull, turret, key, ...AXLES.backMetres.map(() => axle)];

/** One mesh, with each part on the bone that has its place in the list. */
export const jointedMesh = (parts: readonly (() => readonly MeshShape[])[]): LodChain =>
  buildLodChain(
    parts.flatMap((part, bone) => onBone(part(), bone)),
    PAINTS,
  );

export const tankMeshes = once((parts: typeof TANK) => ({ body: jointedMesh(parts), gun: jointedMesh([gun]) }));

/** In the order of `PROP_NAMES`. */
export const propMeshes = once((props: typeof PROPS) => PROP_NAMES.map((name) => jointedMesh([props[name]])));
