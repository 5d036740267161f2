/** Makes up to `capacity` things as they are first needed, and lends them out again and again. */
export class Pool<Item> {
  readonly lent: Item[] = [];
  private readonly spare: Item[] = [];
  private readonly capacity: number;
  private readonly make: () => Item;

  constructor(capacity: number, make: () => Item) {
    this.capacity = capacity;
    this.make = make;
  }

  take(): Item | null {
    if (this.lent.length === this.capacity) return null;
    const item = this.spare.pop() ?? this.make();
    this.lent.push(item);
    return item;
  }

  /** Removes by swapping with the last, so a loop that gives things back must run backwards. */
  give(item: Item): void {
    const { lent } = this;
    lent[lent.indexOf(item)] = lent[lent.length - 1];
    lent.pop();
    this.spare.push(item);
  }
}
