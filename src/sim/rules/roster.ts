// Fighters coming into the arena and leaving it.

import { dropBorrowed } from '../hands/holdings.ts';
import { intentCodec, type Side } from '../intent.ts';
import { copy, distance } from '../math/vec3.ts';
import { renewAirtime } from '../movement/gravity.ts';
import { despawn, despawnHeld } from '../objects/pool.ts';
import { vehicleOf } from '../objects/vehicles/vehicle.ts';
import { arm, weaponsOf } from '../objects/weapons.ts';
import { animate } from '../pose/animator.ts';
import { recordPose } from '../pose/solve.ts';
import { ABILITY_SLOTS, NONE, type Spawn } from '../specs.ts';
import { type Fighter, fighterCodec, isInArena, setStatus } from '../state/fighter.ts';
import { abilityIn, type World } from '../state/world.ts';
import { safeTerrainOf } from './crumbling.ts';

/** Who takes a slot, as indices into the content. */
export interface Entrant {
  readonly team: number;
  readonly spec: number;
  /** By `Side`. */
  readonly weapons: readonly number[];
  readonly leadSide: Side;
}

const ULTIMATE = ABILITY_SLOTS.indexOf('ultimate');

const BLANK = fighterCodec.create();

/** Puts a fresh fighter in a slot, at the given spawn. */
export function enter(world: World, id: number, { team, spec, weapons, leadSide }: Entrant, spawn: Spawn): void {
  const fighter = world.fighters[id];
  // The count of attacks goes on, since others remember the slot's earlier attacks by it.
  const { attacksMade } = fighter;
  if (isInArena(fighter)) dropBorrowed(world, fighter);
  despawnHeld(world, fighter);
  fighterCodec.copy(fighter, BLANK);
  Object.assign(fighter, { id, team, spec, leadSide, attacksMade, stocks: world.rules.stocks });
  arm(world, fighter, weapons);
  // A match opens with swordplay. In sparring everything is there to be tried.
  if (world.phase === 'countdown') {
    fighter.readyTicks[ULTIMATE] = world.tick + (abilityIn(world, fighter, ULTIMATE)?.cooldownTicks ?? 0);
  }
  place(world, fighter, spawn);
}

/** Takes a fighter out of the arena. Its own weapons stay in its hands, since a late event may still name them. */
export function withdraw(world: World, fighter: Fighter, status: 'out' | 'vacant', ticks = 0): void {
  const vehicle = vehicleOf(world, fighter);
  if (vehicle) despawn(vehicle);
  fighter.vehicle = NONE;
  dropBorrowed(world, fighter);
  setStatus(fighter, status, ticks);
}

/** Brings a fighter back whole. It keeps its stocks, score, weapons and cooldowns, and its player's hands stay where they are. */
export function reenter(world: World, fighter: Fighter, spawn = safestSpawn(world)): void {
  const before = fighterCodec.create();
  fighterCodec.copy(before, fighter);
  enter(world, fighter.id, { ...before, weapons: weaponsOf(world, fighter) }, spawn);
  fighter.stocks = before.stocks;
  Object.assign(fighter.score, before.score);
  Object.assign(fighter.readyTicks, before.readyTicks);
  Object.assign(fighter.learnt, before.learnt);
  Object.assign(fighter.anchor, before.anchor);
  intentCodec.copy(fighter.intent, before.intent);
  fighter.shownReach = before.shownReach;
  fighter.lagTicks = before.lagTicks;
  recordPose(world, fighter);
}

function place(world: World, fighter: Fighter, { position, yaw }: Spawn): void {
  fighter.status = 'free';
  fighter.grounded = true;
  fighter.yaw = yaw;
  copy(fighter.position, position);
  renewAirtime(fighter);
  animate(world, fighter);
  fighterCodec.round(fighter);
  recordPose(world, fighter);
}

/** A spawn with this much room is as safe as any, so nobody comes back at the far end of a large arena. */
const ROOMY_METRES = 7;

/** Of the spawns that are not about to fall, the first with room, or else the one with the most. */
export function safestSpawn(world: World): Spawn {
  const present = world.fighters.filter(isInArena);
  const roomAt = ({ position }: Spawn): number =>
    Math.min(ROOMY_METRES, ...present.map((fighter) => distance(fighter.position, position)));
  return safeTerrainOf(world).spawns.reduce((best, spawn) => (roomAt(spawn) > roomAt(best) ? spawn : best));
}
