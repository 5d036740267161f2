// What the modes in which players fight each other have in common. Each spreads `VERSUS` and changes what it must.

import { enterMode } from '../movement/modes/modes.ts';
import { hasStocks, isAtStake, respawn } from '../rules/knockouts.ts';
import { shelterOf } from '../rules/safe-area.ts';
import { codec } from '../state/codec.ts';
import type { Fighter } from '../state/fighter.ts';
import { record } from '../state/shape.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { ModeSetUp } from './mode.ts';

export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
const PATIENCE_TICKS = 20 * TICKS_PER_SECOND;
const RESPAWN_INVULNERABLE_TICKS = 120;
/** Each fighter beyond two makes the arena last this much longer, since a crowd needs the room. */
const CRUMBLE_SCALE_PER_FIGHTER = 0.125;

export const versusSetUp = (players: number): ModeSetUp => ({
  stocks: 0,
  timeTicks: 0,
  countdownTicks: COUNTDOWN_TICKS,
  crumbleScale: 1 + CRUMBLE_SCALE_PER_FIGHTER * Math.max(0, players - 2),
  enemySlots: 0,
});

export const VERSUS = {
  category: 'versus',
  state: codec(record({})),

  knockOut(_world: World, fighter: Fighter): void {
    fighter.stocks = Math.max(0, fighter.stocks - 1);
  },

  respawn(world: World, fighter: Fighter): void {
    if (!hasStocks(world, fighter)) return;
    respawn(world, fighter, () => {
      fighter.invulnerableTicks = RESPAWN_INVULNERABLE_TICKS;
      enterMode(world, fighter, 'platform');
    });
  },

  /** A match with no stocks ends by its clock. */
  patienceTicksOf: (world: World): number => (isAtStake(world) ? PATIENCE_TICKS : Number.POSITIVE_INFINITY),

  onHit(world: World): void {
    world.quietTicks = 0;
  },

  goalOf: shelterOf,

  pointsOf: (_world: World, { score }: Fighter): number => score.knockouts - score.falls,
} as const;
