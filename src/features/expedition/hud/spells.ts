import { castColourOf } from '../../../render/abilities/looks.ts';
import type { Content, SpellSpec } from '../../../sim/specs.ts';
import type { Fighter } from '../../../sim/state/fighter.ts';
import type { World } from '../../../sim/state/world.ts';

/** By ability slot: how the hand that has woken the amulet casts it. */
export const GESTURES: Readonly<Record<number, string>> = { 0: 'push ahead', 1: 'sweep aside', 3: 'raise it' };

export const spellsOf = ({ content }: World, { learnt }: Fighter): SpellSpec[] =>
  learnt.flatMap((known) => content.spells.find(({ ability }) => ability === known) ?? []);

export const colourOfSpell = (content: Content, { ability }: SpellSpec): ReturnType<typeof castColourOf> =>
  castColourOf(content, content.abilities[ability]);
