// Crewing a vehicle: it hunts, circles at gun range, and leads its shots.
import { Button, type Controls } from '../../sim/intent.ts';
import { DEGREE, PI, wrapAngle } from '../../sim/math/trig.ts';
import { vec3 } from '../../sim/math/vec3.ts';
import type { VehicleSpec } from '../../sim/specs.ts';
import { muzzleOf } from '../../sim/vehicles/gun.ts';
import { steerAlong, tap } from '../controls.ts';
import { isSafeAlong } from '../footing.ts';
import type { Situation } from '../situation.ts';
import { mayStrike } from '../squad/permits.ts';
import { useOf } from '../uses.ts';
import { aimThrow } from './attacks.ts';
import { doDuty } from './duty.ts';

const RANGE_METRES = { near: 6, far: 11 } as const;
const PROBE_METRES = 3.5;
const ON_TARGET = 8 * DEGREE;

const muzzle = vec3();

export function crewTank(out: Controls, situation: Situation, { gun }: VehicleSpec): void {
  const { self, mind, content, foeMetres, foeYaw } = situation;
  if (!situation.aware) {
    doDuty(out, situation);
    return;
  }
  const near = foeMetres < RANGE_METRES.near || mind.fleeing;
  const off = near ? (3 * PI) / 4 : foeMetres > RANGE_METRES.far ? PI / 8 : PI / 2;
  if (isSafeAlong(situation, foeYaw + mind.turning * off, PROBE_METRES)) steerAlong(out, foeYaw + mind.turning * off);
  else mind.turning = -mind.turning;

  const { projectile } = useOf(content, content.abilities[gun]);
  if (!projectile) return;
  aimThrow(out, situation, muzzleOf(muzzle, self), projectile, 0, 1);
  if (mayStrike(situation) && Math.abs(wrapAngle(out.yaw - self.vehicle.turretYaw)) < ON_TARGET)
    tap(out, self, Button.light);
}
