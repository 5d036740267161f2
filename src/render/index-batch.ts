import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Mesh, type ShaderMaterial, Sphere } from 'three';

type Indices = Uint16Array | Uint32Array;

/** Draws any choice of pieces of one set of vertex streams in one call. Its indices are uploaded only when that choice changes. */
export class IndexBatch {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly index: BufferAttribute;
  /** What the buffer holds, in order. */
  private readonly pieces: Indices[] = [];
  private readonly firstVertices: number[] = [];
  private count = 0;
  private used = 0;
  private changedFrom: number | null = null;

  constructor(streams: Readonly<Record<string, BufferAttribute>>, material: ShaderMaterial, capacity: number) {
    const Indices = streams.position.count < 0xffff ? Uint16Array : Uint32Array;
    this.index = new BufferAttribute(new Indices(capacity), 1).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry().setIndex(this.index);
    geometry.attributes = { ...streams };
    // three would work it out from every vertex, only to sort by it.
    geometry.boundingSphere = new Sphere();
    geometry.setDrawRange(0, 0);
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = this.mesh.visible = this.mesh.matrixAutoUpdate = false;
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  begin(): void {
    this.count = this.used = 0;
    this.changedFrom = null;
  }

  /** A piece that there is no room for is left out. */
  add(indices: Indices, firstVertex = 0): void {
    const { array } = this.index;
    const { count, used } = this;
    if (used + indices.length > array.length) return;
    if (this.pieces[count] !== indices || this.firstVertices[count] !== firstVertex) {
      this.changedFrom ??= used;
      this.pieces.length = count;
      this.pieces[count] = indices;
      this.firstVertices[count] = firstVertex;
      if (firstVertex === 0) array.set(indices, used);
      else for (let at = 0; at < indices.length; at++) array[used + at] = indices[at] + firstVertex;
    }
    this.count++;
    this.used += indices.length;
  }

  end(): void {
    this.mesh.visible = this.used > 0;
    this.mesh.geometry.setDrawRange(0, this.used);
    if (this.changedFrom !== null) markChanged(this.index, this.changedFrom, this.used);
  }
}

/** three clears an attribute's ranges only when it draws, so they are kept to one. */
export function markChanged(attribute: BufferAttribute, from: number, to: number): void {
  const [waiting = { start: from, count: 0 }] = attribute.updateRanges;
  const start = Math.min(from, waiting.start);
  attribute.updateRanges[0] = { start, count: Math.max(to, waiting.start + waiting.count) - start };
  attribute.needsUpdate = true;
}
