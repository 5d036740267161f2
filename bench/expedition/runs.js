import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { give } from '../../src/sim/modes/expedition/gifts.ts';
import { content } from '../../tests/support/expedition.js';

/** A party that has been this long on one island is not going to leave it. */
const STALLED_TICKS = 10 * 3600;

/** It starts with `relics`, and cannot find those that are `locked`. Both are indices. */
export function playRun(values, { relics = [], locked = [] } = {}) {
  const match = createMatch(content, { ...parseSetup(content, { mode: 'expedition', ...values }), spectate: true });
  const { world } = match;
  const [hero] = world.fighters;
  for (const value of relics) give(world, hero, { kind: 'relic', value });
  for (const relic of locked) world.modeState.locked[relic] = true;
  const log = [];
  while (world.phase !== 'over' && !(log.at(-1)?.ticks > STALLED_TICKS)) {
    log[world.modeState.stop] ??= { island: world.arena.id, ticks: 0, damage: 0, falls: 0, downs: 0 };
    const line = log.at(-1);
    advanceMatch(match);
    line.ticks++;
    for (const { kind, amount } of world.events.filter(({ target }) => target === hero.id)) {
      if (kind === 'hit') line.damage += amount;
      if (kind === 'ko') line.falls++;
      if (kind === 'down') line.downs++;
    }
  }
  return { match, log, won: world.winner === 0, stalled: world.phase !== 'over', minutes: world.tick / 3600 };
}
