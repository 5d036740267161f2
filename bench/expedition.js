// Who wins an Expedition, and whether any relic, blind tactic or stray motion decides it. CLANGOR_PARTS picks some of
// `runs,relics,bosses,gestures`, CLANGOR_RUNS sets how many runs each plays, and CLANGOR_CLIPS names folders of motion clips.
import { SIDES } from '../src/sim/intent.ts';
import { shuffled } from '../src/sim/modes/expedition/chart.ts';
import { blindBeatsBoss, content } from '../tests/support/expedition.js';
import { accidentsIn, caster, GESTURES, gesture } from '../tests/support/gestures.js';
import { randomHandTactic, randomTactic } from '../tests/support/tactics.js';
import { clipsToPlay } from './clips.js';
import { playRun } from './expedition/runs.js';
import { report } from './report.js';

/** About as many as a party has by the last region. */
const RELICS_DEALT = 8;
const TACTICS = { blades: 60, hands: 12, finalists: 3, seeds: 5 };

const seeds = (usual) => Array.from({ length: Number(process.env.CLANGOR_RUNS ?? usual) }, (_, at) => at + 1);
const percentOf = (some, holds) => (100 * some.filter(holds).length) / some.length;
const isWon = ({ won }) => won;

function play(seed, level, kit) {
  const { won, stalled, minutes, log } = playRun(
    { seed: `${seed}`, level, fighter: content.roster[seed % content.roster.length].id },
    kit,
  );
  if (stalled) console.log(`  level ${level} stalled on seed ${seed}, on ${log.at(-1).island}`);
  return { won, stalled, minutes };
}

const PARTS = {
  runs() {
    const [best, poor] = ['5', '2'].map((level) => seeds(200).map((seed) => play(seed, level)));
    const minutes = best
      .filter(isWon)
      .map((run) => run.minutes)
      .sort((a, b) => a - b);
    report('runs that level 5 wins', percentOf(best, isWon), `% of ${best.length}`, { atLeast: 30, atMost: 70 });
    report('runs that level 2 wins', percentOf(poor, isWon), `% of ${poor.length}`, { atMost: 10 });
    report('the median won run', minutes[minutes.length >> 1], 'minutes', { atLeast: 20, atMost: 30 });
    report(
      'won runs of 20 to 30 minutes',
      percentOf(minutes, (each) => each >= 20 && each <= 30),
      '%',
    );
    report('runs that stalled', [...best, ...poor].filter(({ stalled }) => stalled).length, '', { atMost: 0 });
  },

  /** Each run is dealt some relics at the start and can find no others, so one series measures them all. */
  relics() {
    const all = [...content.relics.keys()];
    const runs = seeds(600).map((seed) => {
      const relics = shuffled({ seed }, all).slice(0, RELICS_DEALT);
      return { relics, ...play(seed, '5', { relics, locked: all }) };
    });
    report(`runs won with ${RELICS_DEALT} relics from the start`, percentOf(runs, isWon), `% of ${runs.length}`);
    for (const [relic, { id }] of content.relics.entries()) {
      const [borne, without] = [true, false].map((has) =>
        percentOf(
          runs.filter(({ relics }) => relics.includes(relic) === has),
          isWon,
        ),
      );
      report(`  ${id}`, borne - without, 'points', { atLeast: -25, atMost: 25 });
    }
  },

  bosses() {
    const random = { seed: 1 };
    const tactics = [
      ...Array.from({ length: TACTICS.blades }, () => randomTactic(random)),
      ...Array.from({ length: TACTICS.hands }, () => randomHandTactic(random)),
    ];
    for (const region of content.regions.keys()) {
      const lairs = content.islands.filter((island) => island.region === region && island.kind === 'lair');
      const fight = (tactic, seed) => blindBeatsBoss(tactic, lairs[seed % lairs.length].id, seed);
      const ranked = tactics
        .map((tactic, seed) => ({ tactic, ...fight(tactic, seed) }))
        .sort((a, b) => a.left - b.left);
      for (const { tactic } of ranked.slice(0, TACTICS.finalists)) {
        const fights = Array.from({ length: TACTICS.seeds }, (_, seed) => fight(tactic, 1000 + seed));
        const left = Math.round(100 * Math.min(...fights.map((each) => each.left)));
        report(
          `${lairs[0].id}: ${JSON.stringify(tactic)}, at best leaving ${left}%`,
          fights.filter(isWon).length,
          `wins of ${fights.length}`,
          { atMost: 0 },
        );
      }
    }
  },

  gestures() {
    const plays = clipsToPlay().flatMap((clip) =>
      SIDES.flatMap((side) => [null, 1, 2, 3].map((seed) => accidentsIn(clip, side, seed))),
    );
    report(
      `spells cast by accident in ${plays.length} plays of a clip`,
      plays.reduce((sum, casts) => sum + casts),
      '',
      { atMost: 0 },
    );
    const [game, random] = [caster(), { seed: 2 }];
    const tries = Array.from({ length: 900 }, (_, at) => Object.keys(GESTURES)[at % 3]);
    report(
      'sloppy gestures that were read rightly',
      percentOf(tries, (name) => `${gesture(game, name, random)}` === name),
      '% of 900',
      { atLeast: 95 },
    );
  },
};

for (const part of process.env.CLANGOR_PARTS?.split(',') ?? Object.keys(PARTS)) PARTS[part]();
