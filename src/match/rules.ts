// From a match's rules as people choose them to the rules that the simulation is given.

import type { Catalogue } from '../content/index.ts';
import { indexOfId } from '../content/validate.ts';
import { DIFFICULTIES } from '../sim/modes/expedition/traits.ts';
import { offeredModesOf } from '../sim/modes/index.ts';
import type { ModeTraits } from '../sim/modes/mode.ts';
import { type ArenaSpec, NONE } from '../sim/specs.ts';
import { createWorld, type GameMode, type Rules, type World } from '../sim/state/world.ts';
import type { MatchRules } from './setup.ts';

export function modeNamed(content: Pick<Catalogue, 'modes'>, id: string): ModeTraits {
  const modes = offeredModesOf(content);
  return modes[indexOfId('mode', id, modes)];
}

/** With its rules, which the content must have. */
export const gameModeNamed = ({ modes }: Pick<Catalogue, 'modes'>, id: string): GameMode =>
  modes[indexOfId('mode', id, modes)];

/** The arenas that suit a mode: its own if it has one, and otherwise all that are no other mode's. */
export function arenasFor(content: Catalogue, mode: string): ArenaSpec[] {
  const { onlyArena } = modeNamed(content, mode);
  const isFree = (id: string): boolean => content.modes.every((each) => each.onlyArena !== id);
  return content.arenas.filter(({ id }) => (onlyArena ? id === onlyArena : isFree(id)));
}

/** A world of vacant slots, by rules that may have come from a server or a file. */
export function openWorld(content: Catalogue, arena: string, rules: Rules, slots: number): World {
  const { arenas } = content;
  return createWorld(
    content,
    arenas[indexOfId('arena', arena, arenas)],
    gameModeNamed(content, rules.mode),
    rules,
    slots,
  );
}

/** The same for a new match. The slots of the mode's enemies follow those of the `players`. */
export function worldFor(content: Catalogue, chosen: MatchRules, players: number, seed = 0, horde = 0): World {
  const { mode, arena, stocks, minutes, suddenDeath, dashTicks, difficulty = DIFFICULTIES.usual } = chosen;
  const choices = { stocks, minutes, players, horde, difficulty };
  const items = chosen.items && modeNamed(content, mode).options.includes('items');
  const { enemySlots, ...setUp } = gameModeNamed(content, mode).setUp(choices);
  const style = indexOfId('style', chosen.style, content.styles);
  const rules = { ...setUp, mode, playerSlots: players, horde, seed, suddenDeath, items, dashTicks, style };
  const world = openWorld(content, arena, rules, players + enemySlots);
  world.mode.begin?.(world, choices);
  return world;
}

export const teamOf = ({ teams }: Pick<MatchRules, 'teams'>, slot: number): number => (teams > 0 ? slot % teams : slot);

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
