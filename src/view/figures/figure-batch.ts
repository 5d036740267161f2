import {
  DataTexture,
  DynamicDrawUsage,
  FloatType,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Matrix4,
  Mesh,
  RGBAFormat,
  type ShaderMaterial,
} from 'three';
import type { Palettes } from '../../content/palettes.ts';
import { fillGeometry, type MeshData } from '../modelling/merge.ts';
import { BONE_TEXELS, FINISH_TEXELS, figureMaterial, TABLE_WIDTH } from './figure-material.ts';
import type { Finish } from './finish.ts';

/** Enough for a body of 32 bones with two weapons. */
const TEXELS_PER_FIGURE = 3 * FINISH_TEXELS + 34 * BONE_TEXELS;

interface Instances {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  readonly records: InstancedBufferAttribute;
}

/** Draws any number of bodies and weapons in one call for each model, with all their bones in one float texture. */
export class FigureBatch {
  readonly root = new Group();
  private readonly capacity: number;
  private readonly floats: Float32Array;
  private readonly table: DataTexture;
  private readonly material: ShaderMaterial;
  private readonly byModel = new Map<MeshData, Instances>();
  private readonly models: Instances[] = [];
  private used = 0;

  constructor(palettes: Palettes, figures: number) {
    const height = Math.ceil((figures * TEXELS_PER_FIGURE) / TABLE_WIDTH);
    this.capacity = figures * 2;
    this.floats = new Float32Array(TABLE_WIDTH * height * 4);
    this.table = new DataTexture(this.floats, TABLE_WIDTH, height, RGBAFormat, FloatType);
    this.material = figureMaterial(palettes, this.table);
  }

  begin(): void {
    this.used = 0;
    for (const { mesh } of this.models) mesh.geometry.instanceCount = 0;
  }

  /** `bones` take the model to the arena: one for each of its bones, or a single matrix for a rigid model. */
  add(model: MeshData, finish: Finish, bones: Matrix4 | readonly Matrix4[]): void {
    if (model.triangles === 0) return;
    const { mesh, records } = this.byModel.get(model) ?? this.admit(model);
    const texels = FINISH_TEXELS + BONE_TEXELS * ('length' in bones ? bones.length : 1);
    if (mesh.geometry.instanceCount === this.capacity || this.used + texels * 4 > this.floats.length) return;
    records.setX(mesh.geometry.instanceCount++, this.used / 4);
    const { tint, glow } = finish;
    this.write(finish.team, finish.opacity, 0, 0);
    this.write(tint[0], tint[1], tint[2], finish.tintShare);
    this.write(glow[0], glow[1], glow[2], finish.glowShare);
    if ('length' in bones) for (const bone of bones) this.writeBone(bone);
    else this.writeBone(bones);
  }

  end(): void {
    this.table.needsUpdate = true;
    for (const { mesh, records } of this.models) {
      mesh.visible = mesh.geometry.instanceCount > 0;
      records.needsUpdate = true;
    }
  }

  dispose(): void {
    for (const { mesh } of this.models) mesh.geometry.dispose();
    this.material.dispose();
    this.table.dispose();
  }

  private admit(model: MeshData): Instances {
    const records = new InstancedBufferAttribute(new Float32Array(this.capacity), 1).setUsage(DynamicDrawUsage);
    const geometry = fillGeometry(new InstancedBufferGeometry(), model).setAttribute('record', records);
    geometry.instanceCount = 0;
    const instances = { mesh: new Mesh(geometry, this.material), records };
    instances.mesh.frustumCulled = false;
    this.root.add(instances.mesh);
    this.byModel.set(model, instances);
    this.models.push(instances);
    return instances;
  }

  private writeBone({ elements: m }: Matrix4): void {
    for (let row = 0; row < BONE_TEXELS; row++) this.write(m[row], m[row + 4], m[row + 8], m[row + 12]);
  }

  private write(x: number, y: number, z: number, w: number): void {
    this.floats[this.used++] = x;
    this.floats[this.used++] = y;
    this.floats[this.used++] = z;
    this.floats[this.used++] = w;
  }
}
