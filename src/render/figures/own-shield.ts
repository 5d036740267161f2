import { type Matrix4, Vector3 } from 'three';
import type { MatchScene } from '../../match/session.ts';
import { SIDES } from '../../sim/intent.ts';
import { nearestPoints } from '../../sim/math/sweep.ts';
import { areWithin, mix, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { createCapsule, heldCapsule } from '../../sim/pose/capsules.ts';
import type { Held } from '../../sim/pose/pose.ts';
import type { WeaponSpec } from '../../sim/specs.ts';
import { areOpponents } from '../../sim/state/fighter.ts';
import { weaponOf } from '../../sim/state/world.ts';

/** No blow from farther off is for this player. */
const THREAT_METRES = 5;
/** Each eye is this far from the point between them, and sees the shield hide something else. */
const EYE_METRES = 0.035;
/** Places along an attacking weapon, from the fist to the tip. */
const FRACTIONS = [0, 0.5, 1];
const ATTACKING: readonly Held['state'][] = ['windUp', 'incoming', 'live'];

const _edge = createCapsule();
const _target = vec3();
const _onSight = vec3();
const _onShield = vec3();
const _from = new Vector3();
const _to = new Vector3();

function hides({ guards }: WeaponSpec, frame: Matrix4, eye: Vec3, target: Vec3): boolean {
  return guards.some(({ a, b, radius }) => {
    const [from, to] = [_from.copy(a).applyMatrix4(frame), _to.copy(b).applyMatrix4(frame)];
    return nearestPoints(_onSight, _onShield, eye, target, from, to) < radius + EYE_METRES;
  });
}

/** Whether a shield, placed at `frame`, is between the eye and an opponent who is attacking, or their weapon. */
export function hidesAttack({ world, poses, you }: MatchScene, eye: Vec3, shield: WeaponSpec, frame: Matrix4): boolean {
  for (const other of world.fighters) {
    const pose = poses[other.id];
    if (!areOpponents(world.fighters[you], other) || !areWithin(pose.neck, eye, THREAT_METRES)) continue;
    for (const side of SIDES) {
      if (!ATTACKING.includes(pose.held[side].state)) continue;
      if (hides(shield, frame, eye, pose.neck)) return true;
      const { offence } = weaponOf(world, other, side);
      const tip = offence ? heldCapsule(_edge, pose, side, offence.edge).b : pose.arms[side].end;
      if (FRACTIONS.some((t) => hides(shield, frame, eye, mix(_target, pose.arms[side].end, tip, t)))) return true;
    }
  }
  return false;
}
