import type { Catalogue } from '../../content/index.ts';
import { oneOf, wholeNumber } from '../../content/input-error.ts';
import { modeNamed } from '../../match/rules.ts';
import { MAX_FIGHTERS, type MatchSetup, parseSetup } from '../../match/setup.ts';
import { DIFFICULTIES } from '../../sim/modes/expedition/traits.ts';
import { offeredModesOf } from '../../sim/modes/index.ts';
import type { HouseRules, RuleChanges } from '../wire/protocol.ts';

function houseRulesOf(setup: MatchSetup, fillTo: number): HouseRules {
  const { mode, arena, stocks, minutes, teams, suddenDeath, items, dashTicks, style, level, allies } = setup;
  const { difficulty = DIFFICULTIES.usual } = setup;
  return {
    mode,
    arena,
    stocks,
    minutes,
    teams,
    suddenDeath,
    items,
    dashTicks,
    style,
    fillTo,
    allies,
    level,
    difficulty,
  };
}

/** Those of a match alone, with a bot for someone who finds no company. */
export const defaultRules = (content: Catalogue): HouseRules => houseRulesOf(parseSetup(content, {}), 2);

/** Throws an `InputError` that names the valid choices for any rule that is wrong. */
export function changedRules(content: Catalogue, rules: HouseRules, changes: RuleChanges): HouseRules {
  // An arena that came with a mode goes with it.
  const arena = modeNamed(content, rules.mode).onlyArena ? defaultRules(content).arena : rules.arena;
  const { mode, suddenDeath, items, dashTicks, fillTo, ...others } = { ...rules, arena, ...changes };
  const setup = parseSetup(content, {
    ...Object.fromEntries(Object.entries(others).map(([name, value]) => [name, `${value}`])),
    mode: oneOf(
      'mode',
      mode,
      offeredModesOf(content)
        .filter(({ category }) => category !== 'training')
        .map(({ id }) => id),
    ),
    'sudden-death': suddenDeath ? 'on' : 'off',
    items: items ? 'on' : 'off',
    dash: `${dashTicks}`,
  });
  return houseRulesOf(setup, wholeNumber('fillTo', `${fillTo}`, 1, MAX_FIGHTERS));
}

/** Whether sparring under one set of rules differs from sparring under the other. */
export const changesSparring = (a: HouseRules, b: HouseRules): boolean =>
  a.arena !== b.arena || a.style !== b.style || a.dashTicks !== b.dashTicks || a.items !== b.items;
