import {
  BufferAttribute,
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
  Sphere,
} from 'three';
import type { Palettes } from '../../content/palettes.ts';
import type { LodChain } from '../modelling/levels.ts';
import { type RenderView, UNCULLED_VIEW } from '../render-view.ts';
import { FRAME_TRIANGLES } from '../triangle-budget.ts';
import { Detail, type Sighted } from './detail.ts';
import { BONE_TEXELS, FINISH_TEXELS, figureMaterial, TABLE_WIDTH } from './figure-material.ts';
import type { Finish } from './finish.ts';
import { ModelStore, PATCH_QUADS, PATCH_TRIANGLES, PATCH_VERTICES } from './model-store.ts';

/** Enough for a body of 32 bones with two weapons. */
const TEXELS_PER_FIGURE = 3 * FINISH_TEXELS + 34 * BONE_TEXELS;
/** Below this a bone has been put out of sight, and says nothing of where its figure is. */
const LOST_BELOW_METRES = -1000;
const MIN_METRES = 0.1;

interface Listed extends Sighted {
  readonly bounds: Sphere;
}

function createPatch(): InstancedBufferGeometry {
  const quads = Array.from({ length: PATCH_QUADS }, (_, quad) => [0, 1, 2, 0, 2, 3].map((at) => 4 * quad + at));
  const corners = Float32Array.from({ length: 3 * PATCH_VERTICES }, (_, at) => (at % 3 ? 0 : at / 3));
  return new InstancedBufferGeometry().setIndex(quads.flat()).setAttribute('position', new BufferAttribute(corners, 3));
}

/** Draws any number of bodies and weapons, of any models, in one call. All their bones are in one float texture. */
export class FigureBatch {
  readonly root = new Group();
  private readonly floats: Float32Array;
  private readonly table: DataTexture;
  private readonly store = new ModelStore();
  private readonly detail = new Detail();
  private readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  /** For each instance: a patch in the store, and its figure's record in the table. */
  private readonly patches: InstancedBufferAttribute;
  private readonly changed = { start: 0, count: 0 };
  private readonly listed: Listed[] = [];
  private count = 0;
  private used = 0;

  constructor(palettes: Palettes, figures: number) {
    const height = Math.ceil((figures * TEXELS_PER_FIGURE) / TABLE_WIDTH);
    this.floats = new Float32Array(TABLE_WIDTH * height * 4);
    this.table = new DataTexture(this.floats, TABLE_WIDTH, height, RGBAFormat, FloatType);
    this.patches = new InstancedBufferAttribute(
      new Float32Array(2 * Math.floor(FRAME_TRIANGLES.horde / PATCH_TRIANGLES)),
      2,
    );
    const geometry = createPatch().setAttribute('patchRecord', this.patches.setUsage(DynamicDrawUsage));
    geometry.instanceCount = 0;
    this.mesh = new Mesh(geometry, figureMaterial(palettes, this.table, this.store.uniform));
    this.mesh.frustumCulled = false;
    this.root.add(this.mesh);
  }

  /** A model that first turns up in `add` is drawn too, but costs a hitch. */
  prepare(models: readonly LodChain[]): void {
    for (const model of models) this.store.admit(model);
    this.store.flush();
  }

  begin(): void {
    this.used = 0;
    this.count = 0;
  }

  /** `bones` take the model to the arena: one for each of its bones, or a single matrix for a rigid model. */
  add(model: LodChain, finish: Finish, bones: Matrix4 | readonly Matrix4[]): void {
    const { floats, used } = this;
    const count = 'length' in bones ? bones.length : 1;
    if (model.triangles === 0 || used + 4 * (FINISH_TEXELS + BONE_TEXELS * count) > floats.length) return;
    const stored = this.store.admit(model);
    this.listed[this.count] ??= { model: stored, record: 0, metres: MIN_METRES, level: 0, bounds: new Sphere() };
    const figure = this.listed[this.count++];
    figure.model = stored;
    figure.record = used / 4;

    floats[used] = finish.team;
    floats[used + 1] = finish.opacity;
    for (let channel = 0; channel < 3; channel++) {
      floats[used + 4 + channel] = finish.tint[channel];
      floats[used + 8 + channel] = finish.glow[channel];
    }
    floats[used + 7] = finish.tintFraction;
    floats[used + 11] = finish.glowFraction;
    this.used += 4 * FINISH_TEXELS;
    for (let bone = 0; bone < count; bone++) this.writeBone('length' in bones ? bones[bone] : bones);
    this.enclose(figure);
  }

  /** Leaves out what is not in view, and draws the rest as finely as `triangles` allow. */
  end(renderView: RenderView = UNCULLED_VIEW, triangles = FRAME_TRIANGLES.horde): void {
    const { listed, patches } = this;
    const count = this.cull(renderView);
    const maxPatches = Math.min(patches.count, Math.floor(triangles / PATCH_TRIANGLES));
    this.detail.choose(listed, count, renderView.quality.detail, maxPatches);
    let at = 0;
    for (let index = 0; index < count; index++) {
      const { model, level, record } = listed[index];
      if (level === model.patches.length) continue;
      for (let patch = 0; patch < model.patches[level]; patch++) {
        patches.array[at++] = model.firsts[level] + patch;
        patches.array[at++] = record;
      }
    }
    this.store.flush();
    this.mesh.geometry.instanceCount = at / 2;
    this.mesh.visible = at > 0;
    this.changed.count = at;
    patches.updateRanges[0] = this.changed;
    patches.needsUpdate = true;
    this.table.needsUpdate = true;
  }

  dispose(): void {
    for (const part of [this.mesh.geometry, this.mesh.material, this.table, this.store]) part.dispose();
  }

  /** Moves what is in view to the front of the list, and returns how much that is. */
  private cull({ frustum, eye }: RenderView): number {
    const { listed } = this;
    let seen = 0;
    for (let index = 0; index < this.count; index++) {
      const figure = listed[index];
      const { center, radius } = figure.bounds;
      if (frustum && !frustum.intersectsSphere(figure.bounds)) continue;
      const metres = Math.sqrt((center.x - eye.x) ** 2 + (center.y - eye.y) ** 2 + (center.z - eye.z) ** 2);
      // Scattered debris, or a tank, may be near though its middle is not.
      figure.metres = frustum ? Math.max(MIN_METRES, metres / 2, metres - radius / 2) : MIN_METRES;
      listed[index] = listed[seen];
      listed[seen++] = figure;
    }
    return seen;
  }

  /** From the bones that have just been written. */
  private enclose({ bounds, record, model }: Listed): void {
    const { floats } = this;
    let first = 4 * (record + FINISH_TEXELS);
    while (first + 4 * BONE_TEXELS < this.used && floats[first + 7] < LOST_BELOW_METRES) first += 4 * BONE_TEXELS;
    let spread = 0;
    let scale = 1;
    for (let at = first; at < this.used; at += 4 * BONE_TEXELS) {
      if (floats[at + 7] < LOST_BELOW_METRES) continue;
      const x = floats[at + 3] - floats[first + 3];
      const y = floats[at + 7] - floats[first + 7];
      const z = floats[at + 11] - floats[first + 11];
      spread = Math.max(spread, x * x + y * y + z * z);
      scale = Math.max(scale, floats[at + 1] ** 2 + floats[at + 5] ** 2 + floats[at + 9] ** 2);
    }
    bounds.center.set(floats[first + 3], floats[first + 7], floats[first + 11]);
    bounds.radius = Math.sqrt(spread) + model.reachMetres * Math.sqrt(scale);
  }

  private writeBone({ elements }: Matrix4): void {
    const { floats, used } = this;
    for (let row = 0, at = used; row < BONE_TEXELS; row++, at += 4) {
      floats[at] = elements[row];
      floats[at + 1] = elements[row + 4];
      floats[at + 2] = elements[row + 8];
      floats[at + 3] = elements[row + 12];
    }
    this.used += 4 * BONE_TEXELS;
  }
}
