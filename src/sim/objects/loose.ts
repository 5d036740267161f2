// Weapons and items that are out of hand: which they are, whose they are, and how they set off.
import { type EventKind, emit, type GameEvent } from '../events.ts';
import { copy, mix, set, type Vec3, vec3 } from '../math/vec3.ts';
import { castRay } from '../movement/collision.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { type GameObject, OBJECTS_PER_FIGHTER } from '../state/object.ts';
import { terrainOf, type World } from '../state/world.ts';
import { missileIndexOf, missileOf } from './kinds.ts';

export const MISSILE_GRAVITY = 9.8;
/** How long anything that is nobody's own lies about. */
export const LYING_TICKS = 1200;
/** It is inside a body's hull even in a crouch, so it is never inside the arena. */
const WAIST_METRES = 0.9;

const _waist = vec3();

export const waistOf = (out: Vec3, { position }: Fighter): Vec3 =>
  set(out, position.x, position.y + WAIST_METRES, position.z);

export const isLoose = ({ type, motion }: GameObject): boolean =>
  type !== 'vacant' && motion !== 'none' && motion !== 'held';

/** Whether a client predicts it as its player's. One that it has predicted the end of still counts. */
export const isMovedBy = ({ owner, motion }: GameObject, fighter: number): boolean =>
  motion !== 'none' && owner === fighter && fighter !== NONE;

/** A weapon stays in the range of the fighter who brought it, whoever holds it. */
export const bringerOf = (
  { fighters, objects }: Pick<World, 'fighters' | 'objects'>,
  id: number,
): Fighter | undefined => (objects[id].type === 'weapon' ? fighters[Math.floor(id / OBJECTS_PER_FIGHTER)] : undefined);

export function emitMissileEvent(world: World, kind: EventKind, by: number, object: GameObject): GameEvent {
  const event = emit(world, kind, by, NONE, object.position);
  event.missile = missileIndexOf(world.content, object);
  return event;
}

/** Sends an object off, harmless and as the fighter's, from `point` or as near to it as the arena lets it get from their body. */
export function setFlying(world: World, id: number, fighter: Fighter, point: Vec3, velocity: Vec3): GameObject {
  const object = world.objects[id];
  waistOf(_waist, fighter);
  mix(
    object.position,
    _waist,
    point,
    castRay(terrainOf(world), _waist, point, missileOf(world.content, object).radius),
  );
  copy(object.velocity, velocity);
  object.motion = 'flying';
  if (!world.broadPhase.loose.includes(id)) world.broadPhase.loose.push(id);
  return Object.assign(object, { owner: fighter.id, team: fighter.team, holder: NONE, ageTicks: 0, attack: 0 });
}
