/** The values that a sign was last painted with. On each frame it is told them all again, in the same order. */
export class Painted {
  private readonly values: unknown[] = [];
  private count = 0;
  private differs = false;

  note(value: unknown): this {
    this.differs ||= this.values[this.count] !== value;
    this.values[this.count++] = value;
    return this;
  }

  /** Whether any differed. */
  settle(): boolean {
    const stale = this.differs || this.count !== this.values.length;
    this.values.length = this.count;
    this.count = 0;
    this.differs = false;
    return stale;
  }
}
