// One run a day that is the same for everyone.
import type { MatchSetup } from '../../match/setup.ts';
import { DIFFICULTIES } from '../../sim/modes/expedition/traits.ts';

/** The UTC date, as in 20270102. */
export const dailySeedOf = (date: Date): number => Number(date.toISOString().slice(0, 10).replaceAll('-', ''));

export const dailySetupOf = (setup: MatchSetup, date: Date): MatchSetup => ({
  ...setup,
  seed: dailySeedOf(date),
  difficulty: DIFFICULTIES.usual,
});

/** A link to exactly this run. It names no choice that would have no effect, since the game warns of those. */
export function linkTo({ mode, seed, difficulty, fighter, weapon, offHand, allies, foe, level }: MatchSetup): string {
  const url = new URL(location.pathname, location.origin);
  const values = {
    mode,
    seed,
    difficulty,
    fighter,
    weapon,
    'off-hand': offHand,
    ...(allies > 0 && { allies, foe, level }),
  };
  for (const [key, value] of Object.entries(values)) if (value !== null) url.searchParams.set(key, `${value}`);
  return url.href;
}
