import { DataTexture, FloatType, type Frustum, type Matrix4, RGBAFormat, Sphere } from 'three';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { LodChain } from '../modelling/levels.ts';
import type { Finish } from './finish.ts';

/** A figure's record is its finish in one texel, and then the three rows of each bone's matrix. */
export const BONE_TEXELS = 3;
export const TABLE_WIDTH = 256;
/** A glow may be this many times full. */
export const MAX_GLOW = 2;
const BONE_FLOATS = 4 * BONE_TEXELS;
/** Below this a bone has been put out of sight, and says nothing of where its figure is. */
const LOST_BELOW_METRES = -1000;

/** The widest that an outline gets. */
const OUTLINE_METRES = 0.1;

const _part = new Sphere();

export const bonesOf = ({ boneBoxes }: LodChain): number => boneBoxes.length / 6;

export const texelsOf = (model: LodChain): number => 1 + BONE_TEXELS * bonesOf(model);

export function createTable(texels: number): DataTexture & { image: { data: Float32Array } } {
  const height = Math.ceil(texels / TABLE_WIDTH);
  const table = new DataTexture(new Float32Array(4 * TABLE_WIDTH * height), TABLE_WIDTH, height, RGBAFormat, FloatType);
  return table as ReturnType<typeof createTable>;
}

const byteOf = (fraction: number): number => Math.max(0, Math.min(255, Math.round(255 * fraction)));

/** A float holds three bytes exactly. */
const threeBytes = (a: number, b: number, c: number): number => byteOf(a) + 256 * byteOf(b) + 65536 * byteOf(c);

/** How one body, hand, weapon or prop is posed and finished on this frame, as the shader reads it. */
export class FigureRecord {
  floats = new Float32Array(0);
  private room = this.floats;

  write(model: LodChain, finish: Finish, bones: Matrix4 | readonly Matrix4[]): void {
    const length = 4 * texelsOf(model);
    if (this.room.length < length) this.room = new Float32Array(length);
    if (this.floats.length !== length) this.floats = this.room.subarray(0, length);
    const { floats } = this;
    const { tint, glow } = finish;
    floats[0] = threeBytes(tint[0], tint[1], tint[2]);
    floats[1] = threeBytes(glow[0], glow[1], glow[2]);
    floats[2] = threeBytes(finish.tintFraction, finish.glowFraction / MAX_GLOW, finish.opacity);
    floats[3] = finish.team;
    for (let bone = 0, at = 4; at < length; bone++) {
      const { elements } = 'length' in bones ? bones[bone] : bones;
      for (let row = 0; row < BONE_TEXELS; row++)
        for (let column = 0; column < 4; column++) floats[at++] = elements[row + 4 * column];
    }
  }

  enclose(out: Sphere, { reachMetres }: LodChain): void {
    const { floats } = this;
    let first = 4;
    while (first + BONE_FLOATS < floats.length && floats[first + 7] < LOST_BELOW_METRES) first += BONE_FLOATS;
    let spread = 0;
    let scale = 0;
    for (let at = first; at < floats.length; at += BONE_FLOATS) {
      if (floats[at + 7] < LOST_BELOW_METRES) continue;
      const x = floats[at + 3] - floats[first + 3];
      const y = floats[at + 7] - floats[first + 7];
      const z = floats[at + 11] - floats[first + 11];
      spread = Math.max(spread, x * x + y * y + z * z);
      scale = Math.max(scale, 1, floats[at + 1] ** 2 + floats[at + 5] ** 2 + floats[at + 9] ** 2);
    }
    out.center.set(floats[first + 3], floats[first + 7], floats[first + 11]);
    out.radius = Math.sqrt(spread) + reachMetres * Math.sqrt(scale);
  }

  /** Whether what follows any bone is in view. A crowd at the edge of the view has many whose whole bounds only seem to be. */
  reaches(frustum: Pick<Frustum, 'intersectsSphere'>, { boneBoxes }: LodChain): boolean {
    const { floats } = this;
    for (let at = 4, box = 0; at < floats.length; at += BONE_FLOATS, box += 6) {
      if (boneBoxes[box] > boneBoxes[box + 3]) continue;
      _part.center.set(floats[at + 3], floats[at + 7], floats[at + 11]);
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) {
        const [i, j, k] = [floats[at + axis], floats[at + 4 + axis], floats[at + 8 + axis]];
        const middle = (boneBoxes[box + axis] + boneBoxes[box + 3 + axis]) / 2;
        _part.center.x += i * middle;
        _part.center.y += j * middle;
        _part.center.z += k * middle;
        squared += (i * i + j * j + k * k) * (middle - boneBoxes[box + axis]) ** 2;
      }
      _part.radius = Math.sqrt(squared) + OUTLINE_METRES;
      if (frustum.intersectsSphere(_part)) return true;
    }
    return false;
  }

  /** From a point to the nearest of the boxes round what follows each bone. */
  metresTo(point: Vec3, { boneBoxes }: LodChain): number {
    const { floats } = this;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 4, box = 0; at < floats.length; at += BONE_FLOATS, box += 6) {
      const [x, y, z] = [point.x - floats[at + 3], point.y - floats[at + 7], point.z - floats[at + 11]];
      let squared = 0;
      for (let axis = 0; axis < 3; axis++) {
        const [i, j, k] = [floats[at + axis], floats[at + 4 + axis], floats[at + 8 + axis]];
        const scale = Math.sqrt(i * i + j * j + k * k);
        const along = (x * i + y * j + z * k) / scale;
        squared += Math.max(0, boneBoxes[box + axis] * scale - along, along - boneBoxes[box + 3 + axis] * scale) ** 2;
      }
      if (squared < least) least = squared;
    }
    return Math.sqrt(least);
  }
}
