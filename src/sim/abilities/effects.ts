// The life of what abilities leave in the arena. An effect is an object, and outlives its caster unless it follows them.
import { newAttackId } from '../combat/attack.ts';
import { fieldsSeenBy, lastSeenTickOf } from '../crowd.ts';
import { emit } from '../events.ts';
import { addScaled, areWithin, copy, distance, mix, subtract, type Vec3, vec3, yawTowards } from '../math/vec3.ts';
import { castRay, putOnGround } from '../movement/collision.ts';
import { addModifier } from '../movement/modifiers.ts';
import { objectPoseCodec } from '../objects/object-pose.ts';
import { despawn, objectsOf, spawnObject } from '../objects/pool.ts';
import { isRiding } from '../objects/vehicles/vehicle.ts';
import { readPose } from '../pose/history.ts';
import { NONE, type Projectile } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import { type PendingHit, terrainOf, type World } from '../state/world.ts';
import { type Aim, CHEST_METRES } from './aim.ts';
import { aimToHit, flightAt, followsCaster } from './trajectory.ts';

/** A burst is set back this fraction of a tick's flight from the wall that it met, so that it is not inside it. */
const SET_BACK = 0.2;
/** A field that bursts in the air settles on ground this near below. */
const SETTLE_METRES = 3;

const _from = vec3();
const _to = vec3();
const _pose = objectPoseCodec.create();

/** Takes `origin` down to the ground if the effect is a field. */
export function settleField(world: World, effect: number, origin: Vec3): void {
  if (world.content.effects[effect].kind === 'field') putOnGround(terrainOf(world), origin, SETTLE_METRES);
}

/** Whoever an effect counts for. A burst has its projectile's, whose slot may by then be another fighter's. */
type Caster = Pick<Fighter, 'id' | 'team'>;

export function release(world: World, caster: Caster, spec: number, aim: Aim, attack: number, power: number): void {
  const id = spawnObject(world, 'effect', spec, caster);
  if (id === NONE) return;
  const effect = Object.assign(world.objects[id], { attack, power, yaw: aim.yaw, pitch: aim.pitch });
  copy(effect.position, aim.origin);
  if (followsCaster(world.content.effects[spec])) {
    effect.holder = caster.id;
    subtract(effect.position, aim.origin, world.fighters[caster.id].position);
  }
  emit(world, 'effect', caster.id, NONE, aim.origin).detail = spec;
}

/** Ends a projectile at a point, where it leaves its burst. */
export function endFlight(world: World, effect: GameObject, { burst }: Projectile, point: Vec3, struck = false): void {
  const { owner, team, yaw, power } = effect;
  emit(world, 'spent', owner, NONE, point).detail = effect.spec;
  despawn(effect);
  // Otherwise a parried shell would still go off in the parrier's face.
  if (burst === NONE || (struck && world.content.effects[burst].kind === 'blast')) return;
  const origin = copy(vec3(), point);
  settleField(world, burst, origin);
  release(world, { id: owner, team }, burst, { origin, yaw, pitch: 0 }, newAttackId(world.fighters[owner]), power);
}

/** A projectile that is parried flies back at whoever sent it, as the parrier's own. */
export function reflectProjectile(
  world: World,
  { effect, point, power }: PendingHit,
  parrier: Fighter,
  sender: Fighter,
): void {
  const spec = world.content.effects[effect];
  if (spec.kind !== 'projectile') return;
  // A fighter can step aside, but a tank that circled away from every parry would make the parry pointless.
  const leadSeconds = isRiding(sender) ? distance(point, sender.position) / spec.speed : 0;
  addScaled(_to, sender.position, sender.velocity, leadSeconds).y += CHEST_METRES;
  const aim = { origin: point, yaw: 0, pitch: 0 };
  aimToHit(aim, point, _to, spec);
  release(world, parrier, effect, aim, newAttackId(parrier), power);
}

/** A projectile's path during its latest tick, cut short by the arena. Returns whether it met that. */
export function findFlight(outFrom: Vec3, outTo: Vec3, world: World, effect: GameObject, spec: Projectile): boolean {
  flightAt(outFrom, spec, effect, Math.max(0, effect.ageTicks - 1));
  const t = castRay(terrainOf(world), outFrom, flightAt(outTo, spec, effect, effect.ageTicks));
  if (t < 1) mix(outTo, outFrom, outTo, Math.max(0, t - SET_BACK));
  return t < 1;
}

export function ageEffects(world: World, caster: Fighter): void {
  for (const effect of objectsOf(world, caster.id, 'effect')) {
    const spec = world.content.effects[effect.spec];
    const isHeld = effect.holder !== NONE;
    if (spec.kind === 'projectile') {
      const hasMetArena = findFlight(_from, _to, world, effect, spec);
      if (hasMetArena || effect.ageTicks++ >= spec.ticks) endFlight(world, effect, spec, _to);
    } else if (isHeld && caster.status !== 'cast') {
      despawn(effect);
    } else if (!(isHeld && caster.hitstopTicks > 0) && ++effect.ageTicks >= spec.ticks) {
      despawn(effect);
    }
  }
}

/** A fighter is slowed by the fields that its player sees it standing in. */
export function touchFields(world: World, fighter: Fighter): void {
  for (const id of fieldsSeenBy(world, fighter)) {
    const { spec, team, position } = readPose(_pose, world.objectPoses, id, lastSeenTickOf(world, fighter));
    const field = world.content.effects[spec];
    const isSpared = team === fighter.team && !field.friendlyFire;
    if (field.kind !== 'field' || isSpared || !areWithin(position, fighter.position, field.radius)) continue;
    const pushes = world.content.modifiers[field.modifier].push.forward > 0;
    addModifier(world, fighter, field.modifier, pushes ? yawTowards(position, fighter.position) : 0);
  }
}
