// Laying a vehicle's gun.
import { CHEST_METRES, createAim } from '../../sim/abilities/aim.ts';
import { aimToHit } from '../../sim/abilities/trajectory.ts';
import type { Controls } from '../../sim/intent.ts';
import { addScaled, copy, distance, heading, type Vec3, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import { MUZZLE, PITCH } from '../../sim/objects/vehicles/gun.ts';
import type { Projectile } from '../../sim/specs.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import type { Situation } from '../situation.ts';

/** Where to aim depends on how long the shell flies, and that on where it is aimed. A few rounds settle both. */
const LEAD_ROUNDS = 6;

const aim = createAim();
const pivot = vec3();
const muzzle = vec3();
const mark = vec3();

/** Leaves in `aim` and `mark` the shot that, going off in `ticks`, meets a foe who goes on as it was seen to. */
function lead({ self, mind, character }: Situation, shell: Projectile, ticks: number): void {
  const { position, velocity } = mind.foe;
  const seconds = (character.temperament.reactionTicks + mind.unseenTicks + ticks) * TICK_SECONDS;
  copy(pivot, self.position).y += MUZZLE.upMetres;
  let flightSeconds = 0;
  for (let round = 0; round < LEAD_ROUNDS; round++) {
    addScaled(mark, position, velocity, seconds + flightSeconds).y = position.y + CHEST_METRES;
    flightSeconds = Math.max(0, distance(pivot, mark) - MUZZLE.aheadMetres) / shell.speed;
  }
  const yaw = yawTowards(pivot, mark);
  aimToHit(aim, addScaled(muzzle, pivot, heading(muzzle, yaw), MUZZLE.aheadMetres), mark, shell);
  aim.yaw = yaw;
}

const isClear = ({ terrain }: Situation, to: Vec3, { radius }: Projectile): boolean =>
  castRay(terrain, pivot, to, radius) === 1;

/** Whether a shot that goes off in `ticks` is within the gun's pitch, and has no wall in its way. */
export function hasShot(situation: Situation, shell: Projectile, ticks: number): boolean {
  lead(situation, shell, ticks);
  return aim.pitch >= PITCH.min && aim.pitch <= PITCH.max && isClear(situation, mark, shell);
}

/** The turret follows the view, so the view is always where a shell that went off now would have to go. */
export function layGun(out: Controls, situation: Situation, shell: Projectile): void {
  lead(situation, shell, 0);
  out.yaw = aim.yaw;
  out.pitch = aim.pitch;
}
