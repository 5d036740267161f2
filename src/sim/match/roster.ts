// Fighters coming into the arena and leaving it.
import { intentCodec } from '../intent.ts';
import { copy, distance } from '../math/vec3.ts';
import { renewAirtime } from '../movement/gravity.ts';
import { animate } from '../pose/animator.ts';
import { recordPose } from '../pose/solve.ts';
import type { Spawn } from '../specs.ts';
import { type Fighter, fighterCodec, isInArena, setStatus } from '../state/fighter.ts';
import type { World } from '../state/world.ts';

/** Who takes a place, as indices into the content. */
export interface Entrant {
  readonly team: number;
  readonly spec: number;
  /** By `Side`. */
  readonly weapons: readonly number[];
}

const BLANK = fighterCodec.create();
const before = fighterCodec.create();

/** Puts a fresh fighter in a place, at the given spawn. */
export function enter(world: World, id: number, { team, spec, weapons }: Entrant, spawn: Spawn): void {
  const fighter = world.fighters[id];
  // The count of attacks goes on, since others remember the place's earlier attacks by it.
  const { attacksMade } = fighter;
  fighterCodec.copy(fighter, BLANK);
  Object.assign(fighter, { id, team, spec, attacksMade, stocks: world.rules.stocks });
  fighter.weapons.splice(0, weapons.length, ...weapons);
  place(world, fighter, spawn);
}

export function leave(world: World, id: number): void {
  setStatus(world.fighters[id], 'vacant');
}

/** Brings a fighter back whole. It keeps its stocks and score, and its player's hands stay where they are. */
export function reenter(world: World, fighter: Fighter): void {
  const spawn = safestSpawn(world);
  fighterCodec.copy(before, fighter);
  enter(world, fighter.id, before, spawn);
  fighter.stocks = before.stocks;
  Object.assign(fighter.score, before.score);
  Object.assign(fighter.anchor, before.anchor);
  intentCodec.copy(fighter.intent, before.intent);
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

/** The spawn whose nearest fighter is farthest away. */
export function safestSpawn({ arena, fighters }: World): Spawn {
  const clearanceOf = ({ position }: Spawn): number =>
    Math.min(...fighters.filter(isInArena).map((fighter) => distance(fighter.position, position)));
  return arena.spawns.reduce((best, spawn) => (clearanceOf(spawn) > clearanceOf(best) ? spawn : best));
}
