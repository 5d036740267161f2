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

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** A vector or a rotation, which already has the layout of its kind. */
const isGeometry = (value: Record<string, unknown>): boolean => 'x' in value && 'z' in value;

/**
 * A copy in which all records with the same keys share one layout. What was shared is still shared. V8 gives nearly every
 * object that is made by a spread a layout of its own, and code that meets several allocates each fraction that it reads.
 */
export function layOutAlike<T>(tables: T): T {
  const copies = new Map<unknown, unknown>();
  const rebuild = (value: unknown): unknown => {
    if (Array.isArray(value)) return typeof value[0] === 'number' ? value : Array.from(value, copyOf);
    if (!isRecord(value) || isGeometry(value)) return value;
    const keys = Object.keys(value);
    // A field that has held null keeps a fraction as the object that a call is passed, and so need not make one.
    const copy: Record<string, unknown> = Object.fromEntries(keys.map((key) => [key, null]));
    for (const key of keys) copy[key] = copyOf(value[key]);
    return copy;
  };
  const copyOf = (value: unknown): unknown => {
    if (typeof value !== 'object') return value;
    if (!copies.has(value)) copies.set(value, rebuild(value));
    return copies.get(value);
  };
  return copyOf(tables) as T;
}
