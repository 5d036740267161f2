// Starts the fight, keeps its time and calls its end.

import { emit } from '../events.ts';
import { despawnEffects } from '../objects/pool.ts';
import { NONE } from '../specs.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { bringItems } from './arrivals.ts';
import { closeIn } from './closing-in.ts';
import { crumble, safeTerrainOf } from './crumbling.ts';
import { beginPhase, endMatch } from './phases.ts';
import { reenter, withdraw } from './roster.ts';
import { lastTeamsStanding } from './standings.ts';

export const SUDDEN_DEATH_PERCENT = 300;
/** The last seconds of a timed match are counted aloud. */
const COUNTED_SECONDS = 5;

/** How long a timed fight still lasts: infinity if it is not timed. */
export const ticksLeftOf = ({ rules, fightTicks, suddenDeath }: World): number =>
  rules.timeTicks > 0 && !suddenDeath ? rules.timeTicks - fightTicks : Number.POSITIVE_INFINITY;

/** All that follows from the time alone, which a client can therefore predict. */
export function keepTime(world: World): void {
  if (world.phase === 'countdown') {
    const ticksLeft = world.phaseTick + world.rules.countdownTicks + 1 - world.tick;
    if (ticksLeft <= 0) beginPhase(world, 'fight');
    else count(world, ticksLeft);
  } else if (world.phase === 'fight') {
    world.fightTicks++;
    crumble(world);
    count(world, ticksLeftOf(world));
  }
}

function count(world: World, ticksLeft: number): void {
  const seconds = ticksLeft / TICKS_PER_SECOND;
  if (Number.isInteger(seconds) && seconds > 0 && seconds <= COUNTED_SECONDS)
    emit(world, 'count', NONE, NONE).amount = seconds;
}

export function referee(world: World): void {
  if (world.phase !== 'fight') return;
  closeIn(world);
  bringItems(world);
  world.mode.tick?.(world);
  const winners = world.suddenDeath ? lastTeamsStanding(world) : world.mode.result(world);
  if (!winners) return;
  if (winners.length > 1 && world.rules.suddenDeath) beginSuddenDeath(world, winners);
  else endMatch(world, winners.length === 1 ? winners[0] : NONE);
}

/** The tied teams come back with one stock each, so hurt that any blow may end it. */
function beginSuddenDeath(world: World, teams: readonly number[]): void {
  const seated = world.fighters.filter(({ status }) => status !== 'vacant');
  world.suddenDeath = true;
  despawnEffects(world);
  for (const fighter of seated) withdraw(world, fighter, 'out');
  // The spawns are in pairs, as at the start. The safest would put whoever came second out by the edge.
  const spawns = [...safeTerrainOf(world).spawns];
  for (const fighter of seated) {
    fighter.stocks = Number(teams.includes(fighter.team));
    if (fighter.stocks === 0) continue;
    reenter(world, fighter, spawns.shift());
    fighter.percent = SUDDEN_DEATH_PERCENT;
    emit(world, 'respawn', NONE, fighter.id, fighter.position);
  }
  beginPhase(world, 'countdown');
}
