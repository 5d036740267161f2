// Aiming a vehicle's gun.
import { CHEST_METRES, createAim } from '../../sim/abilities/aim.ts';
import { aimToHit } from '../../sim/abilities/trajectory.ts';
import type { Controls } from '../../sim/intent.ts';
import { addScaled, copy, distance, heading, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { castRay } from '../../sim/movement/collision.ts';
import { MUZZLE, PITCH } from '../../sim/objects/vehicles/gun.ts';
import type { Projectile } from '../../sim/specs.ts';
import { TICK_SECONDS } from '../../sim/time.ts';
import type { Situation } from '../situation.ts';

/** Where to aim depends on how long the shell flies, and that on where it is aimed. A few rounds settle both. */
const LEAD_ROUNDS = 6;

const _muzzle = vec3();

/** The shot that, going off in `ticks`, meets a foe who keeps its velocity: its aim, and the line from `pivot` to `mark`. */
function lead({ self, mind, character }: Situation, shell: Projectile, ticks: number) {
  const [aim, pivot, mark] = [createAim(), vec3(), vec3()];
  const { position, velocity } = mind.foe;
  const seconds = (character.temperament.reactionTicks + mind.unseenTicks + ticks) * TICK_SECONDS;
  copy(pivot, self.position).y += MUZZLE.upMetres;
  let flightSeconds = 0;
  for (let round = 0; round < LEAD_ROUNDS; round++) {
    addScaled(mark, position, velocity, seconds + flightSeconds).y = position.y + CHEST_METRES;
    flightSeconds = Math.max(0, distance(pivot, mark) - MUZZLE.aheadMetres) / shell.speed;
  }
  const yaw = yawTowards(pivot, mark);
  aimToHit(aim, addScaled(_muzzle, pivot, heading(_muzzle, yaw), MUZZLE.aheadMetres), mark, shell);
  aim.yaw = yaw;
  return { aim, pivot, mark };
}

/** Whether a shot that goes off in `ticks` is within the gun's pitch, and has no wall in its way. */
export function hasShot(situation: Situation, shell: Projectile, ticks: number): boolean {
  const { aim, pivot, mark } = lead(situation, shell, ticks);
  return (
    aim.pitch >= PITCH.min && aim.pitch <= PITCH.max && castRay(situation.terrain, pivot, mark, shell.radius) === 1
  );
}

/** The turret follows the view, so the view is always where a shell that went off now would have to go. */
export function layGun(out: Controls, situation: Situation, shell: Projectile): void {
  const { aim } = lead(situation, shell, 0);
  out.yaw = aim.yaw;
  out.pitch = aim.pitch;
}
