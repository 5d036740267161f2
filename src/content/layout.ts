// V8 gives nearly every object that is made by a spread a layout of its own. Code that meets more than four layouts looks
// each field up by name, and allocates each fraction that it reads.

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/** A vector or a rotation, which already has the layout of its kind. */
const isGeometry = (value: Record<string, unknown>): boolean => 'x' in value && 'z' in value;

/** A copy in which all records with the same keys share one layout. What was shared is still shared. */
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
