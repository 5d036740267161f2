// A model's surfaces as one list of triangles, which is reshaped in place on its way to the GPU.
import { Box3, type Matrix4, Vector3 } from 'three';
import type { Surface, Vertices } from '../../content/models/model-scene.ts';
import type { Model } from '../../content/models/read-model.ts';
import { deform } from '../../content/models/skinning.ts';

export interface Soup extends Vertices {
  readonly indices: Uint32Array;
  readonly colours: Float32Array;
  readonly uvs: Float32Array;
  /** For each vertex: how much of the team's colour it takes, and which of `surfaces` it came from. */
  readonly dyes: Float32Array;
  readonly surfaceOf: Uint16Array;
  readonly surfaces: readonly Surface[];
}

export function soupOf({ surfaces, teamParts }: Model): Soup {
  const count = surfaces.reduce((sum, { positions }) => sum + positions.length / 3, 0);
  const soup = {
    positions: new Float32Array(3 * count),
    normals: new Float32Array(3 * count),
    joints: new Uint16Array(4 * count),
    weights: new Float32Array(4 * count),
    colours: new Float32Array(3 * count),
    uvs: new Float32Array(2 * count),
    indices: new Uint32Array(surfaces.reduce((sum, { indices }) => sum + indices.length, 0)),
    dyes: new Float32Array(count),
    surfaceOf: new Uint16Array(count),
    surfaces,
  };
  let first = 0;
  let corner = 0;
  for (const [index, surface] of surfaces.entries()) {
    const end = first + surface.positions.length / 3;
    for (const stream of ['positions', 'normals', 'joints', 'weights', 'colours', 'uvs'] as const) {
      soup[stream].set(surface[stream], (first * soup[stream].length) / count);
    }
    for (const vertex of surface.indices) soup.indices[corner++] = first + vertex;
    soup.dyes.fill(Number(teamParts?.has(surface) === true), first, end);
    soup.surfaceOf.fill(index, first, end);
    first = end;
  }
  return soup;
}

/** `matrices` are by joint. */
export function reshape(soup: Soup, matrices: readonly Matrix4[]): void {
  const isMirrored = deform(
    soup,
    matrices.map(({ elements }) => elements),
  );
  if (isMirrored) soup.indices.reverse();
}

/** Moves all of it alike. */
export function transform(soup: Soup, matrix: Matrix4): void {
  const joints = 1 + soup.joints.reduce((most, joint) => Math.max(most, joint));
  reshape(soup, new Array(joints).fill(matrix));
}

/** Draws in whatever lies farther from the origin, so that no stray vertex can stretch a triangle across the arena. */
export function confine({ positions }: Soup, metres: number): void {
  const point = new Vector3();
  for (let at = 0; at < positions.length; at += 3) {
    if (point.fromArray(positions, at).length() <= metres) continue;
    (Number.isFinite(point.length()) ? point.setLength(metres) : point.setScalar(0)).toArray(positions, at);
  }
}

/** How much of a vertex follows the joints that `counts`. */
export function weightOn({ joints, weights }: Vertices, vertex: number, counts: (joint: number) => boolean): number {
  let sum = 0;
  for (let at = 4 * vertex; at < 4 * vertex + 4; at++) if (counts(joints[at])) sum += weights[at];
  return sum;
}

/** Enough to measure a part by. */
const MAX_SAMPLES = 20_000;

/** Vertices that mostly follow the joints that `counts`. */
export function pointsOn(soup: Soup, counts: (joint: number) => boolean): Vector3[] {
  const points: Vector3[] = [];
  const stride = Math.ceil(soup.dyes.length / MAX_SAMPLES);
  for (let vertex = 0; vertex < soup.dyes.length; vertex += stride) {
    if (weightOn(soup, vertex, counts) > 0.5) points.push(new Vector3().fromArray(soup.positions, 3 * vertex));
  }
  return points;
}

/** The value that this fraction of them lie below, which a plume or a cape does not sway as it would the greatest. */
export const quantile = (values: readonly number[], fraction: number): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(fraction * (values.length - 1))];

export const boundsOf = ({ positions }: Soup): Box3 => new Box3().setFromArray(positions);
