// A rig is a flat list of targets for a body that faces -Z. Hands are given as directions from the shoulder, so that
// blending two keys number by number swings them along an arc.
import { inverseLerp, lerp, smoothstep } from '../math/scalar.ts';
import { wrapAngle } from '../math/trig.ts';
import type { Animation, Key, Rig } from '../specs.ts';

/** Where each group of numbers starts. Lengths are metres and angles radians. */
export const Channel = {
  /** x, y, z from where the hips stand at rest. */
  hips: 0,
  /** Yaw to the left, pitch backward, roll to the left. */
  chest: 3,
  /** Yaw, pitch and distance from the shoulder. */
  leftHand: 6,
  /** Yaw, pitch and roll of what the hand holds. */
  leftAim: 9,
  rightHand: 12,
  rightAim: 15,
  /** x, y, z of the sole. */
  leftFoot: 18,
  rightFoot: 21,
  /** Yaw, pitch and roll of the whole finished body about the middle of its spine, for spins and tumbles. */
  body: 24,
  /** One number: from 0, with the second hand on a two-handed haft, to 1, with it on its own keys. */
  letGo: 27,
} as const;

export const RIG_SIZE = 28;

export const createRig = (): Rig => new Float64Array(RIG_SIZE);

/** Drops the whole turns of a spin or a tumble, so that a blend from it does not wind them back. */
export function unwindRig(rig: Rig): void {
  for (let i = Channel.body; i < Channel.body + 3; i++) rig[i] = wrapAngle(rig[i]);
}

export function mixRigs(out: Rig, from: Rig, to: Rig, t: number): void {
  for (let i = 0; i < RIG_SIZE; i++) out[i] = lerp(from[i], to[i], t);
}

/** Each group with its opposite number, and the sign that each of its three numbers takes in a mirror. */
const MIRROR = [
  { left: Channel.hips, right: Channel.hips, signs: [-1, 1, 1] },
  { left: Channel.chest, right: Channel.chest, signs: [-1, 1, -1] },
  { left: Channel.body, right: Channel.body, signs: [-1, 1, -1] },
  { left: Channel.leftHand, right: Channel.rightHand, signs: [-1, 1, 1] },
  { left: Channel.leftAim, right: Channel.rightAim, signs: [-1, 1, -1] },
  { left: Channel.leftFoot, right: Channel.rightFoot, signs: [-1, 1, 1] },
] as const;

/** Swaps left for right. */
export function mirrorRig(rig: Rig): void {
  for (const { left, right, signs } of MIRROR) {
    for (let i = 0; i < 3; i++) {
      const wasLeft = rig[left + i];
      rig[left + i] = rig[right + i] * signs[i];
      rig[right + i] = wasLeft * signs[i];
    }
  }
}

const LENGTHS = [
  ...[Channel.hips, Channel.leftFoot, Channel.rightFoot].flatMap((x) => [x, x + 1, x + 2]),
  Channel.leftHand + 2,
  Channel.rightHand + 2,
];

export function stretchRig(rig: Rig, size: number): void {
  for (const channel of LENGTHS) rig[channel] *= size;
}

function pace(ease: Key['ease'], t: number): number {
  if (ease === 'smooth') return smoothstep(t);
  if (ease === 'in') return t * t;
  return ease === 'out' ? t * (2 - t) : t;
}

export function sampleRig(out: Rig, { keys }: Animation, time: number): void {
  let next = 0;
  while (next < keys.length - 1 && keys[next].at < time) next++;
  const to = keys[next];
  const from = next > 0 ? keys[next - 1] : to;
  mixRigs(out, from.rig, to.rig, from === to ? 0 : pace(to.ease, inverseLerp(time, from.at, to.at)));
}
