import { BufferAttribute, DynamicDrawUsage, Group } from 'three';
import { IndexBatch, markChanged } from '../index-batch.ts';
import type { LodChain } from '../modelling/levels.ts';
import type { FigureMaterials } from './figure-material.ts';
import { texelsOf } from './figure-table.ts';
import { renderOrderAt, type Sighted } from './sighted.ts';

/** What is held this near the eye hides much of the view, so it is drawn before the bodies, and the rest after them. */
const NEAR_METRES = 1;
const FAR_ORDER = 0.999;
/** However large the crowd, few things are near, and few are ghosts. */
const MOST_INDICES = { near: 60_000, ghosts: 240_000 };

interface Copy {
  readonly firstVertex: number;
  /** Where its record is in the table. */
  readonly texel: number;
}

interface Stack {
  readonly copies: Copy[];
  /** Those that are drawn on this frame, nearest first. */
  readonly figures: Sighted[];
}

/**
 * Draws weapons, hands, props and ghosts of any models in three calls. Each has a copy of its model's vertices in shared
 * streams, which is made when it is first needed and then used by whoever holds such a thing.
 */
export class Copies {
  static readonly DRAWS = 3;
  /** With its outline, a model has about this many. */
  static readonly INDICES_PER_VERTEX = 4;
  readonly root = new Group();
  private readonly streams: Readonly<Record<string, BufferAttribute>>;
  private readonly near: IndexBatch;
  private readonly far: IndexBatch;
  private readonly ghosts: IndexBatch;
  private readonly stacks = new Map<LodChain, Stack>();
  private readonly texels: number;
  private readonly nearMetres: number;
  private usedVertices = 0;
  private usedTexels = 0;

  /** Its records take the first `texels` of the table. `streams` are for those of a model's `imported`. */
  constructor(
    materials: FigureMaterials,
    vertices: number,
    texels: number,
    streams: Copies['streams'] = {},
    nearMetres = NEAR_METRES,
  ) {
    this.nearMetres = nearMetres;
    this.texels = texels;
    this.streams = {
      ...streams,
      position: new BufferAttribute(new Float32Array(3 * vertices), 3),
      normal: new BufferAttribute(new Int8Array(4 * vertices), 4, true),
      marks: new BufferAttribute(new Int8Array(4 * vertices), 4),
      record: new BufferAttribute(new Uint16Array(vertices), 1),
    };
    for (const stream of Object.values(this.streams)) stream.setUsage(DynamicDrawUsage);
    const batch = (isGhost: boolean, most = Number.POSITIVE_INFINITY): IndexBatch =>
      new IndexBatch(this.streams, materials.of(isGhost), Math.min(most, Copies.INDICES_PER_VERTEX * vertices));
    this.near = batch(false, MOST_INDICES.near);
    this.far = batch(false);
    this.ghosts = batch(true, MOST_INDICES.ghosts);
    this.far.mesh.renderOrder = FAR_ORDER;
    this.root.add(this.near.mesh, this.far.mesh, this.ghosts.mesh);
  }

  /** `figures` are nearest first. Their records are written into `table`. */
  draw(figures: readonly Sighted[], table: Float32Array): void {
    if (!this.makeCopies(figures)) {
      this.stacks.clear();
      this.usedVertices = this.usedTexels = 0;
      this.makeCopies(figures);
    }
    const { near, far, ghosts } = this;
    for (const batch of [near, far, ghosts]) batch.begin();
    const add = (figure: Sighted, copy: Copy | undefined): void => {
      if (!copy) return;
      const batch = figure.isGhost ? ghosts : figure.metres < this.nearMetres ? near : far;
      if (batch !== far && batch.isEmpty) batch.mesh.renderOrder = renderOrderAt(figure.metres);
      table.set(figure.record.floats, 4 * copy.texel);
      batch.add(figure.indices, copy.firstVertex);
    };
    const isFar = ({ isGhost, metres }: Sighted): boolean => !isGhost && metres >= this.nearMetres;
    // By their far ends, so that a hand comes before the shield or the hilt that it hides.
    const farEnd = ({ metres, bounds }: Sighted): number => metres + bounds.radius;
    for (const figure of figures.filter((each) => !isFar(each)).sort((a, b) => farEnd(a) - farEnd(b))) {
      const stack = this.stacks.get(figure.model);
      if (stack) add(figure, stack.copies[stack.figures.indexOf(figure)]);
    }
    // By model, since the indices then stay as they are while a crowd mills about.
    for (const stack of this.stacks.values()) {
      for (const [at, figure] of stack.figures.entries()) if (isFar(figure)) add(figure, stack.copies[at]);
    }
    for (const batch of [near, far, ghosts]) batch.end();
  }

  dispose(): void {
    for (const { mesh } of [this.near, this.far, this.ghosts]) mesh.geometry.dispose();
  }

  /** False if copies that are no longer needed may have left no room for one that is. */
  private makeCopies(figures: readonly Sighted[]): boolean {
    for (const stack of this.stacks.values()) stack.figures.length = 0;
    for (const figure of figures) {
      const stack = this.stacks.get(figure.model) ?? { copies: [], figures: [] };
      this.stacks.set(figure.model, stack);
      if (stack.figures.push(figure) <= stack.copies.length) continue;
      const copy = this.copy(figure.model);
      if (!copy) return false;
      stack.copies.push(copy);
    }
    return true;
  }

  private copy(model: LodChain): Copy | null {
    const { position, record } = this.streams;
    const { usedVertices: firstVertex, usedTexels: texel } = this;
    const end = firstVertex + model.positions.length / 3;
    if (end > position.count || texel + texelsOf(model) > this.texels) return null;
    const sources = { position: model.positions, normal: model.normals, marks: model.marks, ...model.imported };
    for (const [name, values] of Object.entries(sources))
      this.streams[name].array.set(values, this.streams[name].itemSize * firstVertex);
    record.array.fill(texel, firstVertex, end);
    for (const stream of Object.values(this.streams))
      markChanged(stream, firstVertex * stream.itemSize, end * stream.itemSize);
    this.usedVertices = end;
    this.usedTexels += texelsOf(model);
    return { firstVertex, texel };
  }
}
