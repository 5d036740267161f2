import { LEVELS, type LodChain } from '../modelling/levels.ts';
import type { Sighted } from './sighted.ts';

/** Past the last of these a figure is left out, which takes a squeeze that has already made all the rest coarse. */
const STEPS_METRES = [...LEVELS.map(({ fromMetres }) => fromMetres), 5000];
export const LEFT_OUT = STEPS_METRES.length;
const TIGHTEN = 1.1;
const RELAX = 1.01;
/** Detail comes back only while this much of the budget is enough, or it would come and go on alternate frames. */
const SLACK_FRACTION = 0.9;
const MAX_SQUEEZE = 1e6;
const MAX_AIMING_SQUEEZE = 4;

/** What may be spent on the figures in one eye's view. */
export interface Allowance {
  readonly triangles: number;
  /** Fewer, which it keeps to unless that would make those who are near look coarse. */
  readonly aimTriangles: number;
  readonly draws: number;
}

/** The instances of one model, by level. */
type Crowd = Sighted[][];

/** Chooses levels of detail by distance, and draws those distances in for as long as a crowd would break the budget. */
export class Detail {
  private squeeze = 1;

  /** Sets the `level` of each. `fraction` scales every level's distance, and `draws` are for the instanced alone. */
  choose(sighted: readonly Sighted[], fraction: number, { triangles, aimTriangles, draws }: Allowance): void {
    let spent = this.assign(sighted, fraction, draws);
    const limit = (squeeze: number): number => (squeeze < MAX_AIMING_SQUEEZE ? aimTriangles : triangles);
    if (spent < limit(this.squeeze / RELAX) * SLACK_FRACTION) this.squeeze = Math.max(1, this.squeeze / RELAX);
    while (spent > limit(this.squeeze) && this.squeeze < MAX_SQUEEZE) {
      this.squeeze *= TIGHTEN;
      spent = this.assign(sighted, fraction, draws);
    }
  }

  private assign(sighted: readonly Sighted[], fraction: number, draws: number): number {
    const crowds = new Map<LodChain, Crowd>();
    for (const figure of sighted) {
      const metres = (figure.metres * this.squeeze) / fraction;
      figure.level = 0;
      while (figure.level < LEFT_OUT && metres >= STEPS_METRES[figure.level]) figure.level++;
      if (figure.level === LEFT_OUT) continue;
      figure.level = Math.min(figure.level, figure.model.levels.length - 1);
      if (!figure.isInstanced) continue;
      const crowd = crowds.get(figure.model) ?? [];
      crowds.set(figure.model, crowd);
      crowd[figure.level] ??= [];
      crowd[figure.level].push(figure);
    }
    shareDraws([...crowds.values()], draws);
    return sighted.reduce((sum, figure) => sum + (figure.level === LEFT_OUT ? 0 : figure.indices.length / 3), 0);
  }
}

/** Each model at each level is a call. While there are too many, the group that costs least to draw more finely joins another. */
function shareDraws(crowds: readonly Crowd[], draws: number): void {
  const groups = crowds.map((crowd) => crowd.filter(Boolean));
  for (let over = groups.reduce((sum, { length }) => sum + length, -draws); over > 0; over--) {
    let best: { levels: Crowd; at: number; indices: number } | undefined;
    for (const levels of groups) {
      for (let at = 1; at < levels.length; at++) {
        const indices = levels[at].length * (levels[at - 1][0].indices.length - levels[at][0].indices.length);
        if (!best || indices < best.indices) best = { levels, at, indices };
      }
    }
    if (!best) return;
    const finer = best.levels[best.at - 1];
    for (const figure of best.levels.splice(best.at, 1)[0]) {
      figure.level = finer[0].level;
      finer.push(figure);
    }
  }
}
