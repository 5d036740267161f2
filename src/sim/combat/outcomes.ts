// What each verdict on a hit does to the two fighters.

import type { GameEvent } from '../events.ts';
import type { Side } from '../intent.ts';
import { addScaled, heading, vec3 } from '../math/vec3.ts';
import { DAMAGE_BY_BONE } from '../pose/capsules.ts';
import { type Impact, NONE } from '../specs.ts';
import { type Fighter, MAX_PERCENT } from '../state/fighter.ts';
import { moveOf, type PendingHit, specOf, type World, weaponOf } from '../state/world.ts';
import { countComboHit } from './escape.ts';
import { hitstop, hitstopOf, launch, launchOf, stagger } from './knockback.ts';
import { impactOf, isRemote } from './pending.ts';
import { weakenRepeat } from './repeats.ts';
import { drainStamina, restoreStamina } from './stamina.ts';
import { spendWeapon } from './strokes.ts';

/** A hit with the fighters and the impact that it names, and the one event that will tell of it. */
export interface Blow {
  readonly hit: PendingHit;
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly impact: Impact;
  readonly event: GameEvent;
}

/** A knockout is the last hitter's until the target has stood safe for this long. */
const CREDIT_TICKS = 90;

const RECOIL_TICKS = 14;
const HEAVY_RECOIL_TICKS = 22;
const PARRIED_TICKS = 48;
const GUARD_BREAK_TICKS = 70;
const STEEL_HITSTOP_TICKS = 5;
const PARRY_HITSTOP_TICKS = 10;
/** Metres a second of push on a raised guard, for each point of damage that it stops. */
const GUARD_PUSH = 0.3;
/** A blow that carries pushes a guard this many times as far. */
const CARRIED_GUARD_PUSH = 3;
/** A spike sends its target down, with only this much of its level knockback. */
const SPIKE_LEVEL_SHARE = 0.5;

type Traits = Pick<Impact, 'carries' | 'spike' | 'guardDamage' | 'pierce'>;

const PLAIN: Traits = { carries: false, spike: 0, guardDamage: 1, pierce: 0 };

const traitsOf = ({ hit, impact }: Blow): Traits => (hit.glancing ? PLAIN : impact);

const push = vec3();

/** Takes `damage` through the target's armour to its percent, and returns how much arrived. */
function harm(world: World, blow: Blow, damage: number): number {
  const { attacker, target, impact } = blow;
  const armour = specOf(world, target).armour[impact.damageType] * (1 - traitsOf(blow).pierce);
  const taken = damage * (1 - armour);
  target.percent = Math.min(MAX_PERCENT, target.percent + taken);
  attacker.score.damageDealt += taken;
  target.score.damageTaken += taken;
  return taken;
}

export const rawDamageOf = (world: World, hit: PendingHit): number =>
  impactOf(world, hit).damage * hit.power * DAMAGE_BY_BONE[hit.bone];

/**
 * A heavy by button gives half a second of warning, and a real arm's light gives none. If that could also interrupt it,
 * nobody on a flat screen would ever finish one.
 */
const isShruggedOff = (world: World, { hit, attacker, target, impact }: Blow): boolean =>
  attacker.intent.vr && hit.effect === NONE && !impact.heavy && moveOf(world, target)?.heavy === true;

export function wound(world: World, blow: Blow): void {
  const { hit, attacker, target, impact, event } = blow;
  hit.power *= weakenRepeat(world, attacker, hit);
  event.amount = harm(world, blow, rawDamageOf(world, hit));
  attacker.score.hits++;
  target.lastHitBy = attacker.id;
  target.creditTicks = CREDIT_TICKS;

  const spike = target.grounded ? 0 : traitsOf(blow).spike;
  const base = spike > 0 ? impact.baseKnockback * SPIKE_LEVEL_SHARE : impact.baseKnockback;
  const lift = spike > 0 ? -spike : impact.lift;
  if (!isShruggedOff(world, blow)) {
    launch(target, launchOf(event.launch, hit.yaw, base * hit.power, lift * hit.power, target.percent));
  }
  countComboHit(world, target);
  hitstop(target, hitstopOf(event.amount));
  // If the verdict had to wait, the attacker has had its hitstop already.
  if (hit.tick === world.tick && !isRemote(world, hit)) hitstop(attacker, hitstopOf(event.amount));
}

/** Ends an attack that met steel, so that blades never stay locked. A real arm cannot be stopped; its weapon is spent. */
function turnAside(world: World, fighter: Fighter, side: Side, attack: number, heavy: boolean): void {
  if (fighter.intent.vr) {
    if (fighter.hands[side].attack === attack) fighter.hands[side].attack = 0;
    spendWeapon(world, fighter, side);
  } else if (fighter.status === 'move') {
    stagger(fighter, heavy ? HEAVY_RECOIL_TICKS : RECOIL_TICKS);
  }
}

export function block(world: World, blow: Blow): void {
  const { hit, attacker, target, impact, event } = blow;
  const { carries, guardDamage, pierce } = traitsOf(blow);
  event.amount = impact.damage * hit.power;
  harm(world, blow, event.amount * pierce);
  const held = drainStamina(target, event.amount * guardDamage * weaponOf(world, target, hit.guardHand).blockCost);
  if (held) {
    target.score.blocks++;
    // An ability runs its course, whatever it meets.
    if (hit.effect === NONE) turnAside(world, attacker, hit.hand, hit.attack, impact.heavy);
  } else {
    event.kind = 'guardBreak';
    stagger(target, GUARD_BREAK_TICKS);
  }
  // A VR player's view is never slid, so only a flat guard gives ground.
  const shove = target.intent.vr ? 0 : event.amount * GUARD_PUSH * (carries ? CARRIED_GUARD_PUSH : 1);
  addScaled(target.knockback, target.knockback, heading(push, hit.yaw), shove);
  hitstop(target, held ? STEEL_HITSTOP_TICKS : PARRY_HITSTOP_TICKS);
  if (!isRemote(world, hit)) hitstop(attacker, held ? STEEL_HITSTOP_TICKS : PARRY_HITSTOP_TICKS);
}

export function parry(world: World, { hit, attacker, target }: Blow): void {
  target.score.parries++;
  const hand = target.hands[hit.guardHand];
  // A parry is free, even if its stroke had gone far enough to be paid for as an attack.
  if (hit.counterAttack !== 0 && hand.attack === hit.counterAttack) {
    restoreStamina(target, hand.paid);
    hand.attack = 0;
  }
  hitstop(target, PARRY_HITSTOP_TICKS);
  if (isRemote(world, hit)) return;
  stagger(attacker, PARRIED_TICKS);
  hitstop(attacker, PARRY_HITSTOP_TICKS);
}

export function clash(world: World, { hit, attacker, target }: Blow): void {
  turnAside(world, attacker, hit.hand, hit.attack, false);
  turnAside(world, target, hit.guardHand, hit.counterAttack, false);
  hitstop(target, STEEL_HITSTOP_TICKS);
  hitstop(attacker, STEEL_HITSTOP_TICKS);
}
