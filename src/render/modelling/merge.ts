import { MathUtils, Vector3 } from 'three';
import { oneOf } from '../../content/input-error.ts';
import type { Paint } from '../../content/paints.ts';
import type { Face, MeshShape } from './shape.ts';

/** Shapes as one indexed mesh, before it is packed for the GPU. */
export interface MeshData {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Four numbers a vertex: palette index, bone, shade, and 1 on the outline's hull. */
  readonly marks: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
  /** Those of the hull are not counted. */
  readonly triangles: number;
  /** Where each part's triangles end in `indices`. */
  readonly shapeEnds: readonly number[];
  /** For each vertex of the surface: the hull's vertex at the same point, or -1. */
  readonly hullOf: Int32Array;
}

export interface MeshPart {
  readonly shape: MeshShape;
  readonly boneAt?: (point: Vector3) => number;
}

const _edge = new Vector3();

function normalOf({ points }: MeshShape, { corners }: Face): Vector3 {
  const sum = new Vector3();
  for (let at = 0; at < corners.length; at++)
    sum.add(_edge.crossVectors(points[corners[at]], points[corners[(at + 1) % corners.length]]));
  return sum.normalize();
}

/** The mean of those `normals` that lie within a cosine of `own`. */
function meanNear(normals: readonly Vector3[], own: Vector3, cosine: number): Vector3 {
  const blend = new Vector3();
  for (const normal of normals) if (normal.dot(own) >= cosine) blend.add(normal);
  return blend.normalize();
}

/** Longer than 1 at a sharp corner, so that the outline keeps its width there. */
function hullNormal(normals: readonly Vector3[]): Vector3 {
  const direction = meanNear(normals, normals[0], Number.NEGATIVE_INFINITY);
  return direction.divideScalar(Math.max(0.65, Math.min(...normals.map((normal) => normal.dot(direction)))));
}

/**
 * Merges parts into one indexed buffer. The outline is in it too, as an inside-out copy that the shader swells, so a
 * model and its outline take one draw call.
 */
export function merge(parts: readonly MeshPart[], palette: readonly Paint[]): MeshData {
  const positions: number[] = [];
  const normals: number[] = [];
  const marks: number[] = [];
  const indices: number[] = [];
  // Drawn last, when the depth test throws most of it away.
  const hullIndices: number[] = [];
  const shapeEnds: number[] = [];
  const hullOf: number[] = [];

  for (const { shape, boneAt } of parts) {
    const addVertex = (corner: number, normal: Vector3, swatch: number, hull: 0 | 1): number => {
      const point = shape.points[corner];
      positions.push(point.x, point.y, point.z);
      normals.push(normal.x, normal.y, normal.z);
      hullOf.push(-1);
      marks.push(swatch, boneAt?.(point) ?? 0, shape.shadeAt(point), hull);
      return positions.length / 3 - 1;
    };

    const faceNormals = shape.faces.map((face) => normalOf(shape, face));
    const meeting = shape.points.map((): Vector3[] => []);
    shape.faces.forEach((face, index) => {
      for (const corner of face.corners) meeting[corner].push(faceNormals[index]);
    });

    const smoothAbove = Math.cos(MathUtils.degToRad(shape.creaseDegrees));
    const made = shape.points.map((): number[] => []);
    const vertexAt = (corner: number, normal: Vector3, swatch: number): number => {
      for (const vertex of made[corner])
        if (marks[4 * vertex] === swatch && _edge.fromArray(normals, 3 * vertex).equals(normal)) return vertex;
      const vertex = addVertex(corner, normal, swatch, 0);
      made[corner].push(vertex);
      return vertex;
    };

    const hull: number[] = [];
    shape.faces.forEach(({ paint, triangles }, index) => {
      const swatch = palette.indexOf(oneOf('The paint of a face', paint ?? '', palette));
      const first = indices.length;
      triangles.forEach((corner, at) => {
        const earlier = triangles.indexOf(corner);
        if (earlier < at) indices.push(indices[first + earlier]);
        else indices.push(vertexAt(corner, meanNear(meeting[corner], faceNormals[index], smoothAbove), swatch));
      });
      if (!shape.outlined) return;
      for (const corner of triangles.toReversed()) {
        hull[corner] ??= addVertex(corner, hullNormal(meeting[corner]), swatch, 1);
        hullIndices.push(hull[corner]);
      }
    });
    hull.forEach((vertex, corner) => {
      for (const twin of made[corner]) hullOf[twin] = vertex;
    });
    shapeEnds.push(indices.length);
  }

  const Indices = positions.length / 3 < 0xffff ? Uint16Array : Uint32Array;
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    marks: new Float32Array(marks),
    indices: new Indices(indices.concat(hullIndices)),
    triangles: indices.length / 3,
    shapeEnds,
    hullOf: new Int32Array(hullOf),
  };
}
