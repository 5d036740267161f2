// Which piece the music plays, and how intense it is.

import type { MatchScene } from '../../match/session.ts';
import { isChampion } from '../../render/traits.ts';
import { inverseLerp } from '../../sim/math/scalar.ts';
import { distance } from '../../sim/math/vec3.ts';
import { COOP } from '../../sim/modes/mode.ts';
import { ticksLeftOf } from '../../sim/rules/referee.ts';
import { NONE } from '../../sim/specs.ts';
import { areOpponents, type Fighter, isInArena } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { PieceName } from './score.ts';

const NEAR_METRES = 9;
/** Where enemies are placed and not sent, a fight is on while one who has noticed something is this near. */
const HUNTED = { metres: 18, danger: 0.2 };
const LAST_TICKS = 20 * TICKS_PER_SECOND;
const DIRE_PERCENT = 120;
/** What each adds to the danger. */
const WEIGHTS = { firstNear: 0.25, furtherNear: 0.1, ownPercent: 0.5, theirPercent: 0.3, lastStock: 0.25 };

export function pieceFor({ world, you }: MatchScene, isBackdrop: boolean): PieceName {
  if (isBackdrop) return 'title';
  const restTicks = world.mode.wavesOf?.(world).restTicks ?? null;
  if (world.phase !== 'over') return world.mode.musicOf?.(world) ?? (restTicks === null ? 'fight' : 'rest');
  // Someone who only watches is for the defenders, or else for whoever wins.
  const favoured = you !== NONE ? world.fighters[you].team : world.mode.category === 'coop' ? COOP.team : world.winner;
  return world.winner !== NONE && world.winner === favoured ? 'victory' : 'defeat';
}

function dangerTo(world: World, self: Fighter): number {
  let near = 0;
  let theirPercent = 0;
  let isHunted = false;
  for (const other of world.fighters) {
    if (!areOpponents(self, other) || other.intent.mood === 'unaware') continue;
    const metres = distance(self.position, other.position);
    isHunted ||= metres < HUNTED.metres;
    if (metres > NEAR_METRES) continue;
    near++;
    theirPercent = Math.max(theirPercent, other.percent);
  }
  const danger =
    (near > 0 ? WEIGHTS.firstNear + (near - 1) * WEIGHTS.furtherNear : 0) +
    WEIGHTS.ownPercent * inverseLerp(self.percent, 0, DIRE_PERCENT) +
    WEIGHTS.theirPercent * inverseLerp(theirPercent, 0, DIRE_PERCENT) +
    (world.rules.stocks > 0 && self.stocks <= 1 ? WEIGHTS.lastStock : 0);
  if (!world.mode.roams) return danger;
  return isHunted ? Math.max(HUNTED.danger, danger) : 0;
}

/** From 0 to 1. Someone who only watches hears the danger of whoever is worst off. */
export function dangerIn({ world, you }: MatchScene): number {
  if (world.suddenDeath || ticksLeftOf(world) < LAST_TICKS) return 1;
  if (world.phase === 'countdown') return 0;
  let danger = 0;
  for (const fighter of world.fighters) {
    if (!isInArena(fighter)) continue;
    if (isChampion(world, fighter)) return 1;
    if (you === NONE || fighter.id === you) danger = Math.max(danger, dangerTo(world, fighter));
  }
  return Math.min(1, danger);
}
