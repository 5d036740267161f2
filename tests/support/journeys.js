// Sending enemies after a player, and watching whole fights for falls and standstills.
import { FIGHTING_MEMORY_TICKS } from '../../src/ai/senses/memory.ts';
import { advanceMatch, createMatch } from '../../src/host/match.ts';
import { parseSetup } from '../../src/host/setup.ts';
import { enter } from '../../src/sim/match/roster.ts';
import { copy, distance, vec3 } from '../../src/sim/math/vec3.ts';
import { content } from './bout.js';

/** A Siege of one enemy against a player who stands at `to`, and whom nothing can hurt. */
export function siegeOfOne({ using = content, kind = 'levy', from, to, ...values }) {
  const match = createMatch(using, parseSetup(using, { mode: 'siege', bots: '1', ...values }));
  const { world } = match;
  const [player, enemy] = world.fighters;
  while (world.siege.arrived === 0) advanceMatch(match);
  const spec = using.fighters.findIndex(({ id }) => id === kind);
  const { weapon, enemy: figures } = using.fighters[spec];
  const weapons = [using.weapons[weapon].offence.offHand, weapon];
  enter(world, 1, { team: figures.team, spec, weapons }, { position: vec3(...from), yaw: 0 });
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
