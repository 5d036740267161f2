// Real fights between level 3 bots, which can be played again and again from the same moment.

import { advanceMatch, createMatch, restoreMatch, saveMatch } from '../../src/match/match.ts';
import { ANY, parseSetup } from '../../src/match/setup.ts';
import { COOP } from '../../src/sim/modes/mode.ts';
import { content } from '../../tests/support/bout.js';
import { litter } from '../../tests/support/objects.js';

/** By then the countdown is over and the fighters have found each other. */
const LEAD_IN_TICKS = 600;
export const FIGHT_TICKS = 1200;

function setupFor(kind, arena, fighters) {
  const values = { arena, level: '3', foe: ANY, stocks: '99' };
  // The menus stop at 16 in a free-for-all, but the simulation does not.
  if (kind === 'free-for-all') return { ...parseSetup(content, values), bots: fighters - 1 };
  const sides = { allies: `${COOP.maxPlayers - 1}`, bots: `${fighters - COOP.maxPlayers}` };
  return parseSetup(content, { ...values, mode: 'siege', ...sides });
}

export function stageFight(kind, arena, fighters) {
  const match = createMatch(content, { ...setupFor(kind, arena, fighters), spectate: true });
  for (let tick = 0; tick < LEAD_IN_TICKS; tick++) advanceMatch(match);
  const start = saveMatch(match);
  return { world: match.world, rewind: () => restoreMatch(match, start), tick: () => advanceMatch(match) };
}

/** A free-for-all in which so many things are loose at the start of each second. */
export function stageLitter(fighters, things) {
  const fight = stageFight('free-for-all', 'sanctum', fighters);
  const tick = () => {
    if (fight.world.tick % 60 === 0) litter(fight.world, things);
    fight.tick();
  };
  return { ...fight, tick };
}

/** Calls `watch` after each tick, if there is one. */
export function playThrough(fight, watch) {
  fight.rewind();
  for (let tick = 0; tick < FIGHT_TICKS; tick++) {
    fight.tick();
    watch?.(fight.world);
  }
}
