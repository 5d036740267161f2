import { Vector3 } from 'three';
import type { Vec3 } from '../../sim/math/vec3.ts';
import type { LandChunk } from './land-mesh.ts';

type Indices = LandChunk['indices'];

/** The eye may move this far before the faces are picked again. */
const ROAM_METRES = 1;
/** A headset's eyes are to either side of the point that it is culled from. */
const MARGIN_METRES = ROAM_METRES + 0.2;

const [_a, _b, _c] = [new Vector3(), new Vector3(), new Vector3()];

/** Leaves out the triangles of the land that face away from the eye, which a GPU would do only after running their vertices. */
export class FrontFaces {
  private readonly positions: Float32Array;
  private readonly picked = new Map<LandChunk, Indices>();
  private readonly from = new Vector3(Number.POSITIVE_INFINITY);

  constructor(positions: Float32Array) {
    this.positions = positions;
  }

  /** Returns whether what it gave before no longer holds. */
  follow(eye: Vec3): boolean {
    if (this.from.distanceTo(eye) <= ROAM_METRES) return false;
    this.from.copy(eye);
    this.picked.clear();
    return true;
  }

  of(chunk: LandChunk): Indices {
    const indices = this.picked.get(chunk) ?? this.pick(chunk.indices);
    this.picked.set(chunk, indices);
    return indices;
  }

  private pick(all: Indices): Indices {
    const { positions, from } = this;
    const kept = all.slice();
    let count = 0;
    for (let at = 0; at < all.length; at += 3) {
      _a.fromArray(positions, 3 * all[at]);
      _b.fromArray(positions, 3 * all[at + 1]).sub(_a);
      const normal = _b.cross(_c.fromArray(positions, 3 * all[at + 2]).sub(_a));
      if (normal.dot(_a.sub(from)) > MARGIN_METRES * normal.length()) continue;
      for (let corner = 0; corner < 3; corner++) kept[count++] = all[at + corner];
    }
    return kept.subarray(0, count);
  }
}
