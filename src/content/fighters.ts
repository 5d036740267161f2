import * as v from 'valibot';
import { ABILITY_SLOTS, type AbilitySpec, DAMAGE_TYPES, type FighterSpec, type WeaponSpec } from '../sim/specs.ts';
import { FIGHTER_MODELS } from './art.ts';
import { type Assets, among, fields, indexOfId, label, number, text } from './validate.ts';
import { indexOfMainWeapon } from './weapons.ts';

const MEASURES = [
  'hipHeight',
  'hipHalfWidth',
  'spine',
  'neck',
  'shoulderHalfWidth',
  'shoulderDrop',
  'upperArm',
  'forearm',
  'thigh',
  'shin',
  'ankleHeight',
  'headRadius',
  'torsoRadius',
  'limbRadius',
] as const;

export const armourSchema = v.optional(fields(v.entriesFromList(DAMAGE_TYPES, v.optional(number(0, 0.9), 0))), {});
export const buildSchema = fields(v.entriesFromList(MEASURES, number(0.01, 2)));

export const fighterSchema = fields({
  name: label,
  model: among(FIGHTER_MODELS),
  role: label,
  weapon: text,
  abilities: fields(v.entriesFromList(ABILITY_SLOTS, text)),
  walkSpeed: number(1, 10),
  sprintSpeed: number(1, 16),
  dashSpeed: number(1, 30),
  jumpSpeed: number(14, 18),
  gravity: number(35, 42),
  armour: armourSchema,
  build: buildSchema,
});

export const readFighters = (
  assets: Assets<typeof fighterSchema>,
  weapons: readonly WeaponSpec[],
  abilities: readonly AbilitySpec[],
): FighterSpec[] =>
  assets.map(({ id, file, data }) => ({
    ...data,
    id,
    enemy: null,
    size: 1,
    weapon: indexOfMainWeapon(`${file}: weapon`, data.weapon, weapons),
    abilities: ABILITY_SLOTS.map((slot) => indexOfId(`${file}: abilities.${slot}`, data.abilities[slot], abilities)),
  }));
