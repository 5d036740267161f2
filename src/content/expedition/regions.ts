// A region casts the roles that its islands name, and ends in a boss. A difficulty scales them all.
import * as v from 'valibot';
import { REGIONS } from '../../sim/modes/expedition/state.ts';
import type { Content, DifficultySpec, RegionSpec } from '../../sim/specs.ts';
import { InputError } from '../input-error.ts';
import { type Assets, among, fields, indexOfId, label, listOf, number, text, whole } from '../validate.ts';

export const ROLES = ['grunt', 'guard', 'scout', 'archer', 'caster', 'brute', 'elite', 'crew', 'rival'] as const;

const scaling = {
  name: label,
  description: label,
  order: whole(1, 99),
  power: number(0.1, 10),
  toughness: number(0.1, 10),
};

export const difficultySchema = fields({
  ...scaling,
  mend: number(0, 150),
  reinforcements: v.optional(whole(0, 3), 0),
});

export const regionSchema = fields({
  ...scaling,
  music: among(['pasture', 'heights', 'foundry']),
  cast: fields(v.entriesFromList(ROLES, text)),
  boss: fields({
    lesson: label,
    ward: fields({ kind: among(['rhythm', 'front', 'bulk']), lets: number(0.05, 1) }),
    fallCosts: number(0, 1),
    maxPercent: number(0, 300),
    phases: listOf(
      fields({
        enemy: text,
        health: v.optional(number(0, 1), 1),
        parries: v.optional(whole(1, 9), 1),
        summons: v.optional(listOf(among(ROLES), 0), []),
      }),
    ),
  }),
});

export type RegionAssets = Assets<typeof regionSchema>;

export function indexOfEnemy(what: string, id: string, { fighters }: Pick<Content, 'fighters'>): number {
  const enemies = fighters.filter(({ enemy }) => enemy);
  return fighters.indexOf(enemies[indexOfId(what, id, enemies)]);
}

export function readRegions(assets: RegionAssets, content: Content): RegionSpec[] {
  if (assets.length !== REGIONS) throw new InputError(`assets/expedition/regions must hold ${REGIONS} regions`);
  return assets.map(({ id, file, data: { name, description, power, toughness, music, cast, boss } }) => {
    const phases = boss.phases.map(({ enemy, health, parries, summons }, at) => ({
      kind: indexOfEnemy(`${file}: boss.phases.${at}.enemy`, enemy, content),
      health,
      parries,
      summons: summons.map((role) => indexOfEnemy(`${file}: cast.${role}`, cast[role], content)),
    }));
    const bodies = phases.map(({ kind }) => `${content.fighters[kind].weapon} ${content.fighters[kind].enemy?.health}`);
    if (new Set(bodies).size > 1) throw new InputError(`${file}: boss.phases must all have the same weapon and health`);
    return { id, name, description, power, toughness, music, boss: { ...boss, phases } };
  });
}

export const readDifficulties = (assets: Assets<typeof difficultySchema>): DifficultySpec[] =>
  assets
    .toSorted((a, b) => a.data.order - b.data.order)
    .map(({ id, data: { order: _, ...data } }) => ({ id, ...data }));
