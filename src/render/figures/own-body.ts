// A VR player's own arms and body. They hang from this frame's eye, reach to the gloves as those are drawn, and leave out
// whatever could come before the eyes: the head, the shoulders, and anything that swings.
import { type Matrix4, Vector3 } from 'three';
import { SIDES } from '../../sim/intent.ts';
import { rotate } from '../../sim/math/quat.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { nearestPoints } from '../../sim/math/sweep.ts';
import { addScaled, heading, subtract, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { createPose, poseCodec, shiftPose } from '../../sim/pose/pose.ts';
import { BONE_NAMES, type LimbBone } from '../models/model.ts';
import type { TrackedGrip } from '../view-options.ts';
import type { Actor } from './actor.ts';
import { rebend } from './joints.ts';
import { OUT_OF_SIGHT } from './own-arms.ts';
import { createBones, limbBone, placeBones } from './skeleton.ts';

/** The fighters' chests are far deeper than a person's, and would hide the floor at the feet. */
const BEHIND_EYE_METRES = 0.24;
/** So are their arms. One is drawn as thick as a person's, and thins away between these distances from the eye. */
const ARM = { radius: 0.055, wholeMetres: 0.3, goneMetres: 0.12 } as const;
/** Where a forearm enters the glove, in the frame of its grip. */
const CUFF = vec3(0, 0.11, 0.04);
const THREAD_GIRTH = 1e-3;
const DOWN = vec3(0, -1, 0);

const bonesOf = (...names: LimbBone[]): number[] => SIDES.flatMap((side) => names.map((name) => limbBone(side, name)));
const ARMS = bonesOf('Arm', 'ForeArm');
const SHOWN = {
  arms: ARMS,
  body: [...ARMS, ...bonesOf('UpLeg', 'Leg', 'Foot'), BONE_NAMES.indexOf('Hips'), BONE_NAMES.indexOf('Spine')],
};

const _pose = createPose();
const _bones = createBones(0);
const _shift = vec3();
const _ahead = vec3();
const _fist = new Vector3();
const _cuff = vec3();
const _girth = new Vector3();
const _onEye = vec3();
const _onArm = vec3();

function slim(bone: Matrix4, from: Vec3, to: Vec3, eye: Vec3, { spec, meshes: { ownBody } }: Actor): void {
  const metres = nearestPoints(_onEye, _onArm, eye, eye, from, to);
  const radius = ownBody?.armRadius ?? spec.build.limbRadius;
  const girth = Math.min(1, ARM.radius / radius) * inverseLerp(metres, ARM.goneMetres, ARM.wholeMetres);
  // A skinned arm that was sent out of sight would drag its neighbour's skin along.
  if (girth > 0 || ownBody) bone.scale(_girth.set(girth || THREAD_GIRTH, 1, girth || THREAD_GIRTH));
  else bone.copy(OUT_OF_SIGHT);
}

/** Call it once the actor's weapons are where they will be drawn. */
export function ownBodyBones(
  actor: Actor,
  eye: Vec3,
  grips: readonly TrackedGrip[],
  extent: keyof typeof SHOWN,
): Matrix4[] {
  const { build } = actor.spec;
  const isSkinned = actor.meshes.ownBody !== undefined;
  poseCodec.copy(_pose, actor.shown);
  subtract(_shift, addScaled(_shift, eye, heading(_ahead, _pose.yaw), -BEHIND_EYE_METRES), _pose.head).y = 0;
  shiftPose(_pose, _shift);
  for (const side of SIDES) {
    _fist.setFromMatrixPosition(actor.weaponFrames[side]);
    // A skinned arm finds its own wrist.
    addScaled(_pose.arms[side].end, _fist, rotate(_cuff, CUFF, grips[side].rotation), isSkinned ? 0 : 1);
    rebend(_pose.arms[side], build.upperArm, build.forearm, DOWN);
  }
  placeBones(_bones, _pose, build, actor.handles, actor.footing.soles);
  for (const side of SIDES) {
    const { root, joint, end } = _pose.arms[side];
    slim(_bones[limbBone(side, 'Arm')], root, joint, eye, actor);
    slim(_bones[limbBone(side, 'ForeArm')], joint, end, eye, actor);
  }
  if (isSkinned) return _bones;
  return actor.bones.map((_, bone) => (SHOWN[extent].includes(bone) ? _bones[bone] : OUT_OF_SIGHT));
}
