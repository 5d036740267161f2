import { Euler, MathUtils, Matrix4, Vector3 } from 'three';
import type { Paint } from '../../content/paints.ts';

export interface Face {
  /** Indices into the shape's points, anticlockwise as seen from outside. */
  corners: number[];
  /** Three indices into the shape's points for each triangle. */
  triangles: number[];
  paint: Paint | undefined;
}

/** A convex face, as triangles that share its first corner. */
export function fan(corners: number[], paint: Paint | undefined): Face {
  const triangles: number[] = [];
  for (let at = 2; at < corners.length; at++) triangles.push(corners[0], corners[at - 1], corners[at]);
  return { corners, triangles, paint };
}

/** One part of a model while it is being made. Each method changes the shape and returns it. Angles are degrees. */
export class MeshShape {
  readonly points: Vector3[];
  faces: Face[];
  /** Faces that meet at more than this keep a hard edge. */
  creaseDegrees = 50;
  outlined = true;
  /** How far each point is darkened towards its shadow tone, from 0 to 1. Below 0 it is lightened. */
  shadeAt: (point: Vector3) => number = () => 0;

  constructor(points: Vector3[], faces: Face[]) {
    this.points = points;
    this.faces = faces;
  }

  clone(): MeshShape {
    const points = this.points.map((point) => point.clone());
    return Object.assign(new MeshShape([], []), this, { points, faces: this.faces.map((face) => ({ ...face })) });
  }

  /** Paints the faces that have no paint yet. */
  paint(paint: Paint): this {
    for (const face of this.faces) face.paint ??= paint;
    return this;
  }

  /** Paints over the faces whose centres pass the test. */
  paintWhere(paint: Paint, test: (centre: Vector3) => boolean): this {
    for (const face of this.faces) if (test(this.centreOf(face))) face.paint = paint;
    return this;
  }

  /** Drops the faces that nobody could see. */
  dropWhere(test: (centre: Vector3) => boolean): this {
    this.faces = this.faces.filter((face) => !test(this.centreOf(face)));
    return this;
  }

  crease(degrees: number): this {
    this.creaseDegrees = degrees;
    return this;
  }

  faceted(): this {
    return this.crease(1);
  }

  /** For detail that lies on another part, where an outline would cost triangles and add only noise. */
  unlined(): this {
    this.outlined = false;
    return this;
  }

  shade(shadeAt: (point: Vector3) => number): this {
    this.shadeAt = shadeAt;
    return this;
  }

  /** Moves each point wherever `move` likes, as long as the shape is not turned inside out. */
  bend(move: (point: Vector3) => void): this {
    this.points.forEach(move);
    return this;
  }

  move(x: number, y: number, z: number): this {
    return this.transform(new Matrix4().makeTranslation(x, y, z));
  }

  /** Yaw to the left, pitch backward and roll to the left, as in the simulation. */
  turn(yaw: number, pitch = 0, roll = 0): this {
    const angles = new Euler(MathUtils.degToRad(pitch), MathUtils.degToRad(yaw), MathUtils.degToRad(roll), 'YXZ');
    return this.transform(new Matrix4().makeRotationFromEuler(angles));
  }

  scale(x: number, y = x, z = x): this {
    return this.transform(new Matrix4().makeScale(x, y, z));
  }

  transform(matrix: Matrix4): this {
    for (const point of this.points) point.applyMatrix4(matrix);
    return matrix.determinant() < 0 ? this.flip() : this;
  }

  flip(): this {
    for (const face of this.faces) {
      face.corners = face.corners.toReversed();
      face.triangles = face.triangles.toReversed();
    }
    return this;
  }

  /** Negative for a closed shape that is inside out. */
  volume(): number {
    const across = new Vector3();
    let sum = 0;
    for (const { triangles } of this.faces) {
      for (let i = 0; i < triangles.length; i += 3) {
        across.crossVectors(this.points[triangles[i + 1]], this.points[triangles[i + 2]]);
        sum += this.points[triangles[i]].dot(across);
      }
    }
    return sum / 6;
  }

  private centreOf({ corners }: Face): Vector3 {
    const sum = new Vector3();
    for (const corner of corners) sum.add(this.points[corner]);
    return sum.divideScalar(corners.length);
  }
}

export const mirrored = (shape: MeshShape): MeshShape => shape.clone().scale(-1, 1, 1);

/** The shape and its mirror image on the other side of the body. */
export const pair = (shape: MeshShape): MeshShape[] => [shape, mirrored(shape)];

/** `count` shapes spaced evenly around the Y axis. */
export const around = (count: number, make: (index: number) => MeshShape): MeshShape[] =>
  Array.from({ length: count }, (_, index) => make(index).turn((360 * index) / count));
