// What makes a loose thing dangerous: a throw, or a parry that bats it back. And the parry that disarms.
import { aimToHit } from '../abilities/trajectory.ts';
import { newAttackId } from '../combat/attack.ts';
import type { Side } from '../intent.ts';
import { heading, scale, type Vec3, vec3 } from '../math/vec3.ts';
import { missileIndexOf } from '../objects/kinds.ts';
import { emitMissileEvent, isLoose, MISSILE_GRAVITY, setFlying, waistOf } from '../objects/loose.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import { forbids, type PendingHit, type World } from '../state/world.ts';
import { letGoOf, thrownFrom } from './holdings.ts';

/** Whoever throws a thing goes without it for at least this long, and whoever is disarmed for this long. */
const THROWN_TICKS = 60;
const DISARMED_TICKS = 180;
/** A parried heavy costs its weapon if less stamina than this is left. */
export const DISARM_STAMINA = 15;
const DISARMED = { speed: 6.5, pitch: 1.1, asideRadians: 2.2 } as const;

const _velocity = vec3();
const _target = vec3();

function makeLive(object: GameObject, fighter: Fighter, power: number): void {
  Object.assign(object, { attack: newAttackId(fighter), power, lockTicks: THROWN_TICKS });
}

/** Throws whatever a hand holds. `power` scales its damage and knockback. */
export function throwFrom(world: World, fighter: Fighter, side: Side, velocity: Vec3, power: number): void {
  const id = thrownFrom(world, fighter, side);
  if (id === NONE) return;
  const object = letGoOf(world, id, velocity);
  makeLive(object, fighter, power);
  emitMissileEvent(world, 'throw', fighter.id, object).hand = side;
}

/** A missile that is parried flies back at whoever threw it, as the parrier's own. */
export function batBack(world: World, hit: PendingHit, parrier: Fighter, thrower: Fighter): void {
  const object = world.objects[hit.object];
  if (!isLoose(object) || missileIndexOf(world.content, object) !== hit.missile) return;
  const { speed } = world.content.missiles[hit.missile];
  aimToHit(object, hit.point, waistOf(_target, thrower), { speed, gravity: MISSILE_GRAVITY });
  setFlying(
    world,
    hit.object,
    parrier,
    hit.point,
    scale(_velocity, heading(_velocity, object.yaw, object.pitch), speed),
  );
  makeLive(object, parrier, hit.power);
}

/** Call it for a heavy that has been parried. */
export function disarm(world: World, hit: PendingHit, parrier: Fighter, attacker: Fighter): void {
  const id = attacker.held[hit.hand];
  if (attacker.stamina >= DISARM_STAMINA || id === NONE || forbids(world, 'hand')) return;
  heading(_velocity, hit.yaw - DISARMED.asideRadians, DISARMED.pitch);
  const weapon = letGoOf(world, id, scale(_velocity, _velocity, DISARMED.speed));
  weapon.lockTicks = DISARMED_TICKS;
  Object.assign(emitMissileEvent(world, 'disarm', parrier.id, weapon), { target: attacker.id, hand: hit.guardHand });
}
