// Reshapes a model to a fighter's build. Each bone is stretched to the length that the simulation poses, so feet land on
// the floor, fists on the weapon and the body inside its capsules, whatever the model's own proportions and rest pose.
import { Matrix4, Vector3 } from 'three';
import { type LimbJoint, SIDE_NAMES } from '../../content/models/bone-names.ts';
import { lineOf } from '../../content/models/model-scene.ts';
import type { BodyModel } from '../../content/models/read-model.ts';
import { LEFT, RIGHT, SIDES, type Side } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import type { Build } from '../../sim/specs.ts';
import { limbBone, trunkBone } from '../figures/skeleton.ts';
import { BONE_NAMES, type LimbBone } from '../models/model.ts';
import { type Fist, fistOf } from './fist.ts';
import { frameAlong } from './frames.ts';
import type { BindPose } from './skin-bones.ts';
import { confine, pointsOn, quantile, reshape, type Soup, transform } from './soup.ts';

const GAME_BONES: Readonly<Record<LimbJoint, LimbBone>> = {
  UpperArm: 'Arm',
  LowerArm: 'ForeArm',
  Hand: 'Hand',
  UpperLeg: 'UpLeg',
  LowerLeg: 'Leg',
  Foot: 'Foot',
};
const [HIPS, SPINE, CHEST, HEAD] = (['Hips', 'Spine', 'Spine2', 'Head'] as const).map(trunkBone);

/** A part keeps its own girth between these fractions of its capsule's, so that nobody can hide or seem where they are not. */
const GIRTH = { limb: [0.35, 1.2], trunk: [0.4, 1.05], head: [0.6, 1.35] } as const;
/** The trunk is widened or narrowed by no more than this to meet the fighter's shoulders and hips. */
const WIDENING = [0.6, 1.5] as const;
/** The game's handles are thick, so an open hand is made at least this long. */
const HAND_METRES = [0.21, 0.3] as const;
/** Of the way from the hips to the shoulders: where the spine takes over from the hips, and the chest from the spine. */
const TRUNK_FROM = { spine: 0.08, chest: 0.55 };
/** A joint that is bent by less than about 15° says little of the way that it bends. */
const USUAL_BEND = 0.25;
/** In heights of the hips, beyond the length of the spine: room for wings, a tail or a tall hat. */
const MAX_REACH = 1.75;
const FORWARD = new Vector3(0, 0, -1);
const RIGHTWARD = new Vector3(1, 0, 0);

const moved = (frame: Matrix4, to: Vector3): Matrix4 => frame.clone().setPosition(to);
const originOf = (frame: Matrix4): Vector3 => new Vector3().setFromMatrixPosition(frame);
const at = (x: number, y: number): Matrix4 => new Matrix4().setPosition(x, y, 0);
const outward = (side: Side): number => (side === LEFT ? -1 : 1);

class BodyFit {
  /** These two are by the game's bones: its frame once fitted, and what takes the model's vertices there. */
  readonly frames = BONE_NAMES.map(() => new Matrix4());
  readonly fits = BONE_NAMES.map(() => new Matrix4());
  /** By node. */
  readonly bones: number[];
  readonly fists: Fist[] = [];
  readonly wrists: Vector3[] = [];
  private readonly model: BodyModel;
  private readonly soup: Soup;
  private readonly build: Build;
  private readonly places: Vector3[];

  constructor(model: BodyModel, soup: Soup, build: Build) {
    this.model = model;
    this.soup = soup;
    this.build = build;
    this.places = model.nodes.map(({ world }) => new Vector3(world[12], world[13], world[14]));
    this.stand();
    this.bones = this.assignNodes();
    this.fitTrunk();
    for (const side of SIDES) {
      this.fitArm(side);
      this.fitLeg(side);
    }
  }

  private joint(side: Side, joint: LimbJoint): Vector3 {
    return this.places[this.model.bones[`${SIDE_NAMES[side]}${joint}`]];
  }

  private middleOf(joint: LimbJoint): Vector3 {
    return this.joint(LEFT, joint).clone().lerp(this.joint(RIGHT, joint), 0.5);
  }

  private pointsOf(...bones: number[]): Vector3[] {
    return pointsOn(this.soup, (node) => bones.includes(this.bones[node]));
  }

  /** Stands it upright and facing -Z, with its hips at the origin, and as tall from ankle to shoulder as the fighter. */
  private stand(): void {
    const { spine, shoulderDrop, thigh, shin } = this.build;
    const [right, up, back] = this.model.axes.map((axis) => new Vector3().copy(axis));
    const [shoulders, hips] = [this.middleOf('UpperArm'), this.middleOf('UpperLeg')];
    const [hip, knee, ankle] = (['UpperLeg', 'LowerLeg', 'Foot'] as const).map((joint) => this.joint(LEFT, joint));
    const scale =
      (spine - shoulderDrop + thigh + shin) /
      (shoulders.distanceTo(hips) + hip.distanceTo(knee) + knee.distanceTo(ankle));
    const standing = new Matrix4().makeBasis(right, up, back).setPosition(hips).invert();
    standing.premultiply(new Matrix4().makeScale(scale, scale, scale));
    transform(this.soup, standing);
    for (const place of this.places) place.applyMatrix4(standing);
  }

  /** Twist bones, fingers, hair and the like follow whichever of the game's bones they hang from. */
  private assignNodes(): number[] {
    const { nodes, bones } = this.model;
    const known = new Map([[bones.head, HEAD]]);
    const trunkAt = (node: number): number => {
      const height = this.places[node].y / this.middleOf('UpperArm').y;
      return height < TRUNK_FROM.spine ? HIPS : height < TRUNK_FROM.chest ? SPINE : CHEST;
    };
    for (const node of lineOf(nodes, bones.head).slice(1)) known.set(node, trunkAt(node));
    // A rig of deforming bones alone, as from Rigify, hangs its shoulders and the like straight from its root.
    const roots = lineOf(nodes, bones.head).filter(
      (node) => !nodes[node].isJoint || this.places[node].y < this.joint(LEFT, 'LowerLeg').y,
    );
    for (const [node, { parent, isJoint }] of nodes.entries())
      if (isJoint && roots.includes(parent) && !known.has(node)) known.set(node, trunkAt(node));
    for (const side of SIDES) {
      for (const [joint, bone] of Object.entries(GAME_BONES) as [LimbJoint, LimbBone][])
        known.set(bones[`${SIDE_NAMES[side]}${joint}`], limbBone(side, bone));
      // A collarbone may hang from low on the spine.
      const collar = nodes[bones[`${SIDE_NAMES[side]}UpperArm`]].parent;
      if (!known.has(collar)) known.set(collar, CHEST);
    }
    const assigned: number[] = [];
    for (const [node, { parent }] of nodes.entries()) assigned.push(known.get(node) ?? assigned[parent] ?? HIPS);
    return assigned;
  }

  /** What to scale a part by, whose vertices lie so far from its middle. */
  private girthOf(distances: readonly number[], capsuleMetres: number, [least, most]: readonly number[]): number {
    const metres = quantile(distances, 0.7);
    return metres ? clamp(metres, least * capsuleMetres, most * capsuleMetres) / metres : 1;
  }

  private place(bone: number, from: Matrix4, to: Matrix4, scale: Vector3): void {
    this.frames[bone] = to;
    this.fits[bone] = to.clone().scale(scale).multiply(from.clone().invert());
  }

  private fitTrunk(): void {
    const { build, model } = this;
    const shoulders = this.middleOf('UpperArm');
    const tall = (build.spine - build.shoulderDrop) / shoulders.y;
    const depths = this.pointsOf(HIPS, SPINE, CHEST).map(({ z }) => z);
    const middle = ((quantile(depths, 0.1) ?? 0) + (quantile(depths, 0.9) ?? 0)) / 2;
    const deep = this.girthOf(
      depths.map((z) => Math.abs(z - middle)),
      build.torsoRadius,
      GIRTH.trunk,
    );
    const wideAt = (joint: LimbJoint, halfWidth: number): number =>
      clamp((2 * halfWidth) / this.joint(LEFT, joint).distanceTo(this.joint(RIGHT, joint)), ...WIDENING);
    const [low, high] = [wideAt('UpperLeg', build.hipHalfWidth), wideAt('UpperArm', build.shoulderHalfWidth)];
    // A spine that leans is sheared upright, since the arms are hung straight above the hips.
    const upright = new Matrix4().makeShear(0, 0, shoulders.x / shoulders.y, shoulders.z / shoulders.y, 0, 0);
    this.place(HIPS, upright, at(0, 0), new Vector3(low, tall, deep));
    this.place(SPINE, upright, at(0, 0), new Vector3((low + high) / 2, tall, deep));
    this.place(CHEST, upright, at(0, 0), new Vector3(high, tall, deep));
    this.frames[CHEST] = at(0, build.spine);

    const nape = this.places[model.bones.head];
    const points = this.pointsOf(HEAD);
    const radii = (['x', 'y'] as const).map((axis) => {
      const values = points.map((point) => point[axis]);
      return ((quantile(values, 0.97) ?? 0) - (quantile(values, 0.03) ?? 0)) / 2;
    });
    const size = this.girthOf([(radii[0] + radii[1]) / 2], build.headRadius, GIRTH.head);
    const seat = nape.clone().applyMatrix4(this.fits[CHEST]);
    // However long the neck, the head stays in its capsule.
    seat.y = Math.min(seat.y, build.spine + build.neck - build.headRadius / 3);
    this.place(HEAD, new Matrix4().setPosition(nape), new Matrix4().setPosition(seat), new Vector3(size, size, size));
    this.frames[HEAD] = at(0, build.spine + build.neck);
  }

  /** The frames of a limb's two bones, as the game's skeleton would place them on these joints. */
  private limbFrames([root, joint, end]: readonly Vector3[], bends: 'forward' | 'back'): Matrix4[] {
    const [upper, lower] = [root.clone().sub(joint).normalize(), joint.clone().sub(end).normalize()];
    const usual = bends === 'forward' ? FORWARD.clone().cross(upper) : RIGHTWARD;
    const bend = bends === 'forward' ? upper.clone().cross(lower) : lower.clone().cross(upper);
    const hinge = bend.length() > USUAL_BEND ? bend.addScaledVector(usual, USUAL_BEND) : usual;
    return [frameAlong(root, upper, hinge), frameAlong(joint, lower, hinge)];
  }

  /** Hangs a limb's two bones from `root`, at these lengths. Returns where it then ends, and how much it was thickened. */
  private fitLimb(
    bones: readonly number[],
    joints: readonly Vector3[],
    frames: readonly Matrix4[],
    root: Vector3,
    metres: readonly number[],
  ) {
    const distances = bones.flatMap((bone, half) => {
      const toBone = frames[half].clone().invert();
      return this.pointsOf(bone).map((point) => point.applyMatrix4(toBone).setY(0).length());
    });
    const girth = this.girthOf(distances, this.build.limbRadius, GIRTH.limb);
    let end = root;
    for (const [half, bone] of bones.entries()) {
      const stretch = metres[half] / joints[half].distanceTo(joints[half + 1]);
      this.place(bone, frames[half], moved(frames[half], end), new Vector3(girth, stretch, girth));
      end = new Vector3(0, -metres[half], 0).applyMatrix4(this.frames[bone]);
    }
    return { end, girth };
  }

  private fitArm(side: Side): void {
    const { build } = this;
    const joints = (['UpperArm', 'LowerArm', 'Hand'] as const).map((joint) => this.joint(side, joint));
    const frames = this.limbFrames(joints, 'forward');
    const hand = limbBone(side, 'Hand');
    const fist = fistOf(this.model, side, this.places, this.pointsOf(hand), frames[1]);
    const size = fist.metres > 0 ? clamp(fist.metres, ...HAND_METRES) / fist.metres : 1;
    const grip = originOf(fist.frame)
      .sub(joints[2])
      .multiplyScalar(size)
      .clampLength(0, build.forearm / 2);
    const shoulder = new Vector3(outward(side) * build.shoulderHalfWidth, build.spine - build.shoulderDrop, 0);
    const bones = [limbBone(side, 'Arm'), limbBone(side, 'ForeArm')];
    // The simulation's forearm ends in the middle of the fist.
    const { end } = this.fitLimb(bones, joints, frames, shoulder, [build.upperArm, build.forearm - grip.length()]);
    this.place(hand, fist.frame, moved(fist.frame, grip.add(end)), new Vector3(size, size, size));
    this.fists[side] = fist;
    this.wrists[side] = end.applyMatrix4(this.frames[hand].clone().invert());
  }

  private fitLeg(side: Side): void {
    const { build } = this;
    const joints = (['UpperLeg', 'LowerLeg', 'Foot'] as const).map((joint) => this.joint(side, joint));
    const [foot, shin] = [limbBone(side, 'Foot'), limbBone(side, 'Leg')];
    const hip = new Vector3(outward(side) * build.hipHalfWidth, 0, 0);
    const frames = this.limbFrames(joints, 'back');
    const { end, girth } = this.fitLimb([limbBone(side, 'UpLeg'), shin], joints, frames, hip, [
      build.thigh,
      build.shin,
    ]);
    const ankle = joints[2];
    const sole =
      ankle.y -
      (quantile(
        this.pointsOf(foot, shin).map(({ y }) => y),
        0,
      ) ?? ankle.y);
    const tall = clamp(build.ankleHeight / Math.max(sole, 1e-6), 0.3, 2);
    // What scaling may not do is done by lifting or lowering it, so that the sole is always on the floor.
    const from = new Matrix4().setPosition(ankle.x, ankle.y - sole + build.ankleHeight / tall, ankle.z);
    this.place(foot, from, new Matrix4().setPosition(end), new Vector3(girth, tall, girth));
  }
}

/** Reshapes the soup in place. `bones` says which of the game's each node follows. */
export function fitBody(model: BodyModel, soup: Soup, build: Build): { bind: BindPose; bones: readonly number[] } {
  const { frames, fits, bones, fists, wrists } = new BodyFit(model, soup, build);
  const curls: (Matrix4 | undefined)[] = [];
  for (const [node, { parent }] of model.nodes.entries()) {
    curls.push(fists[LEFT].curls.get(node) ?? fists[RIGHT].curls.get(node) ?? curls[parent]);
  }
  reshape(
    soup,
    bones.map((bone, node) => fits[bone].clone().multiply(curls[node] ?? new Matrix4())),
  );
  confine(soup, MAX_REACH * build.hipHeight + build.spine);
  const bind = { frames: frames.map(({ elements }) => elements), wrists: wrists.map(({ x, y, z }) => ({ x, y, z })) };
  return { bind, bones };
}
