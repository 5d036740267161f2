import { LEVELS } from '../modelling/levels.ts';
import type { StoredModel } from './model-store.ts';

/** Past the last of these a figure is left out, which takes a squeeze that has already made all the rest coarse. */
const STEPS_METRES = Float64Array.of(...LEVELS.map(({ fromMetres }) => fromMetres), 5000);
const TIGHTEN = 1.1;
const RELAX = 1.01;
/** Detail comes back only while this much of the budget is enough, or it would come and go on alternate frames. */
const SLACK_FRACTION = 0.9;
const MAX_SQUEEZE = 1e6;

/** A body, hand, weapon or prop that is in view. */
export interface Sighted {
  model: StoredModel;
  /** Where its finish and bones are in the table. */
  record: number;
  /** From the eye, and never 0. */
  metres: number;
  level: number;
}

/** Chooses levels of detail by distance, and draws those distances in for as long as a crowd would break the budget. */
export class Detail {
  private squeeze = 1;

  /** Sets the `level` of the first `count`. `fraction` scales every level's distance. */
  choose(sighted: readonly Sighted[], count: number, fraction: number, maxPatches: number): void {
    let patches = this.assign(sighted, count, fraction);
    if (patches < maxPatches * SLACK_FRACTION) this.squeeze = Math.max(1, this.squeeze / RELAX);
    while (patches > maxPatches && this.squeeze < MAX_SQUEEZE) {
      this.squeeze *= TIGHTEN;
      patches = this.assign(sighted, count, fraction);
    }
  }

  private assign(sighted: readonly Sighted[], count: number, fraction: number): number {
    let patches = 0;
    for (let index = 0; index < count; index++) {
      const figure = sighted[index];
      const metres = (figure.metres * this.squeeze) / fraction;
      figure.level = 0;
      while (figure.level < STEPS_METRES.length && metres >= STEPS_METRES[figure.level]) figure.level++;
      if (figure.level < STEPS_METRES.length) patches += figure.model.patches[figure.level];
    }
    return patches;
  }
}
