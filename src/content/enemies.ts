// A kind of enemy is a body, a weapon, three stats and five traits. Its figures and its behaviour both follow from those.
import * as v from 'valibot';
import { type Character, DUTIES, STATS, TRAITS } from '../ai/character.ts';
import type { Temperament } from '../ai/mind.ts';
import { within } from '../sim/math/scalar.ts';
import { ABILITY_SLOTS, type Build, type Content, type FighterSpec, NONE } from '../sim/specs.ts';
import { FIGHTER_MODELS } from './art.ts';
import { armourSchema, buildSchema } from './fighters.ts';
import { type Assets, among, fields, indexOfId, label, number, text, whole, yesOrNo } from './validate.ts';
import { indexOfMainWeapon } from './weapons.ts';

const fraction = v.optional(number(0, 1), 0.5);

export const enemySchema = fields({
  name: label,
  role: label,
  faction: text,
  /** The fighter whose speeds it starts from, and whose model and build it has unless it gives its own. */
  body: text,
  model: v.optional(among(FIGHTER_MODELS)),
  build: v.optional(buildSchema),
  /** Enlarges its build, and all its motions with it. */
  size: v.optional(number(1, 2.5), 1),
  weapon: text,
  abilities: v.optional(fields(v.entriesFromList(ABILITY_SLOTS, v.optional(text))), {}),
  armour: armourSchema,
  /** Scales its health and poise, for a champion. */
  stature: v.optional(number(0.1, 20), 1),
  temperament: text,
  stats: v.optional(fields(v.entriesFromList(STATS, fraction)), {}),
  traits: v.optional(fields(v.entriesFromList(TRAITS, fraction)), {}),
  duty: v.optional(among(DUTIES), 'hunt'),
  strikesFallenTicks: whole(-1, 3600),
  crews: v.optional(yesOrNo, false),
});

/** What each stat gives at 0 and at 1. */
const POWER = [0.35, 0.9] as const;
const PACE = [0.7, 1.1] as const;
const HEALTH = [16, 76] as const;
const POISE = [0, 24] as const;

export interface EnemyKind {
  readonly spec: FighterSpec;
  readonly character: Character;
}

type Tables = Pick<Content, 'fighters' | 'weapons' | 'abilities'> & { readonly temperaments: readonly Temperament[] };

const enlarged = (build: Build, size: number): Build =>
  Object.assign({ ...build }, ...Object.entries(build).map(([measure, metres]) => ({ [measure]: metres * size })));

/** Factions are numbered from team 1, in the order of their names. */
export function readEnemies(
  assets: Assets<typeof enemySchema>,
  { fighters, weapons, abilities, temperaments }: Tables,
): EnemyKind[] {
  const factions = [...new Set(assets.map(({ data }) => data.faction))].sort();
  return assets.map(({ id, file, data }) => {
    const { name, role, armour, stats, traits, duty, strikesFallenTicks, crews, stature, size } = data;
    const body = fighters[indexOfId(`${file}: body`, data.body, fighters)];
    const pace = within(PACE, stats.dexterity);
    const spec: FighterSpec = {
      ...body,
      id,
      name,
      role,
      armour,
      model: data.model ?? body.model,
      build: enlarged(data.build ?? body.build, size),
      size,
      weapon: indexOfMainWeapon(`${file}: weapon`, data.weapon, weapons),
      abilities: ABILITY_SLOTS.map((slot) => {
        const ability = data.abilities[slot];
        return ability === undefined ? NONE : indexOfId(`${file}: abilities.${slot}`, ability, abilities);
      }),
      walkSpeed: body.walkSpeed * pace,
      sprintSpeed: body.sprintSpeed * pace,
      enemy: {
        team: 1 + factions.indexOf(data.faction),
        power: within(POWER, stats.strength),
        health: Math.round(within(HEALTH, stats.constitution) * stature),
        // Only the sturdy have any to speak of.
        poise: within(POISE, stats.constitution * stats.constitution) * Math.sqrt(stature),
      },
    };
    const temperament = temperaments[indexOfId(`${file}: temperament`, data.temperament, temperaments)];
    return { spec, character: { ...stats, ...traits, temperament, duty, strikesFallenTicks, crews } };
  });
}
