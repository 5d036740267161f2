import type { Matrix, Vertices } from './model-scene.ts';

export function multiplyMatrices(a: Matrix, b: Matrix): number[] {
  return Array.from({ length: 16 }, (_, at) => {
    const [row, column] = [at % 4, at - (at % 4)];
    return a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3];
  });
}

/** Moves vertices in place, each by the blend of its joints' matrices. Returns whether that has mirrored most of them. */
export function deform({ positions, normals, joints, weights }: Vertices, matrices: readonly Matrix[]): boolean {
  const m = new Float64Array(16);
  let handedness = 0;
  for (let at = 0, first = 0; at < positions.length; at += 3, first += 4) {
    m.fill(0);
    for (let joint = first; joint < first + 4; joint++) {
      if (weights[joint] === 0) continue;
      const matrix = matrices[joints[joint]];
      for (let cell = 0; cell < 15; cell++) m[cell] += matrix[cell] * weights[joint];
    }
    const [x, y, z] = [positions[at], positions[at + 1], positions[at + 2]];
    const [nx, ny, nz] = [normals[at], normals[at + 1], normals[at + 2]];
    let determinant = 0;
    for (let axis = 0; axis < 3; axis++) {
      const [i, j] = [(axis + 1) % 3, (axis + 2) % 3];
      // Normals go by the cofactors, which keep them square to a surface that is stretched.
      const cofactor = m[4 + i] * m[8 + j] - m[4 + j] * m[8 + i];
      positions[at + axis] = m[axis] * x + m[4 + axis] * y + m[8 + axis] * z + m[12 + axis];
      normals[at + axis] =
        cofactor * nx + (m[8 + i] * m[j] - m[8 + j] * m[i]) * ny + (m[i] * m[4 + j] - m[j] * m[4 + i]) * nz;
      determinant += m[axis] * cofactor;
    }
    const length = Math.sqrt(normals[at] ** 2 + normals[at + 1] ** 2 + normals[at + 2] ** 2) || 1;
    for (let axis = 0; axis < 3; axis++) normals[at + axis] *= Math.sign(determinant) / length;
    handedness += Math.sign(determinant);
  }
  return handedness < 0;
}

/** Along the normal of the triangle that begins `at`, and as long as twice its area. */
export function crossOf(points: Float32Array, indices: ArrayLike<number>, at: number): [number, number, number] {
  const [a, b, c] = [3 * indices[at], 3 * indices[at + 1], 3 * indices[at + 2]];
  const [ux, uy, uz] = [points[b] - points[a], points[b + 1] - points[a + 1], points[b + 2] - points[a + 2]];
  const [vx, vy, vz] = [points[c] - points[a], points[c + 1] - points[a + 1], points[c + 2] - points[a + 2]];
  return [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
}

/** Each vertex's is the sum of its triangles', and so of no set length. `pointOf` lets several vertices share one. */
export function smoothNormals(
  positions: Float32Array,
  indices: ArrayLike<number>,
  pointOf?: Uint32Array,
): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let at = 0; at < indices.length; at += 3) {
    const cross = crossOf(positions, indices, at);
    for (let corner = at; corner < at + 3; corner++) {
      const point = pointOf?.[indices[corner]] ?? indices[corner];
      for (let axis = 0; axis < 3; axis++) normals[3 * point + axis] += cross[axis];
    }
  }
  return normals;
}
