// Searches for the one trick that always wins: a seeded draw of blind, repeating motions and button patterns.
import { recordOf } from '../tests/support/blind.js';
import { content } from '../tests/support/bout.js';
import { CHOP, CIRCLING_CHOP, HEAD_SWEEP, randomHandTactic, randomTactic } from '../tests/support/tactics.js';
import { report } from './report.js';

const TACTICS = { blades: 300, hands: 64 };
/** Each tactic gets a few duels, and the best are then tried on seeds that had no part in choosing them. */
const DUELS = { search: 2, heat: 8, final: 30 };
const KEPT = { heat: 20, final: 3 };

const random = { seed: Number(process.env.CLANGOR_DRAW ?? 1) };
const tactics = [
  HEAD_SWEEP,
  CHOP,
  CIRCLING_CHOP,
  ...Array.from({ length: TACTICS.blades }, () => randomTactic(random)),
  ...Array.from({ length: TACTICS.hands }, () => randomHandTactic(random)),
];

const ranked = (some, level, firstSeed, duels) =>
  some
    .map((tactic) => ({ tactic, ...recordOf(tactic, level, firstSeed, duels) }))
    .sort((a, b) => b.wins - a.wins || b.damageFraction - a.damageFraction);
const best = (results, count) => results.slice(0, count).map(({ tactic }) => tactic);

const levels = process.env.CLANGOR_LEVELS?.split(',').map(Number) ?? content.temperaments.map((_, index) => index + 1);
for (const level of levels) {
  const searched = ranked(tactics, level, 1, DUELS.search);
  const heat = ranked(best(searched, KEPT.heat), level, 100, DUELS.heat);
  const finalists = ranked(best(heat, KEPT.final), level, 1000, DUELS.final);
  const unbeaten = searched.filter((result) => result.wins === DUELS.search).length;
  report(`level ${level}: tactics that won both of their first duels`, unbeaten, `of ${tactics.length}`);
  const aim = level === content.temperaments.length ? { atMost: 20 } : {};
  for (const { tactic, wins } of finalists)
    report(`  ${JSON.stringify(tactic)}`, (100 * wins) / DUELS.final, `% of ${DUELS.final}`, aim);
}
