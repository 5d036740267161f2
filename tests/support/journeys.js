// Sending enemies after a player, and watching whole fights for falls and standstills.

import { routeOf } from '../../src/ai/navigation/inspect.ts';
import { FIGHTING_MEMORY_TICKS } from '../../src/ai/senses/memory.ts';
import { advanceMatch, createMatch } from '../../src/match/match.ts';
import { parseSetup } from '../../src/match/setup.ts';
import { RIGHT } from '../../src/sim/intent.ts';
import { copy, distance, length, vec3 } from '../../src/sim/math/vec3.ts';
import { enter } from '../../src/sim/rules/roster.ts';
import { content } from './bout.js';
import { siegeContent } from './siege.js';

/** Content whose ring is these pieces and zones. Its spawns need ground at 3 m and 5 m along +Z. */
export const arenaOf = (pieces, zones = []) =>
  siegeContent({
    'arenas/ring': (ring) => ({
      ...ring,
      pieces,
      zones,
      killRadius: 150,
      spawns: [{ at: [0, 0, 3] }, { at: [0, 0, 5] }],
    }),
  });

/** A Siege of one enemy against a player who stands at `to`, and whom nothing can hurt. */
export function siegeOfOne({ using = content, kind = 'levy', from, to, ...values }) {
  const match = createMatch(using, parseSetup(using, { mode: 'siege', bots: '1', ...values }));
  const { world } = match;
  const [player, enemy] = world.fighters;
  while (world.modeState.arrived === 0) advanceMatch(match);
  const spec = using.fighters.findIndex(({ id }) => id === kind);
  const { weapon, enemy: figures } = using.fighters[spec];
  const weapons = [using.weapons[weapon].offence.offHand, weapon];
  enter(world, 1, { team: figures.team, spec, weapons, leadSide: RIGHT }, { position: vec3(...from), yaw: 0 });
  Object.assign(enemy, { stocks: 1, health: figures.health });
  copy(player.position, vec3(...to));
  player.invulnerableTicks = 1e6;
  return { match, world, player, enemy, bot: match.players[1].bot };
}

/** Tells an enemy where the player is, as if it had just lost sight of them there. */
export function tipOff({ bot, player }) {
  if (bot.aware) return;
  bot.mind.foe.id = player.id;
  bot.mind.unseenTicks = FIGHTING_MEMORY_TICKS;
  copy(bot.mind.foe.position, player.position);
}

/** How many seconds an enemy takes to come within a blow of the player, on the same level. Infinity if it never does. */
export function secondsToReach(siege, limitSeconds = 60, afterTick = () => {}) {
  const { match, player, enemy } = siege;
  for (let ticks = 0; ticks < limitSeconds * 60 && enemy.status !== 'vacant'; ticks++) {
    tipOff(siege);
    advanceMatch(match);
    afterTick();
    const level = enemy.grounded && Math.abs(enemy.position.y - player.position.y) <= 1;
    if (level && distance(enemy.position, player.position) < 4) return ticks / 60;
  }
  return Number.POSITIVE_INFINITY;
}

/** Whoever keeps within this of one spot has not moved. */
const STILL_METRES = 0.75;

/**
 * Returns a function to call after each tick, and what it has found among the enemies. One is stuck for as long as it
 * keeps to one spot while it has somewhere to be, or is in a tank: not while it is hit, fights hand to hand, waits its
 * turn at a fight, or holds its post. A fall is unforced if the enemy has stood firm since it was last struck or parried, whoever
 * the game credits with it.
 */
export function watchEnemies({ world, players }) {
  const found = { falls: [], stalls: [], longestStallSeconds: 0, enemyTicks: 0, tankTicks: 0 };
  const first = world.mode.category === 'coop' ? world.rules.playerSlots : 0;
  const watches = world.fighters.map(() => ({ spot: vec3(), ticks: 0, struck: false }));
  const hasErrand = ({ self, mind, aware, foeMetres }) =>
    self.status === 'ride' ||
    (!mind.fleeing && (aware ? foeMetres > 10 && routeOf(players[self.id].bot).length > 0 : !isAtPost(self)));
  const isAtPost = ({ id }) => players[id].bot.character.duty === 'post' && players[id].bot.mind.lookTicks > 0;
  const describe = ({ spec, position, status }) => ({
    tick: world.tick,
    kind: world.content.fighters[spec].id,
    status,
    at: [position.x, position.y, position.z].map((metres) => Number(metres.toFixed(1))),
  });

  function afterTick() {
    for (const { kind, target, heavy } of world.events) {
      const unforced = kind === 'ko' && !heavy && target >= first && !watches[target].struck;
      if (unforced) found.falls.push(describe(world.fighters[target]));
    }
    for (const enemy of world.fighters.slice(first)) {
      const watch = watches[enemy.id];
      const { bot } = players[enemy.id];
      found.enemyTicks += Number(bot.active);
      found.tankTicks += Number(bot.active && enemy.status === 'ride');
      if (enemy.status === 'hitstun' || enemy.status === 'stagger' || length(enemy.knockback) > 0) watch.struck = true;
      else if (enemy.grounded) watch.struck = false;
      const able = bot.active && ['free', 'ride', 'cling'].includes(enemy.status);
      if (!able || !hasErrand(bot) || distance(enemy.position, watch.spot) > STILL_METRES) {
        copy(watch.spot, enemy.position);
        watch.ticks = 0;
      } else if (++watch.ticks === 5 * 60 + 1) {
        found.stalls.push({ id: enemy.id, ...describe(enemy) });
      }
      found.longestStallSeconds = Math.max(found.longestStallSeconds, watch.ticks / 60);
    }
  }
  return { afterTick, found };
}
