// Getting into a vehicle and out of it. Several may want the same one, so this is the server's to decide.
import { launch, launchOf } from '../combat/knockback.ts';
import { emit } from '../events.ts';
import { Button } from '../intent.ts';
import { PI } from '../math/trig.ts';
import { copy, distance, heading, levelDistance, scale, set, vec3 } from '../math/vec3.ts';
import { enterMode } from '../movement/modes/modes.ts';
import { NONE } from '../specs.ts';
import { type Fighter, wasPressed } from '../state/fighter.ts';
import type { Parked } from '../state/siege.ts';
import { specOf, type World } from '../state/world.ts';
import { SEAT_METRES, VEHICLE_HULL } from './vehicle.ts';

/** Whoever comes down over an empty vehicle, no higher than this, drops into its hatch. */
const HATCH_METRES = 2;
const LEAVING_SPEED = 4;
const THROWN = { base: 16, lift: 20 } as const;

const thrown = vec3();

function isOverHatch({ position, velocity, status, grounded, motor }: Fighter, parked: Parked): boolean {
  const height = position.y - parked.position.y;
  const falling = status === 'free' && !grounded && velocity.y <= 0 && motor.regrabTicks === 0;
  const over = levelDistance(position, parked.position) <= VEHICLE_HULL.radius;
  return falling && over && height >= SEAT_METRES / 2 && height <= HATCH_METRES;
}

export function changeCrews(world: World): void {
  for (const parked of world.siege.parked) {
    if (parked.spec === NONE) continue;
    let nearest: Fighter | null = null;
    for (const fighter of world.fighters) {
      if (!isOverHatch(fighter, parked)) continue;
      const metres = distance(fighter.position, parked.position);
      if (!nearest || metres < distance(nearest.position, parked.position)) nearest = fighter;
    }
    if (nearest) board(world, nearest, parked);
  }
  for (const fighter of world.fighters) {
    if (fighter.status === 'ride' && fighter.grounded && wasPressed(fighter, Button.jump)) dismount(world, fighter);
  }
}

function board(world: World, fighter: Fighter, parked: Parked): void {
  const { vehicle } = fighter;
  enterMode(world, fighter, 'drive');
  vehicle.spec = parked.spec;
  vehicle.health = parked.health;
  vehicle.hullYaw = parked.yaw;
  vehicle.turretYaw = parked.yaw;
  parked.spec = NONE;
  copy(fighter.position, parked.position);
  set(fighter.velocity, 0, 0, 0);
  fighter.grounded = true;
  emit(world, 'board', NONE, fighter.id, fighter.position).detail = vehicle.spec;
}

function leave(world: World, fighter: Fighter, kind: 'dismount' | 'wreck', attacker: number): void {
  emit(world, kind, attacker, fighter.id, fighter.position).detail = fighter.vehicle.spec;
  enterMode(world, fighter, 'foot');
  fighter.position.y += SEAT_METRES / 2;
  fighter.grounded = false;
}

/** Out over the back, with a jump. */
function dismount(world: World, fighter: Fighter): void {
  const { vehicle, velocity } = fighter;
  const parked = world.siege.parked.find(({ spec }) => spec === NONE);
  if (!parked) return;
  parked.spec = vehicle.spec;
  parked.health = vehicle.health;
  parked.yaw = vehicle.hullYaw;
  parked.delivered = false;
  copy(parked.position, fighter.position);
  leave(world, fighter, 'dismount', NONE);
  scale(velocity, heading(velocity, vehicle.hullYaw + PI), LEAVING_SPEED).y = specOf(world, fighter).jumpSpeed;
  fighter.motor.jumpBufferTicks = 0;
}

/** The crew is thrown clear, along the blow that did it. */
export function wreck(world: World, fighter: Fighter, attacker: number, yaw: number): void {
  leave(world, fighter, 'wreck', attacker);
  launch(fighter, launchOf(thrown, yaw, THROWN.base, THROWN.lift, 0));
}
