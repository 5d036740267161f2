// Mesh simplification by edge collapse: points slide onto their neighbours for as long as the surface hardly moves.
import { Box3, Plane, Vector3 } from 'three';
import type { MeshPart } from './merge.ts';
import { type Face, MeshShape } from './shape.ts';

/** The cheapest slides go first: each pass allows this fraction of the tolerance. */
const PASSES = [0.2, 0.5, 1, 1];
/** A face may turn no further than this cosine, or it would fold over its neighbours. */
const MIN_FACING = 0.3;

const _side = new Vector3();
const _before = new Vector3();
const _after = new Vector3();

export class Simplifier {
  private readonly source: MeshShape;
  /** About the shape's middle, so that an open shape has a volume too. */
  private readonly points: Vector3[];
  private readonly bones: number[];
  /** By point: the triangles that meet there, and the planes of all that it now stands for. */
  private readonly fans: Face[][];
  private readonly planes: Plane[][];
  /** By point: no slide from there moves the surface less than this. It saves trying again until a neighbour has gone. */
  private readonly leastMetres: Float64Array;
  private readonly wholeVolume: number;
  private lostVolume = 0;
  /** From corner to corner of its box. */
  readonly metres: number;

  constructor({ shape, boneAt }: MeshPart) {
    const box = new Box3().setFromPoints(shape.points);
    const middle = box.getCenter(new Vector3());
    this.source = shape;
    this.metres = box.min.distanceTo(box.max);
    this.points = shape.points.map((point) => point.clone().sub(middle));
    this.bones = shape.points.map((point) => boneAt?.(point) ?? 0);
    this.fans = shape.points.map(() => []);
    this.planes = shape.points.map(() => []);
    this.leastMetres = new Float64Array(shape.points.length);
    this.wholeVolume = Math.abs(new MeshShape(this.points, shape.faces).volume());
    for (const { triangles, paint } of shape.faces) {
      for (let at = 0; at < triangles.length; at += 3) {
        const corners = triangles.slice(at, at + 3);
        const face = { corners, triangles: corners, paint };
        const [a, b, c] = corners.map((corner) => this.points[corner]);
        const plane = new Plane().setFromCoplanarPoints(a, b, c);
        for (const corner of corners) {
          this.fans[corner].push(face);
          this.planes[corner].push(plane);
        }
      }
    }
  }

  /** Each call goes on from the last. The limit on `volumeFraction` is what keeps a thin shaft or plate from vanishing. */
  coarsen(toleranceMetres: number, volumeFraction: number): MeshShape {
    for (const fraction of PASSES) {
      const metres = toleranceMetres * fraction;
      for (let from = 0; from < this.points.length; from++)
        if (this.leastMetres[from] < metres) this.tryToRemove(from, metres, volumeFraction);
    }
    const faces = [...new Set(this.fans.flat())].map(({ corners, paint }) => {
      const kept = [...corners];
      return { corners: kept, triangles: kept, paint };
    });
    return Object.assign(new MeshShape([], []), this.source, { faces });
  }

  private tryToRemove(from: number, toleranceMetres: number, volumeFraction: number): void {
    let best = { to: -1, metres: toleranceMetres, volume: 0 };
    this.leastMetres[from] = Number.POSITIVE_INFINITY;
    for (const to of this.waysFrom(from)) {
      if (this.bones[to] !== this.bones[from]) continue;
      let metres = 0;
      for (const plane of this.planes[from])
        metres = Math.max(metres, Math.abs(plane.distanceToPoint(this.points[to])));
      this.leastMetres[from] = Math.min(this.leastMetres[from], metres);
      if (metres >= best.metres) continue;
      const volume = this.volumeLost(from, to);
      if (Math.abs(this.lostVolume + volume) <= volumeFraction * this.wholeVolume) best = { to, metres, volume };
    }
    if (best.to < 0) return;
    this.lostVolume += best.volume;
    this.slide(from, best.to);
  }

  /** A point on a rim, or where two paints meet, may slide only along that line. */
  private waysFrom(from: number): number[] {
    const neighbours: number[] = [];
    // For the edge to each neighbour: the first face on it, until a second of the same paint shows it to be no seam.
    const borders: (Face | null)[] = [];
    for (const face of this.fans[from]) {
      for (const to of face.corners) {
        if (to === from) continue;
        const known = neighbours.indexOf(to);
        if (known < 0) borders[neighbours.push(to) - 1] = face;
        else if (borders[known]?.paint === face.paint) borders[known] = null;
      }
    }
    const seams = neighbours.filter((_, at) => borders[at]);
    if (seams.length === 0) return neighbours;
    return seams.length === 2 ? seams : [];
  }

  /** Infinite if a face would fold over. */
  private volumeLost(from: number, to: number): number {
    const { points } = this;
    let lost = 0;
    for (const { corners } of this.fans[from]) {
      const at = corners.indexOf(from);
      const [b, c] = [points[corners[(at + 1) % 3]], points[corners[(at + 2) % 3]]];
      _before.subVectors(b, points[from]).cross(_side.subVectors(c, b));
      _after.subVectors(b, points[to]).cross(_side);
      const stays = !corners.includes(to);
      if (stays && _before.dot(_after) <= MIN_FACING * _before.length() * _after.length())
        return Number.POSITIVE_INFINITY;
      lost += (_before.dot(b) - _after.dot(b)) / 6;
    }
    return lost;
  }

  private slide(from: number, to: number): void {
    const { fans, planes } = this;
    for (const face of fans[from]) {
      const { corners } = face;
      for (const corner of corners) this.leastMetres[corner] = 0;
      if (corners.includes(to))
        for (const corner of corners) fans[corner] = fans[corner].filter((kept) => kept !== face);
      else {
        corners[corners.indexOf(from)] = to;
        fans[to].push(face);
      }
    }
    fans[from] = [];
    for (const plane of planes[from]) if (!planes[to].includes(plane)) planes[to].push(plane);
  }
}
