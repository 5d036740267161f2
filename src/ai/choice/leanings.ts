// What stats, traits and morale add up to. For an average character in good heart, each is its temperament's own figure.
import { inverseLerp, lerp } from '../../sim/math/scalar.ts';
import { recklessnessOf } from '../morale.ts';
import { isIndulgent, type Situation } from '../situation.ts';

/** How much of its will to attack is left to a bot that has been made to hesitate, and to one that spares its foe. */
const HESITANT_FRACTION = 0.2;
const SPARING_FRACTION = 0.03;
/** The morale of an average character. Below it, evasion grows. */
const STEADY_MORALE = 0.65;

/** A fraction of 0.5 leaves a figure as it is, and 0 and 1 take it to a third and five thirds. */
const swayOf = (fraction: number): number => lerp(1 / 3, 5 / 3, fraction);

/** It leaves a newcomer whose line has stopped scoring time to read why, and to try another. */
export const isSparing = (situation: Situation): boolean => isIndulgent(situation) && situation.foeDeadLines !== 0;

export function aggressionOf(situation: Situation): number {
  const { self, mind, character } = situation;
  const spirit = swayOf(character.extraversion) * (mind.morale / STEADY_MORALE) * (1 + recklessnessOf(situation));
  const willing = isSparing(situation) ? SPARING_FRACTION : self.hesitationTicks > 0 ? HESITANT_FRACTION : 1;
  return character.temperament.aggression * spirit * willing;
}

/** The will to give ground. It is 0 for an average character in good heart. */
export function evasionOf(situation: Situation): number {
  const { mind, character } = situation;
  const dismay = inverseLerp(mind.morale, STEADY_MORALE, 0);
  const fear = inverseLerp(character.neuroticism, 0.5, 1) + 2 * dismay * dismay;
  return fear * (1 - recklessnessOf(situation));
}

export const guardChanceOf = (situation: Situation): number =>
  situation.character.temperament.guardChance *
  swayOf(situation.character.conscientiousness) *
  (1 - recklessnessOf(situation));

export const dodgeChanceOf = (situation: Situation): number =>
  situation.character.temperament.dodgeChance * swayOf(situation.character.dexterity) * (1 + evasionOf(situation));

/** How readily it tries anything but its plain combo. */
export const varietyOf = ({ character }: Situation): number => lerp(0.15, 1.85, character.openness);
