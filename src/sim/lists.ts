// For lists that are filled anew on every tick. `length = 0` and `sort` would both allocate each time.

export function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

/** Adds an item to a list that is in order, after its equals. */
export function insertInOrder<T>(list: T[], item: T, precedes: (a: T, b: T) => boolean): void {
  let low = 0;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (precedes(item, list[middle])) high = middle;
    else low = middle + 1;
  }
  list.push(item);
  for (let at = list.length - 1; at > low; at--) list[at] = list[at - 1];
  list[low] = item;
}
