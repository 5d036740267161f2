// Whatever bends a body, a blade that can hurt stays exactly where the simulation has it.
import { SIDES } from '../../sim/intent.ts';
import { copyQuat, mixQuat, quat } from '../../sim/math/quat.ts';
import { approach } from '../../sim/math/scalar.ts';
import { copy, mix, vec3 } from '../../sim/math/vec3.ts';
import type { Pose } from '../../sim/pose/pose.ts';
import type { Build } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { rebend } from './joints.ts';

const FIRM_PER_SECOND = 10;
const DOWN = vec3(0, -1, 0);

const fists = SIDES.map(() => vec3());
const rotations = SIDES.map(() => quat());

export function isCutting({ held }: Pose): boolean {
  for (const { state } of held) if (state === 'incoming' || state === 'live') return true;
  return false;
}

export class Grasp {
  /** From 0, with hands that go wherever they are thrown, to 1, with hands that stay on the pose. */
  firmFraction = 0;

  /** A wind-up firms the hands before the cut, and a tracked weapon can block for as long as its owner can act. */
  advance({ intent, status }: Fighter, pose: Pose, elapsedSeconds: number): void {
    const isReeling = status === 'hitstun' || status === 'stagger';
    const isFirm = intent.vr || status === 'move';
    if (isCutting(pose)) this.firmFraction = 1;
    else
      this.firmFraction = isReeling ? 0 : approach(this.firmFraction, Number(isFirm), FIRM_PER_SECOND * elapsedSeconds);
  }

  note({ arms, held }: Pose): void {
    for (const side of SIDES) {
      copy(fists[side], arms[side].end);
      copyQuat(rotations[side], held[side].rotation);
    }
  }

  /** Takes the hands back to where they were last noted. */
  restore({ arms, held }: Pose, build: Build): void {
    if (this.firmFraction === 0) return;
    for (const side of SIDES) {
      mix(arms[side].end, arms[side].end, fists[side], this.firmFraction);
      mixQuat(held[side].rotation, held[side].rotation, rotations[side], this.firmFraction);
      rebend(arms[side], build.upperArm, build.forearm, DOWN);
    }
  }
}
