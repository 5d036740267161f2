// The life of what abilities leave in the arena. Effects belong to their caster's state, so a client foresees its own.

import { nameAttack } from '../combat/attack.ts';
import { fieldCastersSeenBy, lastSeenTickOf } from '../crowd.ts';
import { emit } from '../events.ts';
import { addScaled, areWithin, copy, distance, mix, subtract, type Vec3, vec3, yawTowards } from '../math/vec3.ts';
import { castRay, dropToGround } from '../movement/collision.ts';
import { addModifier } from '../movement/modifiers.ts';
import { poseReader } from '../pose/history.ts';
import { NONE, type Projectile } from '../specs.ts';
import type { Effect, Fighter } from '../state/fighter.ts';
import { type PendingHit, terrainOf, type World } from '../state/world.ts';
import { isRiding } from '../vehicles/vehicle.ts';
import { type Aim, CHEST_METRES, createAim } from './aim.ts';
import { aimToHit, flightAt, followsCaster } from './whereabouts.ts';

/** A burst is set back this share of a tick's flight from the wall that it met, so that it is not inside it. */
const SET_BACK = 0.2;
/** A field that bursts in the air settles on ground this near below. */
const SETTLE_METRES = 3;

const from = vec3();
const to = vec3();
const burst = createAim();

/** With every slot taken, the oldest effect makes room. */
export function release(world: World, caster: Fighter, index: number, aim: Aim, attack: number, power: number): void {
  let effect = caster.effects[0];
  for (const each of caster.effects) {
    if (effect.spec !== NONE && (each.spec === NONE || each.ageTicks > effect.ageTicks)) effect = each;
  }
  effect.spec = index;
  effect.attack = attack;
  effect.ageTicks = 0;
  effect.yaw = aim.yaw;
  effect.pitch = aim.pitch;
  effect.power = power;
  if (followsCaster(world.content.effects[index])) subtract(effect.origin, aim.origin, caster.position);
  else copy(effect.origin, aim.origin);
  emit(world, 'effect', caster.id, NONE, aim.origin).detail = index;
}

/** Ends a projectile at a point, where it leaves its burst. */
export function endFlight(
  world: World,
  caster: Fighter,
  effect: Effect,
  spec: Projectile,
  point: Vec3,
  struck = false,
): void {
  emit(world, 'spent', caster.id, NONE, point).detail = effect.spec;
  effect.spec = NONE;
  // Or a shell that was parried would still go off in the parrier's face.
  if (spec.burst === NONE || (struck && world.content.effects[spec.burst].kind === 'blast')) return;
  copy(burst.origin, point);
  burst.yaw = effect.yaw;
  burst.pitch = 0;
  const settles = world.content.effects[spec.burst].kind === 'field';
  const drop = settles ? dropToGround(terrainOf(world), point, SETTLE_METRES) : 0;
  if (Number.isFinite(drop)) burst.origin.y -= drop;
  release(world, caster, spec.burst, burst, nameAttack(caster), effect.power);
}

/** A projectile that is parried flies back at whoever sent it, as the parrier's own. */
export function sendBack(world: World, { effect, point, power }: PendingHit, parrier: Fighter, sender: Fighter): void {
  const spec = world.content.effects[effect];
  if (spec.kind !== 'projectile') return;
  // A fighter can step aside, but a tank that circled away from every parry would make the parry pointless.
  const leadSeconds = isRiding(sender) ? distance(point, sender.position) / spec.speed : 0;
  addScaled(to, sender.position, sender.velocity, leadSeconds).y += CHEST_METRES;
  aimToHit(burst, point, to, spec);
  release(world, parrier, effect, burst, nameAttack(parrier), power);
}

/** A projectile's way during its latest tick, cut short by whatever it met. Returns whether it met anything. */
export function findFlight(outFrom: Vec3, outTo: Vec3, world: World, effect: Effect, spec: Projectile): boolean {
  flightAt(outFrom, spec, effect, Math.max(0, effect.ageTicks - 1));
  const share = castRay(terrainOf(world), outFrom, flightAt(outTo, spec, effect, effect.ageTicks));
  if (share < 1) mix(outTo, outFrom, outTo, Math.max(0, share - SET_BACK));
  return share < 1;
}

export function ageEffects(world: World, caster: Fighter): void {
  for (const effect of caster.effects) {
    if (effect.spec === NONE) continue;
    const spec = world.content.effects[effect.spec];
    const follows = followsCaster(spec);
    if (spec.kind === 'projectile') {
      const met = findFlight(from, to, world, effect, spec);
      if (met || effect.ageTicks++ >= spec.ticks) endFlight(world, caster, effect, spec, to);
    } else if (follows && caster.status !== 'cast') {
      effect.spec = NONE;
    } else if (!(follows && caster.hitstopTicks > 0) && ++effect.ageTicks >= spec.ticks) {
      effect.spec = NONE;
    }
  }
}

const effectsAt = poseReader('present', 'effects');

/** A fighter is slowed by the fields that its player sees it standing in. */
export function touchFields(world: World, fighter: Fighter): void {
  for (const { id, team } of fieldCastersSeenBy(world, fighter)) {
    const { present, effects } = effectsAt(world.poses, id, lastSeenTickOf(world, fighter));
    if (team === fighter.team || !present) continue;
    for (const { spec, position } of effects) {
      const field = spec === NONE ? null : world.content.effects[spec];
      if (field?.kind !== 'field' || !areWithin(position, fighter.position, field.radius)) continue;
      const pushes = world.content.modifiers[field.modifier].push.forward > 0;
      addModifier(world, fighter, field.modifier, pushes ? yawTowards(position, fighter.position) : 0);
    }
  }
}
