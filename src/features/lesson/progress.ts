// How far a player has come through the lesson. It knows nothing of the match.
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Attempt } from '../dojo/coach/attempt.ts';
import type { ParryReport } from '../dojo/coach/parry-watch.ts';
import type { Mistake } from './check.ts';
import type { Course, StepSetup } from './steps.ts';

/** A try that failed, with whatever the dojo's coach could tell of it. */
export interface Miss {
  readonly mistake: Mistake;
  readonly attempt?: Attempt;
  readonly timing?: ParryReport;
}

const MISSES_PER_EASING = 2;
/** Further failures within this time belong to the same try. */
const SAME_TRY_TICKS = 45;
const STUCK_MISSES = 5;
const STUCK_TICKS = 30 * TICKS_PER_SECOND;

export class Progress {
  readonly steps: Course;
  /** Of each step that is behind the player. */
  readonly outcomes: ('passed' | 'skipped')[] = [];
  /** Into `steps`. It stays on a step that has been passed until `moveOn`. */
  index = 0;
  /** How often the step's goal has been met. */
  count = 0;
  miss: Miss | null = null;
  /** Rises whenever there is something new to show. */
  serial = 0;
  private misses = 0;
  private ticks = 0;
  private triedTick = Number.NEGATIVE_INFINITY;

  constructor(steps: Course) {
    this.steps = steps;
  }

  get step(): Course[number] {
    return this.steps[this.index];
  }

  get isPassed(): boolean {
    return this.outcomes[this.index] === 'passed';
  }

  get isLast(): boolean {
    return this.index === this.steps.length - 1;
  }

  /** How many times the step has been made easier. */
  get easings(): number {
    return Math.min(this.step.settings.length - 1, Math.floor(this.misses / MISSES_PER_EASING));
  }

  get setting(): StepSetup {
    return this.step.settings[this.easings];
  }

  /** Whether it is time to remind the player that a step can be skipped. */
  get isStuck(): boolean {
    return this.misses >= STUCK_MISSES || this.ticks >= STUCK_TICKS;
  }

  tick(): void {
    if (++this.ticks === STUCK_TICKS) this.serial++;
  }

  succeed(): void {
    this.miss = null;
    this.triedTick = this.ticks;
    if (++this.count === this.step.times) this.outcomes.push('passed');
    this.serial++;
  }

  fail(miss: Miss): void {
    const isSameTry = this.ticks - this.triedTick < SAME_TRY_TICKS;
    // The follow-through of a success is no failure.
    if (isSameTry && !this.miss) return;
    if (!isSameTry) {
      this.misses++;
      this.triedTick = this.ticks;
    }
    this.miss = miss;
    this.serial++;
  }

  /** Leaves the step behind, as skipped unless it was passed. Returns whether another follows. */
  moveOn(): boolean {
    this.outcomes[this.index] ??= 'skipped';
    this.serial++;
    if (this.isLast) return false;
    this.index++;
    this.count = 0;
    this.miss = null;
    this.misses = 0;
    this.ticks = 0;
    this.triedTick = Number.NEGATIVE_INFINITY;
    return true;
  }
}
