// Morale starts from personality, rises with clean hits, and falls with wounds and lost allies.
import type { Mood } from '../sim/intent.ts';
import { clamp, inverseLerp, within } from '../sim/math/scalar.ts';
import { isRiding, vehicleOf, vehicleSpecOf } from '../sim/objects/vehicles/vehicle.ts';
import { specOf } from '../sim/state/world.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../sim/time.ts';
import type { Character } from './character.ts';
import { isEnemy, isUnaware, type Situation } from './situation.ts';

/** Below the first it wavers. Below the second it runs, until it is above the first again. */
const WAVERING_MORALE = 0.36;
const FLEEING_MORALE = 0.18;
/** The morale of a bot that stands in for a player never falls low enough to show. */
const STAND_IN_MORALE = 0.55;

const GAIN_PER_HIT = 0.06;
/** By neuroticism: what it costs to lose all of one's health, and to lose an ally. */
const LOSS_TO_WOUNDS = [0.15, 1] as const;
const LOSS_TO_A_FALL = [0.03, 0.3] as const;
/** Each second it comes back by this much: quicker for one who has got away. */
const RECOVERY = { fighting: 0.015, fleeing: 0.05 } as const;
/** For a fighter with no health, this much damage counts as all of it. */
const FULL_PERCENT = 300;
/** A crew leaves for good a tank in which nobody has been hurt for this long, as when its foe keeps under the gun. */
export const STALEMATE_TICKS = 40 * TICKS_PER_SECOND;

export const restingMoraleOf = ({ neuroticism, extraversion }: Character): number =>
  0.75 - 0.35 * neuroticism + 0.15 * extraversion;

const fullHealthOf = (situation: Situation): number => specOf(situation, situation.self).enemy?.health ?? FULL_PERCENT;

/** From 0 for unhurt to 1 for about to drop. */
const hurtOf = (situation: Situation): number => Math.min(1, situation.self.percent / fullHealthOf(situation));

/** The strong throw caution away as they get badly hurt. */
export const recklessnessOf = (situation: Situation): number =>
  inverseLerp(situation.character.strength, 0.5, 1) * inverseLerp(hurtOf(situation), 0.4, 0.7);

/** Applies the hits that it has dealt and taken, and the allies that it has lost, since the last tick. */
function takeStock(situation: Situation): void {
  const { self, mind, character } = situation;
  const { tally } = mind;
  const { hits, damageTaken } = self.score;
  const vehicle = vehicleOf(situation, self);
  const dents = vehicle
    ? Math.max(0, tally.vehicleHealth - vehicle.health) / vehicleSpecOf(situation, vehicle).health
    : 0;
  const wounds = dents + (damageTaken - tally.damageTaken) / fullHealthOf(situation);
  mind.morale += (hits - tally.hits) * GAIN_PER_HIT;
  if (wounds !== 0)
    mind.morale -= wounds * (1 - recklessnessOf(situation)) * within(LOSS_TO_WOUNDS, character.neuroticism);
  if (mind.losses > 0) mind.morale -= mind.losses * within(LOSS_TO_A_FALL, character.neuroticism);
  const isBroken = (wounds > 0 || hits > tally.hits) && mind.stalemateTicks < STALEMATE_TICKS;
  mind.stalemateTicks = isBroken ? 0 : mind.stalemateTicks + Number(isRiding(self));
  tally.hits = hits;
  tally.damageTaken = damageTaken;
  tally.vehicleHealth = vehicle?.health ?? 0;
}

function hasNews({ self, mind }: Situation): boolean {
  const { hits, damageTaken, vehicleHealth } = mind.tally;
  const isCrew = isRiding(self) || vehicleHealth > 0;
  return isCrew || mind.losses > 0 || hits !== self.score.hits || damageTaken !== self.score.damageTaken;
}

export function weighMorale(situation: Situation): void {
  const { mind, character } = situation;
  if (hasNews(situation)) takeStock(situation);
  const recovery = (mind.fleeing ? RECOVERY.fleeing : RECOVERY.fighting) * TICK_SECONDS;
  const recovered = mind.morale + clamp(restingMoraleOf(character) - mind.morale, -recovery, recovery);
  mind.morale = clamp(recovered, isEnemy(situation) ? 0 : STAND_IN_MORALE, 1);
  mind.fleeing = mind.morale < (mind.fleeing ? WAVERING_MORALE : FLEEING_MORALE);
}

export function moodOf(situation: Situation): Mood {
  const { mind, active } = situation;
  if (!active) return 'steady';
  if (mind.fleeing) return 'fleeing';
  if (isUnaware(situation)) return 'unaware';
  if (mind.permit.criedTicks > 0) return 'warCry';
  return mind.morale < WAVERING_MORALE ? 'wavering' : 'steady';
}
