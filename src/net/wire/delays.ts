import { median } from '../../sim/math/scalar.ts';

/** Delays are kept as the longest of each spell of this many ticks, for this many spells. */
const SPELL_TICKS = 20;
const SPELLS = 36;
/** What is usual follows the last of these. */
const USUAL_SAMPLES = 45;

/** The latest measures of one delay, in ticks. */
export class Delays {
  /** The longest that has recurred, of those that were worth waiting for. A single stall leaves it as it was. */
  recurring = 0;
  /** The longest of all. */
  worst = 0;
  private readonly latest: number[] = [];
  private readonly spells: { readonly since: number; covered: number; worst: number }[] = [];
  private middle: number | null = 0;

  get isKnown(): boolean {
    return this.latest.length > 0;
  }

  get usual(): number {
    this.middle ??= median([...this.latest]);
    return this.middle;
  }

  /** A delay more than `coverTicks` beyond the usual is a stall. Waiting for those would make every moment as late as the worst. */
  add(delay: number, now: number, coverTicks = Number.POSITIVE_INFINITY): void {
    const { latest, spells } = this;
    if (latest.push(delay) > USUAL_SAMPLES) latest.shift();
    if (spells.length === 0 || now - spells[0].since >= SPELL_TICKS) {
      if (spells.unshift({ since: now, covered: Number.NEGATIVE_INFINITY, worst: delay }) > SPELLS) spells.pop();
      this.middle = null;
    } else if (latest.length < USUAL_SAMPLES) {
      this.middle = null;
    } else if (delay <= spells[0].covered) {
      return;
    }
    const { usual } = this;
    spells[0].worst = Math.max(spells[0].worst, delay);
    if (delay <= usual + coverTicks) spells[0].covered = Math.max(spells[0].covered, delay);
    const covered = spells.map((spell) => spell.covered).sort((a, b) => b - a);
    // One stall can fall in two spells.
    this.recurring = Math.max(usual, covered[spells.length > 6 ? 2 : 0]);
    this.worst = Math.max(...spells.map((spell) => spell.worst));
  }

  forget(): void {
    this.latest.length = 0;
    this.spells.length = 0;
  }
}
