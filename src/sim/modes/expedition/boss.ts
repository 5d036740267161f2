// A boss is an enemy with a ward, which changes kind as its health runs down. It has the first enemy's slot, and its post is the exit.

import { stagger } from '../../combat/knockback.ts';
import { emit, type GameEvent } from '../../events.ts';
import { clamp } from '../../math/scalar.ts';
import { cos, DEGREE } from '../../math/trig.ts';
import { addScaled, heading, liesAhead, vec3 } from '../../math/vec3.ts';
import { withdraw } from '../../rules/roster.ts';
import { NONE } from '../../specs.ts';
import { type Fighter, isInArena } from '../../state/fighter.ts';
import { playersOf, specOf } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import { enlist } from '../coop/enemies.ts';
import { type ExpeditionWorld, enemiesOf, islandOf, regionOf } from './state.ts';
import { facingHeroes } from './troops.ts';

export const FRONT_WARD_RADIANS = 80 * DEGREE;
/** A broken ward stays so for this long, and its boss reels for the first part of that. */
export const OPEN = { ticks: 4 * TICKS_PER_SECOND, reelingTicks: 130 } as const;
/** A parry that leaves the ward whole only checks the boss, so that the rhythm goes on. */
const CHECKED_TICKS = 16;
const PHASE_TICKS = 75;
/** Those whom it calls stand round its post, this far off and this far apart. */
export const SUMMONS = { metres: 5, radians: 2.4 } as const;
/** A boss that nobody has struck, and that has struck nobody, for this long has lost its way. */
const ASTRAY_TICKS = 40 * TICKS_PER_SECOND;

/** A boss gets used to a blow: each repeat among the last nine beyond the first few costs this much of its damage. */
const HABIT = { freeRepeats: 3, lossPerRepeat: 0.2, least: 0.1 } as const;
/** It takes heart when a hero drops, and gets back this fraction of its health, shared among the heroes. */
const GLOATING_FRACTION = 0.2;

/** A fight that drags on enrages it: after this long, its blows gain their own force again every so many ticks. */
const FURY = { calmTicks: 110 * TICKS_PER_SECOND, growthTicks: 35 * TICKS_PER_SECOND } as const;

/** Nothing reaches it from higher above its feet than this, where it could not answer. */
const PERCH_METRES = 4.5;

const _front = vec3();

/** Null but in a lair, from when it appears until it is beaten. It may be out of the arena after a fall. */
export const bossOf = ({ modeState, fighters, rules }: ExpeditionWorld): Fighter | null =>
  modeState.boss.phase === NONE ? null : fighters[rules.playerSlots];

export const fullHealthOf = (world: ExpeditionWorld): number =>
  world.content.fighters[regionOf(world).boss.phases[0].kind].enemy?.health ?? 0;

function takePost(world: ExpeditionWorld): void {
  const { modeState, rules } = world;
  const { kind } = regionOf(world).boss.phases[modeState.boss.phase];
  enlist(world, rules.playerSlots, kind, facingHeroes(world, islandOf(world).exit)).health = modeState.boss.health;
  modeState.waitedTicks = 0;
}

export function wakeBoss(world: ExpeditionWorld): void {
  Object.assign(world.modeState.boss, { phase: 0, health: fullHealthOf(world), parries: 0, openTick: 0 });
  takePost(world);
  emit(world, 'phase', NONE, world.rules.playerSlots, islandOf(world).exit.position).detail = 0;
}

function beginPhase(world: ExpeditionWorld, boss: Fighter, phase: number): void {
  const { kind, summons } = regionOf(world).boss.phases[phase];
  Object.assign(world.modeState.boss, { phase, parries: 0, openTick: 0 });
  stagger(boss, PHASE_TICKS);
  Object.assign(boss, { spec: kind, invulnerableTicks: PHASE_TICKS });
  boss.readyTicks.fill(0);
  emit(world, 'phase', NONE, boss.id, boss.position).detail = phase;
  const vacancies = world.fighters.slice(boss.id + 1).filter(({ status }) => status === 'vacant');
  for (const [at, summoned] of summons.slice(0, vacancies.length).entries()) {
    const position = heading(vec3(), at * SUMMONS.radians);
    addScaled(position, islandOf(world).exit.position, position, SUMMONS.metres);
    enlist(world, vacancies[at].id, summoned, facingHeroes(world, { position }));
  }
}

/** Returns whether it has just been beaten. Its followers go with it. */
export function stepBoss(world: ExpeditionWorld): boolean {
  const { modeState } = world;
  const boss = bossOf(world);
  if (!boss) return false;
  const { phases, maxPercent } = regionOf(world).boss;
  if (isInArena(boss)) {
    const next = phases[modeState.boss.phase + 1];
    modeState.boss.health = boss.health;
    boss.percent = Math.min(boss.percent, maxPercent);
    // It is too heavy to be grabbed.
    boss.clinch.safeTicks = 2;
    if (next && boss.health <= next.health * fullHealthOf(world)) beginPhase(world, boss, modeState.boss.phase + 1);
    else if (++modeState.waitedTicks > ASTRAY_TICKS) withdraw(world, boss, 'vacant');
  } else if (modeState.boss.health <= 0) {
    modeState.boss.phase = NONE;
    for (const follower of enemiesOf(world)) follower.health = 0;
    return true;
  } else if (boss.status === 'vacant') {
    takePost(world);
  }
  return false;
}

/** Whether its ward stands between a boss and an attacker. */
function isWarded(world: ExpeditionWorld, boss: Fighter, { position }: Fighter): boolean {
  const { kind } = regionOf(world).boss.ward;
  if (kind === 'bulk') return true;
  if (kind === 'rhythm') return world.tick >= world.modeState.boss.openTick;
  return (
    boss.status !== 'stagger' && liesAhead(boss.position, heading(_front, boss.yaw), position, cos(FRONT_WARD_RADIANS))
  );
}

/** The fraction of a hero's blow that reaches a boss. */
export function openingOf(world: ExpeditionWorld, boss: Fighter, attacker: Fighter): number {
  if (attacker.position.y > boss.position.y + PERCH_METRES) return 0;
  const freshness = 1 - HABIT.lossPerRepeat * (attacker.landed.repeats - HABIT.freeRepeats);
  return clamp(freshness, HABIT.least, 1) * (isWarded(world, boss, attacker) ? regionOf(world).boss.ward.lets : 1);
}

/** The factor on the damage that a boss deals. */
export const furyOf = ({ fightTicks, modeState }: ExpeditionWorld): number =>
  1 + Math.max(0, fightTicks - modeState.stageTicks - FURY.calmTicks) / FURY.growthTicks;

/** For when a hero has dropped. */
export function gloat(world: ExpeditionWorld): void {
  const boss = bossOf(world);
  const full = fullHealthOf(world);
  if (boss && boss.health > 0)
    boss.health = Math.min(full, boss.health + (GLOATING_FRACTION * full) / playersOf(world).length);
}

function countParry(world: ExpeditionWorld, boss: Fighter, parrier: number): void {
  const state = world.modeState.boss;
  if (world.tick < state.openTick) return;
  if (++state.parries < regionOf(world).boss.phases[state.phase].parries) {
    if (boss.status === 'stagger') boss.statusTicks = CHECKED_TICKS;
    return;
  }
  Object.assign(state, { parries: 0, openTick: world.tick + OPEN.ticks });
  stagger(boss, OPEN.reelingTicks);
  emit(world, 'opened', parrier, boss.id, boss.position);
}

export function tellBoss(world: ExpeditionWorld, { kind, attacker, target, heavy, amount, point }: GameEvent): void {
  const boss = bossOf(world);
  if (!boss) return;
  const state = world.modeState.boss;
  const { ward, fallCosts } = regionOf(world).boss;
  if (kind === 'parry' && attacker === boss.id && ward.kind === 'rhythm' && isInArena(boss))
    countParry(world, boss, target);
  if (target !== boss.id) return;
  if (kind === 'ko')
    state.health = heavy ? 0 : Math.max(0, boss.health - fallCosts * (specOf(world, boss).enemy?.health ?? 0));
  if (kind !== 'hit' || !isWarded(world, boss, world.fighters[attacker])) return;
  emit(world, 'warded', attacker, target, point);
  // What a bulk shrugs off still loosens its footing.
  if (ward.kind === 'bulk') boss.percent += amount / ward.lets - amount;
}
