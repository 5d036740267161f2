import {
  BufferAttribute,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  type ShaderMaterial,
  Sphere,
} from 'three';
import type { LodChain } from '../modelling/levels.ts';
import type { FigureMaterials } from './figure-material.ts';
import { renderOrderAt, type Sighted } from './sighted.ts';

type Draw = Mesh<InstancedBufferGeometry, ShaderMaterial>;

interface Uploaded {
  readonly streams: Readonly<Record<string, BufferAttribute>>;
  /** By level. */
  readonly draws: Draw[];
}

const streamsOf = ({ positions, normals, marks }: LodChain): Uploaded['streams'] => ({
  position: new BufferAttribute(positions, 3),
  normal: new BufferAttribute(normals, 4, true),
  marks: new BufferAttribute(marks, 4),
});

/** Draws all the figures that share a model and a level of detail in one instanced call. */
export class Instances {
  readonly root = new Group();
  private readonly materials: FigureMaterials;
  private readonly capacity: number;
  private readonly models = new Map<LodChain, Uploaded>();
  private readonly draws: Draw[] = [];

  /** `capacity` is for each model. */
  constructor(materials: FigureMaterials, capacity: number) {
    this.materials = materials;
    this.capacity = capacity;
  }

  begin(): void {
    for (const draw of this.draws) {
      draw.visible = false;
      draw.geometry.instanceCount = 0;
    }
  }

  /** Add the nearest first. `texel` is where its record is in the table. */
  add(figure: Sighted, texel: number): void {
    const draw = this.drawOf(figure);
    const { geometry } = draw;
    const { record } = geometry.attributes;
    if (geometry.instanceCount === this.capacity) return;
    if (!draw.visible) draw.renderOrder = renderOrderAt(figure.metres);
    draw.visible = true;
    if (record.array[geometry.instanceCount] !== texel) record.needsUpdate = true;
    record.array[geometry.instanceCount++] = texel;
  }

  dispose(): void {
    for (const { geometry } of this.draws) geometry.dispose();
  }

  private drawOf({ model, level, indices }: Sighted): Draw {
    const uploaded = this.models.get(model) ?? { streams: streamsOf(model), draws: [] };
    this.models.set(model, uploaded);
    const known = uploaded.draws[level];
    if (known) return known;
    const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(indices, 1));
    const record = new InstancedBufferAttribute(new Uint16Array(this.capacity), 1).setUsage(DynamicDrawUsage);
    geometry.attributes = { ...uploaded.streams, record };
    geometry.instanceCount = 0;
    // three would work it out from every vertex, only to sort by it.
    geometry.boundingSphere = new Sphere();
    const draw = new Mesh(geometry, this.materials.of(false));
    draw.frustumCulled = draw.visible = draw.matrixAutoUpdate = false;
    uploaded.draws[level] = draw;
    this.draws.push(draw);
    this.root.add(draw);
    return draw;
  }
}
