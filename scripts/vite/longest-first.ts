import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * These begin their projects, so that none is left running alone at the end. Those that simulate for long also run twice as
 * fast in a fresh worker, before other tests have shown V8 records of every shape.
 */
const LONGEST = [
  'browser/expedition/region',
  'browser/phone-sizes',
  'browser/expedition/islands',
  'browser/online/faults',
  'browser/vr/comfort',
  'browser/vr/lesson',
  'browser/vr/match',
  'browser/budget/budget',
  'browser/lesson',
  'ai/fencing',
  'cli/install',
  'net/lag',
  'sim/expedition/bosses',
  'ai/bot',
  'match/rewind',
  'app/vr/corrections',
  'sim/flailing',
  'net/motor-prediction',
  'ai/perception',
  'sim/chaos',
  'net/prediction',
  'ai/character',
];

/** These mostly wait on a server's timers. Side by side they would leave the processor idle, so they are spread out. */
const WAITING = /tests\/(server\/online\/|cli\/serve)/;

function rankOf({ moduleId }: TestSpecification, waiting: readonly string[]): number {
  const rank = LONGEST.findIndex((name) => moduleId.endsWith(`tests/${name}.test.js`));
  if (rank >= 0) return rank;
  return WAITING.test(moduleId) ? LONGEST.length - 0.5 - waiting.indexOf(moduleId) : LONGEST.length;
}

export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const usual = await super.sort(files);
    const waiting = usual.map(({ moduleId }) => moduleId).filter((id) => WAITING.test(id));
    const startOf = ({ project }: TestSpecification) => usual.findIndex((file) => file.project === project);
    return usual.toSorted((a, b) => startOf(a) - startOf(b) || rankOf(a, waiting) - rankOf(b, waiting));
  }
}
