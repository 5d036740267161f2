// What its owner sees of a skinned body from inside. No bone of that can be hidden by itself, so each is a mesh of its own.
import { Matrix4, Vector3 } from 'three';
import { RIGHT, SIDES, type Side } from '../../sim/intent.ts';
import { limbBone, trunkBone } from '../figures/skeleton.ts';
import type { LodChain } from '../modelling/levels.ts';
import { packSoup } from './pack-soup.ts';
import type { Reducer } from './reduce.ts';
import { type BindPose, SKIN_BONES, twistChainsOf } from './skin-bones.ts';
import { pointsOn, quantile, type Soup, weightOn } from './soup.ts';

const TRIANGLES = { arms: [3000], body: [4000], hand: [1500] };
/** A VR player's own hand is the size of a real one, whose wrist is this far from the middle of the fist. */
const OWN_WRIST_METRES = 0.09;
/** Skin that the chest has any hold on would stay in view when its arm thins away. */
const WHOLLY = 0.95;

/** A belly that stood out farther would hide the floor at the feet. */
const BELLY_METRES = 0.15;

const SKINNED = { paint: 'ivory', bones: SKIN_BONES } as const;
const HANDS = SIDES.map((side) => limbBone(side, 'Hand'));
const FOREARMS = SIDES.flatMap((side) => twistChainsOf(side).ForeArm);
const ARMS = [...FOREARMS, ...SIDES.flatMap((side) => twistChainsOf(side).Arm)];
const LEGS = SIDES.flatMap((side) => (['UpLeg', 'Leg', 'Foot'] as const).map((bone) => limbBone(side, bone)));
const WAIST = [trunkBone('Hips'), trunkBone('Spine')];
const BELOW_CHEST = [...LEGS, ...WAIST];

/** For each vertex: whether more than `least` of its weight is on these bones. */
const verticesOn = (soup: Soup, bones: readonly number[], least = 0.5): boolean[] =>
  Array.from(soup.dyes, (_, vertex) => weightOn(soup, vertex, (bone) => bones.includes(bone)) > least);

/** The triangles that have at least so many of their corners among these vertices. */
function trianglesAmong({ indices }: Soup, vertices: readonly boolean[], corners: 1 | 3): Uint32Array {
  const kept: number[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [indices[at], indices[at + 1], indices[at + 2]];
    if (Number(vertices[a]) + Number(vertices[b]) + Number(vertices[c]) >= corners) kept.push(a, b, c);
  }
  return Uint32Array.from(kept);
}

/** The triangles of these vertices, and a soup in which those that would join the rest are drawn together to close it. */
function closedOff(soup: Soup, vertices: readonly boolean[], stump: Vector3, outward: Vector3) {
  const indices = trianglesAmong(soup, vertices, 1);
  const closed = { ...soup, positions: soup.positions.slice(), normals: soup.normals.slice() };
  for (const vertex of indices.filter((each) => !vertices[each])) {
    stump.toArray(closed.positions, 3 * vertex);
    outward.toArray(closed.normals, 3 * vertex);
  }
  return { indices, closed };
}

/** Its owner looks straight into the wrist. */
function ownHandOf(soup: Soup, reducer: Reducer, { frames, wrists }: BindPose, side: Side): LodChain {
  const hand = limbBone(side, 'Hand');
  const frame = new Matrix4().fromArray(frames[hand]);
  const wrist = new Vector3().copy(wrists[side]);
  const size = Math.min(1, OWN_WRIST_METRES / wrist.length());
  const [stump, outward] = [wrist.clone().multiplyScalar(1.15).applyMatrix4(frame), wrist.transformDirection(frame)];
  const { indices, closed } = closedOff(soup, verticesOn(soup, [hand]), stump, outward);
  const matrix = new Matrix4().makeScale(size, size, size).multiply(frame.invert());
  return packSoup(closed, indices, reducer, {
    triangles: TRIANGLES.hand,
    paint: 'ivory',
    bones: 1,
    matrix,
    jointFor: () => 0,
  });
}

function armRadiusOf(soup: Soup, { frames }: BindPose): number {
  const toBone = new Matrix4().fromArray(frames[limbBone(RIGHT, 'ForeArm')]).invert();
  const points = pointsOn(soup, (bone) => twistChainsOf(RIGHT).ForeArm.includes(bone));
  return (
    quantile(
      points.map((point) => point.applyMatrix4(toBone).setY(0).length()),
      0.7,
    ) ?? 0
  );
}

/** In VR the hands are drawn apart, so the skin next to them thins with the forearm. */
const jointInVr = (joint: number): number =>
  HANDS.includes(joint) ? twistChainsOf(SIDES[HANDS.indexOf(joint)]).ForeArm[2] : joint;

function slimWaist(soup: Soup): void {
  const isOfWaist = (bone: number): boolean => WAIST.includes(bone);
  const depths = pointsOn(soup, isOfWaist).map(({ z }) => -z);
  const excess = 1 - BELLY_METRES / Math.max(BELLY_METRES, quantile(depths, 0.98) ?? 0);
  for (let vertex = 0; vertex < soup.dyes.length; vertex++) {
    const scale = 1 - excess * weightOn(soup, vertex, isOfWaist);
    for (const axis of [0, 2]) soup.positions[3 * vertex + axis] *= scale;
  }
}

function ownBodyOf(soup: Soup, reducer: Reducer, bind: BindPose) {
  const wholeArms = { ...soup, indices: trianglesAmong(soup, verticesOn(soup, [...ARMS, ...HANDS], WHOLLY), 3) };
  const arms = trianglesAmong(wholeArms, verticesOn(soup, ARMS), 1);
  const heights = pointsOn(soup, (bone) => BELOW_CHEST.includes(bone)).map(({ y }) => y);
  const top = new Vector3(0, quantile(heights, 0.99) ?? 0, 0);
  const { indices, closed } = closedOff(soup, verticesOn(soup, BELOW_CHEST), top, new Vector3(0, 1, 0));
  slimWaist(closed);
  const packing = { ...SKINNED, jointFor: jointInVr };
  return {
    arms: packSoup(soup, arms, reducer, { ...packing, triangles: TRIANGLES.arms }),
    body: packSoup(closed, Uint32Array.from([...arms, ...indices]), reducer, { ...packing, triangles: TRIANGLES.body }),
    armRadius: armRadiusOf(soup, bind),
  };
}

export function ownPartsOf(soup: Soup, reducer: Reducer, bind: BindPose) {
  const forearms = trianglesAmong(soup, verticesOn(soup, [...FOREARMS, ...HANDS]), 3);
  return {
    ownArms: packSoup(soup, forearms, reducer, { ...SKINNED, triangles: TRIANGLES.arms }),
    ownBody: ownBodyOf(soup, reducer, bind),
    ownHands: SIDES.map((side) => ownHandOf(soup, reducer, bind, side)),
  };
}
