// What the lesson shows, as a record that the flat and VR overlays draw.

import { noteOn } from './notes.ts';
import type { Progress } from './progress.ts';
import { PROMPTS, type Terms, type TouchControl } from './prompts.ts';

export type StepStatus = 'passed' | 'skipped' | 'present' | 'ahead';

/** It is replaced whenever anything on it changes. */
export interface LessonCard {
  /** One for each step. */
  readonly marks: readonly StepStatus[];
  readonly title: string;
  /** The outline of its picture, as an SVG path 24 units square. */
  readonly icon: string;
  /** Such as "1 of 3", for a step that is done more than once. */
  readonly tally: string;
  readonly how: string;
  /** What went wrong with the last try, if anything, and what to do about it. */
  readonly why: string;
  readonly advice: string;
  /** Help that is on offer: lock-on, an easier try or a way past the step. */
  readonly aside: string;
  readonly passed: boolean;
  readonly pointsAt: readonly TouchControl[];
}

/** What the card depends on, beside the progress. */
export interface CardContext {
  readonly terms: Terms;
  /** Whether the player is about to be put off the stage. */
  readonly warned: boolean;
  /** Whether a flat player is without lock-on. */
  readonly unlocked: boolean;
}

const TICK_ICON = 'M4 13l5 6L20 5';
const WARNING = 'A fall is not the end. In a moment you will hang just beyond the edge.';

function asideOf({ isStuck, easings, setting }: Progress, { terms }: CardContext, needsLock: boolean): string {
  if (isStuck) return `${terms.menu} to skip this step.`;
  if (needsLock && terms.device !== 'vr') return `${terms.lockOn} to lock on, and keep facing the dummy.`;
  if (easings === 0) return '';
  return setting.slowness ? 'The dummy will swing slower now.' : 'This try is a little easier.';
}

export function cardOf(progress: Progress, circumstances: CardContext): LessonCard {
  const { steps, index, outcomes, count, miss, isPassed: passed } = progress;
  const { terms, warned, unlocked } = circumstances;
  const { id, times } = steps[index];
  const prompt = PROMPTS[id];
  const needsLock = unlocked && id !== 'move' && id !== 'recover';
  const [why, advice] = miss ? noteOn(miss, id, terms) : ['', ''];
  return {
    marks: steps.map((_, at) => outcomes[at] ?? (at === index ? 'present' : 'ahead')),
    title: prompt.title,
    icon: passed ? TICK_ICON : prompt.icon,
    tally: times > 1 ? `${count} of ${times}` : '',
    how: passed ? prompt.moral : warned ? WARNING : terms.device === 'vr' ? prompt.vr(terms) : prompt.flat(terms),
    why,
    advice,
    aside: passed ? '' : asideOf(progress, circumstances, needsLock),
    passed,
    pointsAt: passed || warned ? [] : needsLock ? [...prompt.pointsAt, 'Lock-on'] : prompt.pointsAt,
  };
}
