/**
 * Has V8 lay out these records apart from all others. It lays out literals with the same keys alike, and once such a field
 * has held anything but a number, every fraction that is stored there is allocated.
 */
export function laidOutApart<T extends object>(members: () => T): () => T {
  function Apart(this: T): void {
    Object.assign(this, members());
  }
  Apart.prototype = Object.prototype;
  const create = (): T => Reflect.construct(Apart, []);
  // A field that first holds a fraction in mid-fight would have V8 compile all that reads it again.
  const numbers = Object.entries(members()).filter(([, value]) => typeof value === 'number');
  Object.assign(create(), Object.fromEntries(numbers.map(([key]) => [key, 0.5])));
  return create;
}
