// Crewing a vehicle: it hunts, circles at gun range, and halts to fire.

import { Button, type Controls } from '../../sim/intent.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { DEGREE, PI, wrapAngle } from '../../sim/math/trig.ts';
import { addScaled, copy, heading, levelDistance, type Vec3, vec3 } from '../../sim/math/vec3.ts';
import { vehicleSpecOf } from '../../sim/objects/vehicles/vehicle.ts';
import { NONE, type Projectile } from '../../sim/specs.ts';
import type { GameObject } from '../../sim/state/object.ts';
import { tap } from '../controls.ts';
import { STALEMATE_TICKS } from '../morale.ts';
import { isAsNearAsCanBe, travelTo } from '../navigation/travel.ts';
import type { Situation } from '../situation.ts';
import { mayStrike } from '../squad/permits.ts';
import { useOf } from '../uses.ts';
import { doDuty, PATIENCE_TICKS } from './duty.ts';
import { hasShot, layGun } from './gunnery.ts';

/** It circles between the first two, closes in from beyond the third, and backs off to the last when its nerve goes. */
const RANGE_METRES = { near: 7, far: 11, gun: 16, safe: 20 } as const;
/** It makes for a place this far round its circle, and picks another as it gets there or after this long. */
const STATION_METRES = 6;
const STATION_TICKS = 100;
/** A place that it gets as near to as it can within this long was not worth making for. */
const BARRED_TICKS = 20;
const UNDER_WAY_METRES = 3.5;
const REACHED_METRES = 1.5;
/** With a foe in sight but no shot, it drives at the foe until it is this near. */
const CLOSING_METRES = 4;
const ON_TARGET = 10 * DEGREE;

/** Nearer, if it is out of range or has no shot, and otherwise some way round its circle. */
function nextStation(situation: Situation, shell: Projectile, ended: boolean): Vec3 {
  const { self, mind, foeAt, foeMetres, foeYaw, terrain } = situation;
  // With both ways round barred, anywhere is better than here.
  if (mind.route.balks > 2) return terrain.spawns[mind.route.balks % terrain.spawns.length].position;
  const wanting = foeMetres > RANGE_METRES.gun || (foeMetres > CLOSING_METRES && !hasShot(situation, shell, 0));
  if (wanting && !mind.fleeing && !ended) return foeAt;
  const metres = mind.fleeing ? RANGE_METRES.safe : clamp(foeMetres, RANGE_METRES.near, RANGE_METRES.far);
  const station = heading(vec3(), foeYaw + PI + (mind.route.circling * STATION_METRES) / metres);
  addScaled(station, foeAt, station, metres).y = self.position.y;
  return station;
}

/** It goes the other way round once it finds that this one leads no farther. */
function manoeuvre(out: Controls, situation: Situation, shell: Projectile): void {
  const { self, mind, tick } = situation;
  const { route } = mind;
  const reached = levelDistance(self.position, route.station) < REACHED_METRES;
  const ended = !reached && isAsNearAsCanBe(situation, route.station);
  const barred = ended && tick < route.stationTick - STATION_TICKS + BARRED_TICKS;
  if (barred) route.circling = -route.circling;
  if (ended || reached) route.balks++;
  // A new place might mean a new turn, so it first gets under way from the last.
  const underWay = levelDistance(self.position, route.setOff) > UNDER_WAY_METRES;
  if (underWay) route.balks = 0;
  if (ended || reached || tick >= route.stationTick + (underWay ? 0 : 3 * STATION_TICKS)) {
    copy(route.station, nextStation(situation, shell, ended));
    copy(route.setOff, self.position);
    route.stationTick = tick + STATION_TICKS;
    route.kind = 'none';
  }
  travelTo(out, situation, route.station);
}

export function crewTank(out: Controls, situation: Situation, vehicle: GameObject): void {
  const { self, mind, content, foeMetres } = situation;
  const gun = content.abilities[vehicleSpecOf(situation, vehicle).gun];
  const shell = useOf(content, gun).projectile;
  if (mind.stalemateTicks >= STALEMATE_TICKS) {
    tap(out, self, Button.jump);
    return;
  }
  if (!situation.aware || !shell) {
    if (mind.idleTicks === PATIENCE_TICKS) tap(out, self, Button.jump);
    else if (shell && mind.fleeing && mind.foe.id !== NONE) manoeuvre(out, situation, shell);
    else doDuty(out, situation);
    return;
  }
  layGun(out, situation, shell);
  manoeuvre(out, situation, shell);
  if (vehicle.fuseTicks > 0) {
    // Standing still, it cannot carry its own shot behind a wall, and is seen to be about to fire.
    out.moveRight = 0;
    out.moveForward = 0;
    return;
  }
  const laid = Math.abs(wrapAngle(out.yaw - vehicle.turretYaw)) < ON_TARGET;
  const ready = laid && mayStrike(situation) && !situation.allyInLine && foeMetres < RANGE_METRES.safe;
  if (ready && hasShot(situation, shell, gun.startupTicks)) tap(out, self, Button.light);
}
