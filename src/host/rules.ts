// From a match's rules as people choose them to the rules that the simulation is given.
import { ENEMY_PLACES } from '../content/siege.ts';
import { indexOfId } from '../content/validate.ts';
import { type ArenaSpec, type Content, NONE } from '../sim/specs.ts';
import { createWorld, type Rules, type World } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { MatchRules } from './setup.ts';

const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
/** Each fighter beyond two makes the arena last this much longer, since a crowd needs the room. */
const CRUMBLE_SCALE_PER_FIGHTER = 0.125;

/** Training is sparring: it starts at once, nothing crumbles, and it never ends. */
export function rulesOf(content: Content, { mode, ...chosen }: MatchRules, fighters: number): Rules {
  const versus = mode === 'stock' || mode === 'timed';
  return {
    stocks: mode === 'stock' || mode === 'siege' ? chosen.stocks : 0,
    timeTicks: mode === 'timed' ? chosen.minutes * 60 * TICKS_PER_SECOND : 0,
    suddenDeath: chosen.suddenDeath,
    countdownTicks: mode === 'training' ? 0 : COUNTDOWN_TICKS,
    dashTicks: chosen.dashTicks,
    style: indexOfId('style', chosen.style, content.styles),
    crumbleScale: versus ? 1 + CRUMBLE_SCALE_PER_FIGHTER * Math.max(0, fighters - 2) : 0,
    siege: null,
  };
}

const arenaOf = ({ arenas }: Content, { arena }: MatchRules): ArenaSpec => arenas[indexOfId('arena', arena, arenas)];

/** A world of vacant places, for this many fighters at the start. */
export const worldFor = (content: Content, chosen: MatchRules, fighters: number, places = fighters): World =>
  createWorld(content, arenaOf(content, chosen), rulesOf(content, chosen, fighters), places);

/** The same for a Siege: the defenders' places, and after them the enemies'. */
export function siegeWorldFor(content: Content, chosen: MatchRules, defenders: number, seed: number, horde = 0): World {
  const rules = { ...rulesOf(content, chosen, defenders), siege: { plan: 0, horde, defenders, seed } };
  return createWorld(content, arenaOf(content, chosen), rules, defenders + (horde || ENEMY_PLACES));
}

export const teamOf = ({ teams }: Pick<MatchRules, 'teams'>, place: number): number =>
  teams > 0 ? place % teams : place;

/** Each fighter's team, from the one that it has picked. With `NONE` it joins the smallest, so with no picks this is `teamOf`. */
export function dealTeams(picks: readonly number[], teams: number): number[] {
  const sizes = Array.from({ length: teams }, (_, team) => picks.filter((pick) => pick === team).length);
  return picks.map((pick) => {
    if (pick !== NONE) return pick;
    const team = sizes.indexOf(Math.min(...sizes));
    sizes[team]++;
    return team;
  });
}
