// What a bot is like. No behaviour is written for any one kind: each follows from these figures, by weight.
import type { Temperament } from './mind.ts';

export const STATS = ['strength', 'dexterity', 'constitution'] as const;
export const TRAITS = ['openness', 'conscientiousness', 'extraversion', 'agreeableness', 'neuroticism'] as const;

/** With nobody to fight, it makes for the middle and searches outward, holds one place, or walks a round. */
export const DUTIES = ['hunt', 'post', 'patrol'] as const;

/** Each stat and trait runs from 0 to 1. */
export interface Character extends Readonly<Record<(typeof STATS)[number] | (typeof TRAITS)[number], number>> {
  readonly temperament: Temperament;
  readonly duty: (typeof DUTIES)[number];
  /** How long it goes on striking a foe who has dropped: 0 stops at once, and -1 never stops. */
  readonly strikesFallenTicks: number;
  /** Whether it makes for an empty vehicle. */
  readonly crews: boolean;
}

/** A bot that stands in for a player is average in everything, so that its level is all that tells it from another. */
export const plainCharacter = (temperament: Temperament): Character => ({
  strength: 0.5,
  dexterity: 0.5,
  constitution: 0.5,
  openness: 0.5,
  conscientiousness: 0.5,
  extraversion: 0.5,
  agreeableness: 0.5,
  neuroticism: 0.5,
  temperament,
  duty: 'hunt',
  strikesFallenTicks: 0,
  crews: false,
});
