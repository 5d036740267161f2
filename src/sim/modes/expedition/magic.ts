// A school grows with each hit of one of its spells: its spells hit harder, and come round sooner.
import { emit, type GameEvent } from '../../events.ts';
import { type Content, NONE, type SpellSpec } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import { type ExpeditionWorld, type Hero, heroOf } from './state.ts';

export const MAX_LORE = 5;
export const PER_LORE = { damage: 0.1, cooldown: 0.06 } as const;
const FIRST_LEVEL_HITS = 3;

export const hitsForLore = (level: number): number => FIRST_LEVEL_HITS * level * level;

export const loreOf = ({ practice }: Hero, school: number): number =>
  Math.min(MAX_LORE, Math.floor(Math.sqrt(practice[school] / FIRST_LEVEL_HITS)));

export const spellOfEffect = ({ spells, effects }: Content, effect: number): SpellSpec | undefined =>
  effect === NONE ? undefined : spells.find(({ id }) => id === effects[effect].source.id);

/** For the event of a cast that has set off. */
export function hasten(world: ExpeditionWorld, fighter: Fighter, { detail }: GameEvent): void {
  const { spells, abilities } = world.content;
  const spell = spells.find(({ ability }) => ability === detail);
  if (!spell) return;
  const lore = loreOf(heroOf(world, fighter), spell.school);
  fighter.readyTicks[spell.slot] -= Math.round(abilities[detail].cooldownTicks * lore * PER_LORE.cooldown);
}

/** For the event of a hit. */
export function practise(world: ExpeditionWorld, fighter: Fighter, { detail }: GameEvent): void {
  const spell = spellOfEffect(world.content, detail);
  if (!spell) return;
  const hero = heroOf(world, fighter);
  const lore = loreOf(hero, spell.school);
  hero.practice[spell.school]++;
  if (loreOf(hero, spell.school) > lore) emit(world, 'lore', fighter.id, NONE, fighter.position).detail = spell.school;
}
