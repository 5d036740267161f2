// What a match is to be, from a link, a command line or a menu.

import { DUMMY_DRILLS, type DummyDrill } from '../ai/dummy.ts';
import type { Catalogue } from '../content/index.ts';
import { oneOf, wholeNumber } from '../content/input-error.ts';
import { indexOfId } from '../content/validate.ts';
import { indexOfMainWeapon, indexOfOffHand, isTwoHanded } from '../content/weapons.ts';
import { DIFFICULTIES } from '../sim/modes/expedition/traits.ts';
import { offeredModesOf } from '../sim/modes/index.ts';
import { COOP, type ModeTraits } from '../sim/modes/mode.ts';
import { DEFAULT_DASH_TICKS } from '../sim/movement/dash.ts';

export const MAX_FIGHTERS = 16;
export const MAX_HORDE = 160;
export const MAX_STOCKS = 99;
const MAX_MINUTES = 30;
export const TEAM_COUNTS = [0, 2, 3, 4] as const;
const MAX_DASH_TICKS = 60;
const MAX_SEED = 0xffffffff;

/** After the last seed comes the first. */
export const seedAfter = (seed: number, matches = 1): number => (seed + matches) % (MAX_SEED + 1);

export const DEFAULT_FIGHTER = 'warden';

/** As a choice of opponents: each is a different fighter, with its own weapon. */
export const ANY = 'any';

/** What any match is played by, alone or online. Ids are the content's. */
export interface MatchRules {
  readonly mode: string;
  readonly arena: string;
  readonly stocks: number;
  /** How long a timed match lasts. */
  readonly minutes: number;
  /** How many teams the fighters are dealt into, in turn. With 0, each is a team of its own. */
  readonly teams: number;
  readonly suddenDeath: boolean;
  readonly items: boolean;
  readonly dashTicks: number;
  readonly style: string;
  /** Counted from 1, for a mode that has any. */
  readonly difficulty?: number;
}

export interface MatchSetup extends MatchRules {
  /** The first fighter and its weapon. */
  readonly fighter: string;
  readonly weapon: string;
  /** What its other hand holds, or null for what goes with the weapon. */
  readonly offHand: string | null;
  /** The other fighters, or `ANY`, and their weapon, or null for each its own. */
  readonly foe: string;
  readonly rival: string | null;
  /** How many opponents the first fighter has. In training they are dummies. In co-op they come as one wave,
   * and with 0 the mode has its full run of waves. */
  readonly bots: number;
  /** In co-op, how many bots defend beside the first fighter. */
  readonly allies: number;
  /** How many of the bots, from the first on, fight through poses as a VR player does. */
  readonly vrBots: number;
  readonly level: number;
  readonly seed: number;
  readonly dummy: DummyDrill;
  /** Whether a bot plays the first fighter too. */
  readonly spectate: boolean;
}

export type SetupValues = Readonly<Record<string, string | undefined>>;

const DEFAULTS = {
  mode: 'stock',
  arena: 'ring',
  fighter: DEFAULT_FIGHTER,
  allies: '0',
  'vr-bots': '0',
  level: '2',
  stocks: '3',
  minutes: '3',
  teams: '0',
  'sudden-death': 'on',
  items: 'off',
  dash: `${DEFAULT_DASH_TICKS}`,
  style: 'classic',
  difficulty: `${DIFFICULTIES.usual}`,
  seed: '1',
  dummy: 'still',
};

/** Every name that `parseSetup` reads. */
export const SETUP_KEYS: readonly string[] = [...Object.keys(DEFAULTS), 'weapon', 'off-hand', 'foe', 'rival', 'bots'];

/** Each mode lists those of these that count in it. */
const MODE_KEYS = ['stocks', 'minutes', 'teams', 'sudden-death', 'items', 'allies', 'dummy', 'difficulty'];
const BOT_KEYS = ['level', 'vr-bots'];
const OPPONENT_KEYS = ['foe', 'rival'];

/** In co-op the choices of bots are those of the allies, since the enemies are the mode's. */
function unusedKeysOf(mode: ModeTraits, { allies, spectate }: MatchSetup, { arena }: SetupValues): string[] {
  const { category, options, onlyArena, roams, bans } = mode;
  const alone = category === 'coop' && allies === 0;
  const botless = !spectate && (alone || category === 'training');
  return [
    ...(onlyArena && arena !== onlyArena ? ['arena'] : []),
    ...(roams ? ['arena', 'bots'] : []),
    ...(bans?.includes('dash') ? ['dash'] : []),
    ...MODE_KEYS.filter((key) => !options.includes(key)),
    ...(alone ? OPPONENT_KEYS : []),
    ...(botless ? BOT_KEYS : []),
  ];
}

/** A sentence that names whichever of the `values` do nothing in the match that they set up, or null if all count. */
export function warningOfUnused(
  content: Catalogue,
  setup: MatchSetup,
  values: SetupValues,
  prefix = '',
): string | null {
  const modes = offeredModesOf(content);
  const unused = unusedKeysOf(modes[indexOfId('mode', setup.mode, modes)], setup, values);
  if (isTwoHanded(content.weapons, setup.weapon)) unused.push('off-hand');
  const names = unused.flatMap((key) => (values[key] === undefined ? [] : [prefix + key]));
  if (names.length === 0) return null;
  return `${names.join(', ')} ${names.length === 1 ? 'has' : 'have'} no effect in this ${setup.mode} match`;
}

function botsOf({ category }: ModeTraits, what: string, value: string | undefined): number {
  if (category === 'coop') return value === undefined ? 0 : wholeNumber(what, value, 1, MAX_HORDE);
  return wholeNumber(what, value ?? '1', category === 'training' ? 0 : 1, MAX_FIGHTERS - 1);
}

/**
 * Fills in defaults, and throws an `InputError` that names the valid choices for any value that is wrong. `prefix` is
 * how the caller's user writes a name, such as `--`.
 */
export function parseSetup(content: Catalogue, values: SetupValues, prefix = ''): MatchSetup {
  const given = (name: keyof typeof DEFAULTS): [string, string] => [prefix + name, values[name] ?? DEFAULTS[name]];
  const modes = offeredModesOf(content);
  const mode = modes[indexOfId(...given('mode'), modes)];
  const arena = content.arenas[indexOfId(...given('arena'), content.arenas)];
  const fighter = content.roster[indexOfId(...given('fighter'), content.roster)];
  const weapon = values.weapon ?? content.weapons[fighter.weapon].id;
  const foe = oneOf(`${prefix}foe`, values.foe ?? fighter.id, [...content.roster.map(({ id }) => id), ANY]);
  const offHand = values['off-hand'];
  // With no opponent named, it is a mirror match.
  const rival = values.rival ?? (values.foe === undefined ? weapon : undefined);
  return {
    mode: mode.id,
    arena: mode.onlyArena ?? arena.id,
    fighter: fighter.id,
    weapon: content.weapons[indexOfMainWeapon(`${prefix}weapon`, weapon, content.weapons)].id,
    offHand:
      offHand === undefined ? null : content.weapons[indexOfOffHand(`${prefix}off-hand`, offHand, content.weapons)].id,
    foe,
    rival: rival === undefined ? null : content.weapons[indexOfMainWeapon(`${prefix}rival`, rival, content.weapons)].id,
    bots: botsOf(mode, `${prefix}bots`, values.bots),
    allies: wholeNumber(...given('allies'), 0, COOP.maxPlayers - 1),
    vrBots: wholeNumber(...given('vr-bots'), 0, MAX_FIGHTERS),
    level: wholeNumber(...given('level'), 1, content.temperaments.length),
    stocks: wholeNumber(...given('stocks'), 1, MAX_STOCKS),
    minutes: wholeNumber(...given('minutes'), 1, MAX_MINUTES),
    teams: Number(oneOf(...given('teams'), TEAM_COUNTS.map(String))),
    suddenDeath: oneOf(...given('sudden-death'), ['on', 'off']) === 'on',
    items: oneOf(...given('items'), ['on', 'off']) === 'on',
    dashTicks: wholeNumber(...given('dash'), DEFAULT_DASH_TICKS, MAX_DASH_TICKS),
    style: content.styles[indexOfId(...given('style'), content.styles)].id,
    ...(mode.options.includes('difficulty') && {
      difficulty: wholeNumber(...given('difficulty'), 1, DIFFICULTIES.count),
    }),
    seed: wholeNumber(...given('seed'), 0, MAX_SEED),
    dummy: oneOf(...given('dummy'), DUMMY_DRILLS),
    spectate: false,
  };
}
