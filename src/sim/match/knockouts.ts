// Percent never kills. The void does, and an enemy in a Siege can also run out of health.

import { emit } from '../events.ts';
import { hypot } from '../math/scalar.ts';
import { add, type Vec3 } from '../math/vec3.ts';
import { enterMode } from '../movement/modes/modes.ts';
import { recordPose } from '../pose/solve.ts';
import { strikeDown } from '../siege/fallen.ts';
import { NONE, type Terrain } from '../specs.ts';
import { type Fighter, setStatus } from '../state/fighter.ts';
import { specOf, terrainOf, type World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { leave, reenter } from './roster.ts';

const RESPAWN_TICKS = 90;
const RESPAWN_INVULNERABLE_TICKS = 120;

export const isInVoid = ({ killHeight, killRadius }: Terrain, { x, y, z }: Vec3): boolean =>
  y < killHeight || hypot(x, z) > killRadius;

/** Whether a fall costs a stock. */
export const isAtStake = (world: World): boolean => world.rules.stocks > 0 || world.suddenDeath;

export const hasStocks = (world: World, fighter: Fighter): boolean =>
  fighter.status !== 'vacant' && (!isAtStake(world) || fighter.stocks > 0);

/** Whether it was knocked out on the latest tick. Unlike the event, this outlasts a freeze and is saved. */
export const hasJustFallen = ({ status, statusTicks }: Fighter): boolean =>
  status === 'out' && statusTicks === RESPAWN_TICKS;

export function claimFallen(world: World): void {
  for (const fighter of world.fighters) {
    if (fighter.status === 'vacant') continue;
    const isEnemy = specOf(world, fighter).enemy !== null;
    if (fighter.status !== 'out') {
      const slain = isEnemy && fighter.health === 0;
      if (slain || isInVoid(terrainOf(world), fighter.position)) knockOut(world, fighter, slain);
      else forgetHitter(fighter);
    } else {
      fighter.statusTicks = countDown(fighter.statusTicks);
      if (fighter.statusTicks > 0 || !(world.rules.siege || hasStocks(world, fighter))) continue;
      if (isEnemy) leave(world, fighter.id);
      else respawn(world, fighter);
    }
  }
}

function respawn(world: World, fighter: Fighter): void {
  reenter(world, fighter);
  if (world.rules.siege) {
    strikeDown(world, fighter);
  } else {
    fighter.invulnerableTicks = RESPAWN_INVULNERABLE_TICKS;
    enterMode(world, fighter, 'platform');
  }
  recordPose(world, fighter);
  emit(world, 'respawn', NONE, fighter.id, fighter.position);
}

function forgetHitter(fighter: Fighter): void {
  if (fighter.creditTicks === 0 || !fighter.grounded || fighter.status === 'hitstun') return;
  if (--fighter.creditTicks === 0) fighter.lastHitBy = NONE;
}

function knockOut(world: World, fighter: Fighter, slain: boolean): void {
  setStatus(fighter, 'out', RESPAWN_TICKS);
  // The result stands, even if the winner falls after the loser.
  if (world.phase === 'over') return;
  const event = emit(world, 'ko', fighter.lastHitBy, fighter.id, fighter.position);
  event.amount = fighter.percent;
  event.heavy = slain;
  add(event.launch, fighter.velocity, fighter.knockback);
  // A defender pays when it gets up.
  if (!world.rules.siege) fighter.stocks = Math.max(0, fighter.stocks - 1);
  fighter.score.falls++;
  if (fighter.lastHitBy === NONE) fighter.score.slips++;
  else world.fighters[fighter.lastHitBy].score.knockouts++;
}
