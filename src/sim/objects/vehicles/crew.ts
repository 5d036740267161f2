// Getting into a vehicle and out of it. Several may want the same one, so this is the server's to decide.

import { launch, launchOf } from '../../combat/knockback.ts';
import { emit } from '../../events.ts';
import { Button } from '../../intent.ts';
import { PI } from '../../math/trig.ts';
import { copy, distance, heading, levelDistance, scale, set, vec3 } from '../../math/vec3.ts';
import { enterMode } from '../../movement/modes/modes.ts';
import { NONE } from '../../specs.ts';
import { type Fighter, wasPressed } from '../../state/fighter.ts';
import type { GameObject } from '../../state/object.ts';
import { specOf, type World } from '../../state/world.ts';
import { despawn } from '../pool.ts';
import { parkedVehiclesOf, SEAT_METRES, VEHICLE_HULL, vehicleOf } from './vehicle.ts';

/** Whoever comes down over an empty vehicle, no higher than this, drops into its hatch. */
const HATCH_METRES = 2;
const LEAVING_SPEED = 4;
const THROWN = { base: 16, lift: 20 } as const;

function isOverHatch({ position, velocity, status, grounded, motor }: Fighter, vehicle: GameObject): boolean {
  const height = position.y - vehicle.position.y;
  const falling = status === 'free' && !grounded && velocity.y <= 0 && motor.regrabTicks === 0;
  const over = levelDistance(position, vehicle.position) <= VEHICLE_HULL.radius;
  return falling && over && height >= SEAT_METRES / 2 && height <= HATCH_METRES;
}

export function changeCrews(world: World): void {
  for (const vehicle of parkedVehiclesOf(world)) {
    const metresOf = ({ position }: Fighter): number => distance(position, vehicle.position);
    const over = world.fighters.filter((fighter) => isOverHatch(fighter, vehicle));
    const [nearest] = over.sort((a, b) => metresOf(a) - metresOf(b));
    if (nearest) board(world, nearest, vehicle);
  }
  for (const fighter of world.fighters) {
    const vehicle = vehicleOf(world, fighter);
    if (vehicle && fighter.grounded && wasPressed(fighter, Button.jump)) dismount(world, fighter, vehicle);
  }
}

function board(world: World, fighter: Fighter, vehicle: GameObject): void {
  enterMode(world, fighter, 'drive');
  fighter.vehicle = world.objects.indexOf(vehicle);
  Object.assign(vehicle, { holder: fighter.id, owner: fighter.id, team: fighter.team, turretYaw: vehicle.yaw });
  copy(fighter.position, vehicle.position);
  set(fighter.velocity, 0, 0, 0);
  fighter.grounded = true;
  emit(world, 'board', NONE, fighter.id, fighter.position).detail = vehicle.spec;
}

function leave(
  world: World,
  fighter: Fighter,
  vehicle: GameObject,
  kind: 'dismount' | 'wreck',
  attacker: number,
): void {
  emit(world, kind, attacker, fighter.id, fighter.position).detail = vehicle.spec;
  enterMode(world, fighter, 'foot');
  Object.assign(vehicle, { holder: NONE, fuseTicks: 0 });
  copy(vehicle.position, fighter.position);
  fighter.vehicle = NONE;
  fighter.position.y += SEAT_METRES / 2;
  fighter.grounded = false;
}

/** Out over the back, with a jump. */
function dismount(world: World, fighter: Fighter, vehicle: GameObject): void {
  const { velocity } = fighter;
  leave(world, fighter, vehicle, 'dismount', NONE);
  scale(velocity, heading(velocity, vehicle.yaw + PI), LEAVING_SPEED).y = specOf(world, fighter).jumpSpeed;
  fighter.motor.jumpBufferTicks = 0;
}

/** The crew is thrown clear, along the blow that did it. */
export function wreck(world: World, fighter: Fighter, vehicle: GameObject, attacker: number, yaw: number): void {
  leave(world, fighter, vehicle, 'wreck', attacker);
  despawn(vehicle);
  launch(fighter, launchOf(vec3(), yaw, THROWN.base, THROWN.lift, 0));
}
