// What a verdict other than a hit does to the two fighters.

import { reflectProjectile } from '../abilities/effects.ts';
import { batBack, disarm } from '../hands/throws.ts';
import type { Side } from '../intent.ts';
import { addScaled, heading, vec3 } from '../math/vec3.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { forbids, type PendingHit, type World, weaponOf } from '../state/world.ts';
import { type Blow, traitsOf } from './blow.ts';
import { applyDamage } from './damage.ts';
import { hitstop, stagger } from './knockback.ts';
import { isMelee, isRemote } from './pending.ts';
import { drainStamina, restoreStamina } from './stamina.ts';
import { spendWeapon } from './strokes.ts';

const RECOIL_TICKS = 14;
export const HEAVY_RECOIL_TICKS = 22;
const PARRIED_TICKS = 48;
const GUARD_BREAK_TICKS = 70;
const STEEL_HITSTOP_TICKS = 5;
const PARRY_HITSTOP_TICKS = 10;
/** Metres a second of push on a raised guard, for each point of damage that it stops. */
const GUARD_PUSH = 0.3;
/** A blow that carries pushes a guard this many times as far. */
const CARRIED_GUARD_PUSH = 3;

/** A shield that is only carried costs this many times the stamina to block with. */
const CARRIED_COST = 1.75;

const _push = vec3();

/** An attacker who saw its blade stopped did not wait for the verdict. */
const hasRecoiled = ({ stopped, sparked }: PendingHit): boolean => stopped && sparked;

/** Ends an attack that was stopped, so that blades never stay locked. A real arm cannot be stopped; its weapon is spent. */
export function recoil(world: World, fighter: Fighter, side: Side, attack: number, heavy: boolean): void {
  if (fighter.intent.vr) {
    if (fighter.hands[side].attack === attack) fighter.hands[side].attack = 0;
    spendWeapon(world, fighter, side);
  } else if (fighter.status === 'move' && fighter.action.attack === attack) {
    stagger(fighter, heavy ? HEAVY_RECOIL_TICKS : RECOIL_TICKS);
  }
  hitstop(fighter, STEEL_HITSTOP_TICKS);
}

export function block(world: World, blow: Blow): void {
  const { hit, attacker, target, impact, event } = blow;
  const { carries, guardDamage, pierce } = traitsOf(blow);
  const damage = impact.damage * hit.power;
  event.amount = damage;
  applyDamage(world, blow, damage * pierce);
  const cost = weaponOf(world, target, hit.guardHand).blockCost * (hit.guarding === 'carried' ? CARRIED_COST : 1);
  const held = drainStamina(target, damage * guardDamage * cost);
  if (held) {
    target.score.blocks++;
    // An ability runs its course, whatever it meets.
    if (isMelee(hit) && !hasRecoiled(hit)) recoil(world, attacker, hit.hand, hit.attack, impact.heavy);
  } else {
    event.kind = 'guardBreak';
    stagger(target, GUARD_BREAK_TICKS);
  }
  // A VR player's view is never slid, so only a flat guard gives ground.
  const shove =
    target.intent.vr || forbids(world, 'knockback') ? 0 : damage * GUARD_PUSH * (carries ? CARRIED_GUARD_PUSH : 1);
  addScaled(target.knockback, target.knockback, heading(_push, hit.yaw), shove);
  hitstop(target, held ? STEEL_HITSTOP_TICKS : PARRY_HITSTOP_TICKS);
  if (!isRemote(world, hit) && !hasRecoiled(hit)) hitstop(attacker, held ? STEEL_HITSTOP_TICKS : PARRY_HITSTOP_TICKS);
}

export function parry(world: World, { hit, attacker, target, impact }: Blow): void {
  target.score.parries++;
  const hand = target.hands[hit.guardHand];
  // A parry is free, even if its stroke had gone far enough to be paid for as an attack.
  if (hit.counterAttack !== 0 && hand.attack === hit.counterAttack) {
    restoreStamina(target, hand.paid);
    hand.attack = 0;
  }
  hitstop(target, PARRY_HITSTOP_TICKS);
  if (isRemote(world, hit)) {
    (hit.missile === NONE ? reflectProjectile : batBack)(world, hit, target, attacker);
    return;
  }
  if (impact.heavy && isMelee(hit)) disarm(world, hit, target, attacker);
  stagger(attacker, PARRIED_TICKS);
  hitstop(attacker, PARRY_HITSTOP_TICKS);
}

export function clash(world: World, { hit, attacker, target }: Blow): void {
  if (!hasRecoiled(hit)) recoil(world, attacker, hit.hand, hit.attack, false);
  recoil(world, target, hit.guardHand, hit.counterAttack, false);
}
