// Merges an arena's parts into one set of vertex streams, cut into chunks that can each be left out of a frame.
import { Box3, Vector3 } from 'three';
import { ARENA_PAINTS } from '../../content/paints.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { type MeshData, merge } from '../modelling/merge.ts';
import { packMark, packNormals } from '../modelling/pack.ts';
import { LAYERS, type LandPart, NEVER } from './parts.ts';
import { PATTERNS, type Pattern } from './patterns.ts';

/** Smaller chunks would cost more to test than their vertices do to draw. */
const CHUNK_TRIANGLES = 128;
/** A face that looks farther up or down than this has its pattern laid on the plan, and not along a wall. */
const LEVEL_COSINE = 0.8;

/** Parts that lie together, share a pattern, and show and fall together. */
export interface LandChunk {
  readonly indices: Uint16Array | Uint32Array;
  readonly min: Vec3;
  readonly max: Vec3;
  readonly centre: Vec3;
  readonly radius: number;
  readonly squareMetres: number;
  /** Of those, how many face the sky, as seen from straight above. */
  readonly floorSquareMetres: number;
  readonly pattern: Pattern;
  /** An index into `LAYERS`. */
  readonly layer: number;
  readonly falls: number;
  readonly from: number;
  readonly until: number;
}

export interface LandMesh {
  readonly positions: Float32Array;
  /** Four a vertex, of which the last is padding. */
  readonly normals: Int8Array;
  /** Four a vertex: palette index, layer, shade and pattern. */
  readonly marks: Int8Array;
  /** Three a vertex: metres across the pattern both ways, and its pace. */
  readonly laid: Float32Array;
  /** Three a vertex: the spot about which it tumbles, and the crumble in which it does. */
  readonly lumps: Float32Array;
  readonly chunks: readonly LandChunk[];
}

interface Placed {
  readonly part: LandPart;
  readonly box: Box3;
  readonly triangles: number;
}

const _size = new Vector3();
const _corners = [new Vector3(), new Vector3(), new Vector3()];

const traitsOf = ({ pattern = 'plain', layer = 'body', falls, from = 0, until = NEVER }: LandPart) => ({
  pattern,
  layer: LAYERS.indexOf(layer),
  falls,
  from,
  until,
});

const trianglesIn = (group: readonly Placed[]): number => group.reduce((sum, { triangles }) => sum + triangles, 0);

const boxOf = (group: readonly Placed[]): Box3 => group.reduce((all, { box }) => all.union(box), new Box3());

/** Halves a group across its longest side, until the halves are small enough. */
function split(group: readonly Placed[]): (readonly Placed[])[] {
  if (group.length === 1 || trianglesIn(group) <= CHUNK_TRIANGLES) return [group];
  const whole = boxOf(group);
  whole.getSize(_size);
  const axis = (['x', 'y', 'z'] as const).reduce((longest, each) => (_size[each] > _size[longest] ? each : longest));
  const along = ({ box }: Placed): number => box.min[axis] + box.max[axis];
  const sorted = group.toSorted((a, b) => along(a) - along(b));
  const before = sorted.filter((placed) => along(placed) < whole.min[axis] + whole.max[axis]).length;
  const cut = before % group.length || group.length >> 1;
  return [...split(sorted.slice(0, cut)), ...split(sorted.slice(cut))];
}

function groupsOf(parts: readonly LandPart[]): (readonly Placed[])[] {
  const alike = new Map<string, Placed[]>();
  for (const part of parts) {
    const key = Object.values(traitsOf(part)).join();
    const { points, faces } = part.shape;
    const triangles = faces.reduce((sum, face) => sum + face.triangles.length / 3, 0);
    if (triangles === 0) continue;
    const group = alike.get(key) ?? [];
    alike.set(key, group);
    group.push({ part, box: new Box3().setFromPoints(points), triangles });
  }
  return [...alike.values()].flatMap(split);
}

function chunkOf(group: readonly Placed[], { positions }: MeshData, indices: LandChunk['indices']): LandChunk {
  const box = boxOf(group);
  const centre = box.getCenter(new Vector3());
  const [a, b, c] = _corners;
  let radius = 0;
  let squareMetres = 0;
  let floorSquareMetres = 0;
  for (let at = 0; at < indices.length; at += 3) {
    for (let corner = 0; corner < 3; corner++)
      radius = Math.max(radius, _corners[corner].fromArray(positions, 3 * indices[at + corner]).distanceTo(centre));
    squareMetres += b.sub(a).cross(c.sub(a)).length() / 2;
    floorSquareMetres += Math.max(0, b.y) / 2;
  }
  return {
    indices,
    min: box.min,
    max: box.max,
    centre,
    radius,
    squareMetres,
    floorSquareMetres,
    ...traitsOf(group[0].part),
  };
}

function lay(out: Float32Array, at: number, { positions, normals }: MeshData, { frame, pace = 0 }: LandPart): void {
  const x = positions[at] - (frame?.centre.x ?? 0);
  const z = positions[at + 2] - (frame?.centre.z ?? 0);
  if (Math.abs(normals[at + 1]) > LEVEL_COSINE) {
    const [cos, sin] = [Math.cos(frame?.yaw ?? 0), Math.sin(frame?.yaw ?? 0)];
    out[at] = cos * x - sin * z;
    out[at + 1] = sin * x + cos * z;
  } else {
    out[at] = (x * normals[at + 2] - z * normals[at]) / (Math.hypot(normals[at], normals[at + 2]) || 1);
    out[at + 1] = positions[at + 1];
  }
  out[at + 2] = pace;
}

export function mergeLand(unsorted: readonly LandPart[]): LandMesh {
  const groups = groupsOf(unsorted);
  const parts = groups.flat().map(({ part }) => part);
  const mesh = merge(
    parts.map(({ shape }, index) => ({ shape: shape.unlined(), boneAt: () => index })),
    ARENA_PAINTS,
  );
  const { positions } = mesh;
  const marks = Int8Array.from(mesh.marks);
  const laid = new Float32Array(positions.length);
  const lumps = new Float32Array(positions.length);
  const traits = parts.map(traitsOf);
  for (let at = 0, mark = 0; at < positions.length; at += 3, mark += 4) {
    const index = mesh.marks[mark + 1];
    const { layer, pattern, falls } = traits[index];
    marks[mark + 1] = layer;
    marks[mark + 2] = packMark(mesh.marks[mark + 2]);
    marks[mark + 3] = PATTERNS.indexOf(pattern);
    lay(laid, at, mesh, parts[index]);
    lumps.set(parts[index].pivot, at);
    lumps[at + 2] = falls;
  }
  let end = 0;
  const chunks = groups.map((group) => {
    const start = end;
    end += 3 * trianglesIn(group);
    return chunkOf(group, mesh, mesh.indices.subarray(start, end));
  });
  return { positions, normals: packNormals(mesh), marks, laid, lumps, chunks };
}
