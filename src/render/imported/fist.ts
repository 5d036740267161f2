// Finds the grip of a model's open hand, and closes its fingers round it.
import { Matrix4, Quaternion, Vector3 } from 'three';
import { readBoneName, SIDE_NAMES } from '../../content/models/bone-names.ts';
import { lineOf } from '../../content/models/model-scene.ts';
import type { BodyModel } from '../../content/models/read-model.ts';
import { LEFT, type Side } from '../../sim/intent.ts';
import { DEGREE } from '../../sim/math/trig.ts';
import { frameAlong } from './frames.ts';
import { quantile } from './soup.ts';

const FINGERS = { thumb: /thumb/, index: /index/, middle: /middle|mid$/, ring: /ring/, little: /little|pinky/ };
type Finger = keyof typeof FINGERS;

/** Where each joint of a closed right hand points, in the frame of its grip: the palm faces -X, and the thumb lies to -Z. */
const CURLED = [68, 158, 215].map(
  (degrees) => new Vector3(-Math.sin(degrees * DEGREE), -Math.cos(degrees * DEGREE), 0),
);
const THUMB = [new Vector3(-0.55, -0.65, -0.5), new Vector3(-0.55, -0.8, -0.1), new Vector3(-0.1, -0.8, 0.55)];
/** The middle of a fist, in lengths of the palm: from the wrist towards the knuckles, and out of the palm. */
const GRIP = { along: 0.88, out: 0.26 };

export interface Fist {
  /** As a WebXR grip's. */
  readonly frame: Matrix4;
  /** From the wrist to the fingertips of the open hand. */
  readonly metres: number;
  /** By node: what closes it. */
  readonly curls: ReadonlyMap<number, Matrix4>;
}

/** Each finger's nodes, from its knuckle. A metacarpal is part of the palm. */
function fingersOf({ nodes, vrmBones }: BodyModel, side: Side, below: readonly number[]): Record<Finger, number[]> {
  const vrmNames = new Map([...vrmBones].map(([name, node]) => [node, name.replace(SIDE_NAMES[side], '')]));
  const chainOf = ([finger, pattern]: [string, RegExp]) => {
    const chain: number[] = [];
    for (const node of below) {
      const { word } = readBoneName(vrmNames.get(node) ?? nodes[node].name);
      const isNext = chain.length === 0 || nodes[node].parent === chain.at(-1);
      if (isNext && pattern.test(word) && (finger === 'thumb' || !word.includes('metacarpal'))) chain.push(node);
    }
    return [finger, chain];
  };
  return Object.fromEntries(Object.entries(FINGERS).map(chainOf));
}

/** Turns each joint in turn until its bone points as it should. A last joint with no tip is taken to be straight. */
function curl(chain: readonly number[], places: readonly Vector3[], aims: readonly Vector3[]): [number, Matrix4][] {
  const turned = new Matrix4();
  return chain.slice(0, chain.length > 1 ? aims.length : 0).map((node, at) => {
    const next = Math.min(at + 1, chain.length - 1);
    const bone = places[chain[next]]
      .clone()
      .sub(places[chain[next - 1]])
      .transformDirection(turned);
    const pivot = places[node].clone().applyMatrix4(turned);
    const turn = new Matrix4().makeRotationFromQuaternion(new Quaternion().setFromUnitVectors(bone, aims[at]));
    turned.premultiply(turn.setPosition(pivot.clone().sub(pivot.clone().applyMatrix4(turn))));
    return [node, turned.clone()];
  });
}

/** `places` are those of the nodes, and `points` the hand's vertices. With no fingers to go by, it lies as its forearm does. */
export function fistOf(
  model: BodyModel,
  side: Side,
  places: readonly Vector3[],
  points: readonly Vector3[],
  forearm: Matrix4,
): Fist {
  const { nodes, bones } = model;
  const hand = bones[`${SIDE_NAMES[side]}Hand`];
  const wrist = places[hand];
  const below = [...nodes.keys()].filter((node) => node !== hand && lineOf(nodes, node).includes(hand));
  const fingers = fingersOf(model, side, below);
  const { thumb, ...others } = fingers;
  const knuckles = Object.values(others).flatMap(([node]) => places[node] ?? []);
  const metres =
    quantile(
      points.map((point) => point.distanceTo(wrist)),
      0.95,
    ) ?? 0;
  const palmward = side === LEFT ? 1 : -1;

  const palm = new Vector3().setFromMatrixColumn(forearm, 1).multiplyScalar(-0.6 * metres);
  if (knuckles.length > 0)
    palm.copy(knuckles.reduce((sum, each) => sum.add(each), new Vector3()).divideScalar(knuckles.length)).sub(wrist);
  const up = palm.lengthSq() > 0 ? palm.clone().negate() : new Vector3().setFromMatrixColumn(forearm, 1);
  const across =
    knuckles.length > 1
      ? knuckles.at(-1)?.clone().sub(knuckles[0])
      : places[thumb.at(-1) ?? -1]?.clone().sub(wrist).negate();
  const hinge = across ? up.clone().cross(across) : new Vector3().setFromMatrixColumn(forearm, 0);
  const frame = frameAlong(wrist, up, hinge);
  const grip = new Vector3(palmward * GRIP.out, -GRIP.along, 0).multiplyScalar(palm.length()).applyMatrix4(frame);
  // KayKit's rigs mark the place.
  const slot = below.find((node) => readBoneName(nodes[node].name).word === 'handslot');
  const aimed = (aims: readonly Vector3[]): Vector3[] =>
    aims.map(({ x, y, z }) => new Vector3(-palmward * x, y, z).transformDirection(frame));
  const curls = Object.values(fingers).flatMap((chain) => curl(chain, places, aimed(chain === thumb ? THUMB : CURLED)));
  return { frame: frame.setPosition(slot === undefined ? grip : places[slot]), metres, curls: new Map(curls) };
}
