// Percent never kills. The void does, and so does staying outside the safe area. An enemy can also run out of health.

import { emit } from '../events.ts';
import { add } from '../math/vec3.ts';
import { recordPose } from '../pose/solve.ts';
import { NONE, type Spawn } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { isPlayerSlot, specOf, terrainOf, type World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { reenter, withdraw } from './roster.ts';
import { OUTSIDE_TICKS } from './safe-area.ts';
import { isInVoid } from './void.ts';

const RESPAWN_TICKS = 90;

/** Whether a fall costs a stock. */
export const isAtStake = (world: World): boolean => world.rules.stocks > 0 || world.suddenDeath;

export const hasStocks = (world: World, fighter: Fighter): boolean =>
  fighter.status !== 'vacant' && (!isAtStake(world) || fighter.stocks > 0);

/** Whether it was knocked out on the latest tick. Unlike the event, this outlasts a freeze and is saved. */
export const hasJustFallen = ({ status, statusTicks }: Fighter): boolean =>
  status === 'out' && statusTicks === RESPAWN_TICKS;

export function knockOutFallen(world: World): void {
  for (const fighter of world.fighters) {
    if (fighter.status === 'vacant') continue;
    if (fighter.status !== 'out') {
      const slain = specOf(world, fighter).enemy !== null && fighter.health === 0;
      const strayed = world.safeArea.active && fighter.outsideTicks >= OUTSIDE_TICKS;
      if (slain || strayed || isInVoid(terrainOf(world), fighter.position)) knockOut(world, fighter, slain);
      else forgetHitter(fighter);
    } else {
      fighter.statusTicks = countDown(fighter.statusTicks);
      if (fighter.statusTicks > 0) continue;
      if (isPlayerSlot(world, fighter.id)) world.mode.respawn(world, fighter);
      else withdraw(world, fighter, 'vacant');
    }
  }
}

/** Brings a fighter back at a spawn, by default the safest. `arrive` says in what state. */
export function respawn(world: World, fighter: Fighter, arrive: () => void, spawn?: Spawn): void {
  reenter(world, fighter, spawn);
  arrive();
  recordPose(world, fighter);
  emit(world, 'respawn', NONE, fighter.id, fighter.position);
}

function forgetHitter(fighter: Fighter): void {
  if (fighter.creditTicks === 0 || !fighter.grounded || fighter.status === 'hitstun') return;
  if (--fighter.creditTicks === 0) fighter.lastHitBy = NONE;
}

function knockOut(world: World, fighter: Fighter, slain: boolean): void {
  withdraw(world, fighter, 'out', RESPAWN_TICKS);
  // The result stands, even if the winner falls after the loser.
  if (world.phase === 'over') return;
  world.quietTicks = 0;
  const event = emit(world, 'ko', fighter.lastHitBy, fighter.id, fighter.position);
  event.amount = fighter.percent;
  event.heavy = slain;
  add(event.launch, fighter.velocity, fighter.knockback);
  if (isPlayerSlot(world, fighter.id)) world.mode.knockOut?.(world, fighter);
  fighter.score.falls++;
  if (fighter.lastHitBy === NONE) fighter.score.slips++;
  else world.fighters[fighter.lastHitBy].score.knockouts++;
}
