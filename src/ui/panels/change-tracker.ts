/** Remembers the values that a sign was last painted with, so that it is painted again only when one changes. */
export class ChangeTracker {
  private last: readonly unknown[] = [];

  changed(...values: unknown[]): boolean {
    const { last } = this;
    this.last = values;
    return values.length !== last.length || values.some((value, index) => value !== last[index]);
  }
}
