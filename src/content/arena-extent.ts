// An arena's schema trusts its author not to ask for more than can be built. One from a pack or a replay is measured first.
import * as v from 'valibot';

const partsSchema = v.optional(
  v.array(v.object({ copies: v.optional(v.number(), 1), size: v.optional(v.array(v.number()), [0, 0, 0]) })),
  [],
);
const extentSchema = v.object({ pieces: partsSchema, zones: partsSchema, spawns: partsSchema, crumbles: partsSchema });

export const MAX_CRUMBLES = 32;

/** Every copy counts as a part. What is malformed counts for nothing, and is for the arena's own schema to name. */
export function extentOf(arena: unknown): { parts: number; squareMetres: number; crumbles: number } {
  const read = v.safeParse(extentSchema, arena);
  const all = read.success ? Object.values(read.output).flat() : [];
  return {
    parts: all.reduce((sum, { copies }) => sum + Math.abs(copies), 0),
    squareMetres: all.reduce((sum, { copies, size: [x, y, z] }) => sum + Math.abs(copies * (x * z + y * (x + z))), 0),
    crumbles: read.success ? read.output.crumbles.length : 0,
  };
}
