// A hit that nothing stopped: its damage, and its knockback.

import { dropBorrowed } from '../hands/holdings.ts';
import { lerp } from '../math/scalar.ts';
import { add, copy, length, type Vec3, vec3 } from '../math/vec3.ts';
import { wreck } from '../objects/vehicles/crew.ts';
import { vehicleOf, vehicleSpecOf } from '../objects/vehicles/vehicle.ts';
import type { Fighter } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import { forbids, moveOf, specOf, type World } from '../state/world.ts';
import { type Blow, traitsOf } from './blow.ts';
import { applyDamage, rawDamageOf } from './damage.ts';
import { countComboHit } from './escape.ts';
import { hitstop, hitstopOf, launch, launchOf } from './knockback.ts';
import { isMelee, isRemote } from './pending.ts';
import { staleMoveFactor } from './repeats.ts';

/** A spike sends its target down, with only this much of its level knockback. */
const SPIKE_LEVEL_FRACTION = 0.5;
/** A stale move loses less knockback than damage, by this factor, so that a finisher can still finish. */
const REPEAT_KNOCKBACK_FRACTION = 0.5;
/** A light hit that pushes more gently than this only makes a real arm flinch. */
const FLINCH_SPEED = 16;
/** A launch at least this fast knocks out of the hands whatever their owner did not bring. */
const DROPPING_SPEED = 25;
/** An enemy that is left alone for this long has all of its poise again. */
const POISE_TICKS = 150;

export function applyHit(world: World, blow: Blow): void {
  const { hit, attacker, target, event } = blow;
  const freshness = staleMoveFactor(attacker, hit);
  const damage = applyDamage(world, blow, rawDamageOf(world, hit) * freshness);
  event.amount = damage;
  hit.flaw = world.mode.flawIn?.(world, attacker, hit.line) ?? hit.flaw;
  event.flaw = hit.flaw;
  target.woundMetres = hit.point.y - target.position.y;
  world.mode.onHit?.(world, blow, damage);
  hit.power *= lerp(1, freshness, REPEAT_KNOCKBACK_FRACTION);
  if (attacker !== target) attacker.score.hits++;

  const vehicle = vehicleOf(world, target);
  if (vehicle) shove(world, blow, vehicle);
  else if (target.status !== 'down' && stuns(world, blow) && !keepsPoise(world, target, damage)) {
    launch(target, forbids(world, 'knockback') ? vec3() : launchOfBlow(blow, target.percent));
    target.flinching = target.intent.vr && !blow.impact.heavy && length(target.knockback) < FLINCH_SPEED;
    if (length(target.knockback) >= DROPPING_SPEED) dropBorrowed(world, target);
  }
  if (!vehicle) countComboHit(world, target);
  hitstop(target, hitstopOf(damage));
  // If the verdict had to wait, the attacker has had its hitstop already.
  if (hit.tick === world.tick && !isRemote(world, hit)) hitstop(attacker, hitstopOf(damage));
}

function launchOfBlow(blow: Blow, percent: number): Vec3 {
  const { hit, target, impact, event } = blow;
  const spike = target.grounded ? 0 : traitsOf(blow).spike;
  const base = spike > 0 ? impact.baseKnockback * SPIKE_LEVEL_FRACTION : impact.baseKnockback;
  const lift = spike > 0 ? -spike : impact.lift;
  const velocity = launchOf(vec3(), hit.yaw, base * hit.power, lift * hit.power, percent);
  copy(event.launch, velocity);
  return velocity;
}

const stuns = (world: World, blow: Blow): boolean => (world.mode.stuns?.(blow) ?? true) && !hasSuperArmour(world, blow);

/**
 * A heavy or an ability by button gives a long warning, and a real arm's light gives none. If that could also interrupt
 * them, nobody on a flat screen would ever finish one.
 */
function hasSuperArmour(world: World, { hit, attacker, target, impact }: Blow): boolean {
  const committed = moveOf(world, target)?.heavy === true || (target.status === 'cast' && !target.intent.vr);
  return committed && attacker.intent.vr && isMelee(hit) && !impact.heavy;
}

/** An enemy carries on through blows until they have used up its poise. One that is already reeling has none. */
function keepsPoise(world: World, target: Fighter, damage: number): boolean {
  const { enemy } = specOf(world, target);
  const { poise, status } = target;
  if (!enemy || target.health === 0 || status === 'hitstun' || status === 'stagger') return false;
  poise.lost = (world.tick < poise.poisedTick ? poise.lost : 0) + damage;
  poise.poisedTick = poise.lost < enemy.poise ? world.tick + POISE_TICKS : 0;
  return poise.lost < enemy.poise;
}

/** A vehicle slides, farther the more of its health it has lost, and is never stunned. */
function shove(world: World, blow: Blow, vehicle: GameObject): void {
  const { hit, attacker, target, event } = blow;
  const { health, knockback } = vehicleSpecOf(world, vehicle);
  const { x, z } = launchOfBlow(blow, 100 * (1 - vehicle.health / health));
  const push = vec3(x * knockback, 0, z * knockback);
  copy(event.launch, push);
  add(target.knockback, target.knockback, push);
  if (vehicle.health === 0) wreck(world, target, vehicle, attacker.id, hit.yaw);
}
