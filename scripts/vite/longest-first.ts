import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * These begin their projects, so that none is left running alone at the end. Those that simulate for long also run twice as
 * fast in a fresh worker, before other tests have shown V8 records of every shape.
 */
const LONGEST = [
  'browser/online/faults',
  'browser/vr/comfort',
  'browser/vr/lesson',
  'browser/vr/match',
  'browser/budget/budget',
  'browser/lesson',
  'net/lag',
  'ai/bot',
  'host/rewind',
  'app/vr/corrections',
  'sim/flailing',
  'net/motor-prediction',
  'ai/perception',
  'sim/chaos',
  'net/prediction',
  'ai/character',
  'cli/install',
];

function rankOf({ moduleId }: TestSpecification): number {
  const rank = LONGEST.findIndex((name) => moduleId.endsWith(`tests/${name}.test.js`));
  return rank < 0 ? LONGEST.length : rank;
}

export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const usual = await super.sort(files);
    const startOf = ({ project }: TestSpecification) => usual.findIndex((file) => file.project === project);
    return usual.toSorted((a, b) => startOf(a) - startOf(b) || rankOf(a) - rankOf(b));
  }
}
