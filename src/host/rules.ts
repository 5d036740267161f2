// From a match's rules as people choose them to the rules that the simulation is given.
import { indexOfId } from '../content/validate.ts';
import type { Content } from '../sim/specs.ts';
import { createWorld, type Rules, type World } from '../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { MatchRules } from './setup.ts';

const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;
/** Each fighter beyond two makes the arena last this much longer, since a crowd needs the room. */
const CRUMBLE_SCALE_PER_FIGHTER = 0.125;

/** Training is sparring: it starts at once, nothing crumbles, and it never ends. */
export function rulesOf(content: Content, { mode, ...chosen }: MatchRules, fighters: number): Rules {
  const versus = mode !== 'training';
  return {
    stocks: mode === 'stock' ? chosen.stocks : 0,
    timeTicks: mode === 'timed' ? chosen.minutes * 60 * TICKS_PER_SECOND : 0,
    suddenDeath: chosen.suddenDeath,
    countdownTicks: versus ? COUNTDOWN_TICKS : 0,
    dashTicks: chosen.dashTicks,
    style: indexOfId('style', chosen.style, content.styles),
    crumbleScale: versus ? 1 + CRUMBLE_SCALE_PER_FIGHTER * Math.max(0, fighters - 2) : 0,
  };
}

/** A world of vacant places, for this many fighters at the start. */
export const worldFor = (content: Content, chosen: MatchRules, fighters: number, places = fighters): World =>
  createWorld(
    content,
    content.arenas[indexOfId('arena', chosen.arena, content.arenas)],
    rulesOf(content, chosen, fighters),
    places,
  );

export const teamOf = ({ teams }: Pick<MatchRules, 'teams'>, place: number): number =>
  teams > 0 ? place % teams : place;
