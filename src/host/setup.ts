// What a match is to be, from a link, a command line or a menu.
import { DUMMY_DRILLS, type DummyDrill } from '../ai/dummy.ts';
import type { Catalogue } from '../content/index.ts';
import { oneOf, wholeNumber } from '../content/input-error.ts';
import { indexOfId } from '../content/validate.ts';
import { indexOfMainWeapon } from '../content/weapons.ts';

export const MODES = ['training', 'stock'] as const;
export type Mode = (typeof MODES)[number];

export const MAX_FIGHTERS = 16;
export const MAX_STOCKS = 99;
export const MAX_SEED = 0xffffffff;
export const DEFAULT_FIGHTER = 'warden';

export interface MatchSetup {
  readonly mode: Mode;
  /** Ids from the content. Every fighter in the match is this one. */
  readonly arena: string;
  readonly fighter: string;
  /** The first fighter's weapon, and that of its opponents. */
  readonly weapon: string;
  readonly rival: string;
  /** How many opponents the first fighter has. In training they are dummies. */
  readonly bots: number;
  /** How many of the bots, from the first on, fight through poses as a VR player does. */
  readonly vrBots: number;
  readonly level: number;
  readonly stocks: number;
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
  bots: '1',
  'vr-bots': '0',
  level: '2',
  stocks: '3',
  seed: '1',
  dummy: 'still',
};

/**
 * Fills in defaults, and throws an `InputError` that names the valid choices for any value that is wrong. `prefix` is
 * how the caller's user writes a name, such as `--`.
 */
export function parseSetup(content: Catalogue, values: SetupValues, prefix = ''): MatchSetup {
  const given = (name: keyof typeof DEFAULTS): [string, string] => [prefix + name, values[name] ?? DEFAULTS[name]];
  const mode = oneOf(...given('mode'), MODES);
  const fighter = content.fighters[indexOfId(...given('fighter'), content.fighters)];
  const weapon = values.weapon ?? content.weapons[fighter.weapon].id;
  return {
    mode,
    arena: content.arenas[indexOfId(...given('arena'), content.arenas)].id,
    fighter: fighter.id,
    weapon: content.weapons[indexOfMainWeapon(`${prefix}weapon`, weapon, content.weapons)].id,
    rival: content.weapons[indexOfMainWeapon(`${prefix}rival`, values.rival ?? weapon, content.weapons)].id,
    bots: wholeNumber(...given('bots'), mode === 'training' ? 0 : 1, MAX_FIGHTERS - 1),
    vrBots: wholeNumber(...given('vr-bots'), 0, MAX_FIGHTERS),
    level: wholeNumber(...given('level'), 1, content.temperaments.length),
    stocks: wholeNumber(...given('stocks'), 1, MAX_STOCKS),
    seed: wholeNumber(...given('seed'), 0, MAX_SEED),
    dummy: oneOf(...given('dummy'), DUMMY_DRILLS),
    spectate: false,
  };
}
