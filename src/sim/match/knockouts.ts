// Percent never kills. The void does.
import { emit } from '../events.ts';
import { hypot } from '../math/scalar.ts';
import { add, type Vec3 } from '../math/vec3.ts';
import { enterMode } from '../movement/modes/modes.ts';
import { recordPose } from '../pose/solve.ts';
import { NONE, type Terrain } from '../specs.ts';
import { type Fighter, isInArena, setStatus } from '../state/fighter.ts';
import { terrainOf, type World } from '../state/world.ts';
import { reenter } from './roster.ts';

const RESPAWN_TICKS = 90;
const RESPAWN_INVULNERABLE_TICKS = 120;

export const isInVoid = ({ killHeight, killRadius }: Terrain, { x, y, z }: Vec3): boolean =>
  y < killHeight || hypot(x, z) > killRadius;

/** Whether a fall costs a stock. */
export const isAtStake = (world: World): boolean => world.rules.stocks > 0 || world.suddenDeath;

export const hasStocks = (world: World, fighter: Fighter): boolean =>
  fighter.status !== 'vacant' && (!isAtStake(world) || fighter.stocks > 0);

export function claimFallen(world: World): void {
  for (const fighter of world.fighters) {
    if (isInArena(fighter)) {
      if (isInVoid(terrainOf(world), fighter.position)) knockOut(world, fighter);
      else forgetHitter(fighter);
    } else if (hasStocks(world, fighter) && --fighter.statusTicks <= 0) {
      reenter(world, fighter);
      fighter.invulnerableTicks = RESPAWN_INVULNERABLE_TICKS;
      enterMode(world, fighter, 'platform');
      recordPose(world, fighter);
      emit(world, 'respawn', NONE, fighter.id, fighter.position);
    }
  }
}

function forgetHitter(fighter: Fighter): void {
  if (fighter.creditTicks === 0 || !fighter.grounded || fighter.status === 'hitstun') return;
  if (--fighter.creditTicks === 0) fighter.lastHitBy = NONE;
}

function knockOut(world: World, fighter: Fighter): void {
  setStatus(fighter, 'out', RESPAWN_TICKS);
  // The result stands, even if the winner falls after the loser.
  if (world.phase === 'over') return;
  const event = emit(world, 'ko', fighter.lastHitBy, fighter.id, fighter.position);
  event.amount = fighter.percent;
  add(event.launch, fighter.velocity, fighter.knockback);
  fighter.stocks = Math.max(0, fighter.stocks - 1);
  fighter.score.falls++;
  if (fighter.lastHitBy === NONE) fighter.score.slips++;
  else world.fighters[fighter.lastHitBy].score.knockouts++;
}
