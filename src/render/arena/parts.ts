// A shape of an arena with all that its shader must know: its pattern, and when it shows and falls.

import { BufferAttribute, BufferGeometry, Vector3 } from 'three';
import { ARENA_PAINTS, type Paint } from '../../content/palettes.ts';
import type { Volume } from '../../sim/specs.ts';
import { fillGeometry, type MeshData, merge } from '../modelling/merge.ts';
import type { CrossSection } from '../modelling/profiles.ts';
import { fan, MeshShape } from '../modelling/shape.ts';
import { PATTERNS, type Pattern } from './patterns.ts';
import type { Spot } from './plan.ts';

/** A crumble that never comes. */
export const NEVER = 99;

export const fallOf = ({ falls }: Volume): number => falls || NEVER;

/** What wins where two faces meet: a floor over the walls under it, and what lies flat on it over the floor. */
const LAYERS = ['body', 'floor', 'shadow', 'patch', 'patchShadow', 'kerb', 'ledge'] as const;
export type DepthLayer = (typeof LAYERS)[number];

export interface LandPart {
  readonly shape: MeshShape;
  /** The crumble in which it falls, and the spot about which it then tumbles. */
  readonly falls: number;
  readonly pivot: Spot;
  /** It shows from the warning of this crumble, and until that crumble. */
  readonly from?: number;
  readonly until?: number;
  readonly layer?: DepthLayer;
  readonly pattern?: Pattern;
  /** What the pattern is laid out from, if not from the arena's own axes. */
  readonly frame?: Pick<Volume, 'centre' | 'yaw'> | undefined;
  /** How fast a pattern that moves does so, in metres a second. */
  readonly pace?: number;
}

/** An outline that faces up. */
export function sheet(outline: CrossSection, height: number, paint: Paint): MeshShape {
  const points = outline.toReversed().map(([x, z]) => new Vector3(x, height, z));
  return new MeshShape(points, [fan([...points.keys()], paint)]);
}

export interface LandMesh extends MeshData {
  /** Four numbers a vertex in each, as the shader takes them. */
  readonly extras: Readonly<Record<keyof typeof EXTRAS, Float32Array>>;
  /** By crumble: how many indices belong to those before it. They come first, so that they can be skipped once gone. */
  readonly indicesBefore: readonly number[];
}

const EXTRAS = {
  life: ({ falls, from = 0, until = NEVER }: LandPart) => [falls, from, until, 0],
  lump: ({ pivot, layer = 'body', pattern = 'plain' }: LandPart) => [
    ...pivot,
    LAYERS.indexOf(layer),
    PATTERNS.indexOf(pattern),
  ],
  frame: ({ frame, pace = 0 }: LandPart) => [frame?.centre.x ?? 0, frame?.centre.z ?? 0, frame?.yaw ?? 0, pace],
};

export function mergeLand(unsorted: readonly LandPart[], crumbles: number): LandMesh {
  const parts = unsorted.toSorted((a, b) => a.falls - b.falls);
  const mesh = merge(
    parts.map(({ shape }, index) => ({ shape: shape.unlined(), boneAt: () => index })),
    ARENA_PAINTS,
  );
  const spread = (valuesOf: (part: LandPart) => number[]): Float32Array => {
    const values = parts.map(valuesOf);
    const floats = new Float32Array(mesh.marks.length);
    for (let at = 0; at < floats.length; at++) floats[at] = values[mesh.marks[at - (at % 4) + 1]][at % 4];
    return floats;
  };
  const indicesBefore = Array.from({ length: crumbles + 2 }, (_, crumble) =>
    parts
      .filter(({ falls }) => falls < crumble)
      .flatMap(({ shape }) => shape.faces)
      .reduce((sum, { triangles }) => sum + triangles.length, 0),
  );
  const extras = { life: spread(EXTRAS.life), lump: spread(EXTRAS.lump), frame: spread(EXTRAS.frame) };
  return { ...mesh, extras, indicesBefore };
}

export function landGeometry(mesh: LandMesh): BufferGeometry {
  const geometry = fillGeometry(new BufferGeometry(), mesh);
  for (const [name, floats] of Object.entries(mesh.extras)) geometry.setAttribute(name, new BufferAttribute(floats, 4));
  return geometry;
}
