import { Group, type Matrix4 } from 'three';
import type { ArenaPalette, Palettes } from '../../content/palettes.ts';
import type { ImportedFigures } from '../imported/imported-figures.ts';
import type { LodChain } from '../modelling/levels.ts';
import { type RenderView, UNCULLED_VIEW } from '../render-view.ts';
import { importer, orderLevels } from '../workshop/stock.ts';
import { Copies } from './copies.ts';
import { type Allowance, Detail, LEFT_OUT } from './detail.ts';
import { DISSOLVE_METRES, FigureMaterials } from './figure-material.ts';
import { BONE_TEXELS, createTable } from './figure-table.ts';
import type { Finish } from './finish.ts';
import { Instances } from './instances.ts';
import { Sighted } from './sighted.ts';

/** For each figure: room for a body of 32 bones, and for copies of two weapons. */
const ROOM = { bodyTexels: 1 + 32 * BONE_TEXELS, copyTexels: 32, copyVertices: 2600 };
/** However few the figures, two may be ghosts. */
const LEAST_ROOM = { copyTexels: 256, copyVertices: 16_000 };
const MIN_METRES = 0.1;
/** A headset's eyes are to either side of the point that it is culled from. */
const HALF_EYE_GAP_METRES = 0.04;
/** A screen can draw this many bodies and weapons in full, and so need not fetch the simplifier. */
const FEW_FIGURES = 16;
const UNLIMITED: Allowance = {
  triangles: Number.POSITIVE_INFINITY,
  aimTriangles: Number.POSITIVE_INFINITY,
  draws: Number.POSITIVE_INFINITY,
};

/** Draws any number of bodies and weapons, of any models, nearest first. All their bones are in one float texture. */
export class FigureBatch {
  readonly root = new Group();
  private readonly table: ReturnType<typeof createTable>;
  private readonly materials: FigureMaterials;
  private readonly instances: Instances;
  private readonly copies: Copies;
  private readonly copyTexels: number;
  private readonly detail = new Detail();
  private readonly listed: Sighted[] = [];
  private count = 0;
  private imported: ImportedFigures | undefined;
  private readonly createImported: () => ImportedFigures | undefined;

  constructor(palettes: Palettes, figures: number) {
    this.copyTexels = Math.max(LEAST_ROOM.copyTexels, figures * ROOM.copyTexels);
    this.table = createTable(this.copyTexels + figures * ROOM.bodyTexels);
    this.materials = new FigureMaterials(palettes, this.table);
    this.instances = new Instances(this.materials, figures);
    const vertices = Math.max(LEAST_ROOM.copyVertices, figures * ROOM.copyVertices);
    this.copies = new Copies(this.materials, vertices, this.copyTexels);
    this.root.add(this.instances.root, this.copies.root);
    this.createImported = () => importer?.createFigures(palettes, figures);
    this.begin();
  }

  begin(): void {
    this.count = 0;
    // A pack's first model may come at any time. If it has come already, its shaders are compiled with the rest.
    this.imported ??= this.createImported();
    if (this.imported?.root.parent === null) this.root.add(this.imported.root);
  }

  /** For the light of another arena. */
  relight(arena: ArenaPalette): void {
    this.materials.relight(arena);
    this.imported?.materials.relight(arena);
  }

  /**
   * `bones` take the model to the arena: one for each of its bones, or a single matrix for a rigid model. With a finish
   * that is `faded`, it is a ghost.
   */
  add(model: LodChain, finish: Finish, bones: Matrix4 | readonly Matrix4[]): void {
    if (model.triangles === 0) return;
    this.listed[this.count] ??= new Sighted(model);
    const figure = this.listed[this.count++];
    figure.model = model;
    figure.isGhost = finish.opacity < 1;
    figure.record.write(model, finish, 'length' in bones ? (model.retarget?.(bones) ?? bones) : bones);
    figure.record.enclose(figure.bounds, model);
  }

  /** Leaves out what is not in view, and draws the rest as finely as the allowance lets it. */
  end(renderView: RenderView = UNCULLED_VIEW, allowance = UNLIMITED): void {
    const listed = this.listed.slice(0, this.count);
    const { frustum, isStereo, quality } = renderView;
    const wantsLevels = frustum && (isStereo || quality.detail < 1 || listed.length > FEW_FIGURES);
    const isWaiting = wantsLevels && listed.filter(({ model }) => !model.imported && orderLevels(model)).length > 0;
    const sighted = listed.filter((figure) => this.sight(figure, renderView)).sort((a, b) => a.metres - b.metres);
    // Until the coarser levels have come, the budget could be met only by leaving people out.
    const { draws, ...triangles } = isWaiting ? UNLIMITED : allowance;
    const fraction = frustum ? quality.detail : Number.POSITIVE_INFINITY;
    const importedDraws = sighted.some(({ model }) => model.imported) ? (this.imported?.draws ?? 0) : 0;
    this.detail.choose(sighted, fraction, { ...triangles, draws: draws - Copies.DRAWS - importedDraws });
    const drawn = sighted.filter(({ level }) => level !== LEFT_OUT);

    const floats = this.table.image.data;
    let at = 4 * this.copyTexels;
    this.instances.begin();
    for (const figure of drawn) {
      if (!figure.isInstanced || at + figure.record.floats.length > floats.length) continue;
      floats.set(figure.record.floats, at);
      this.instances.add(figure, at / 4);
      at += figure.record.floats.length;
    }
    this.copies.draw(
      drawn.filter(({ isInstanced, model }) => !isInstanced && !model.imported),
      floats,
    );
    this.imported?.draw(drawn.filter(({ model }) => model.imported));
    if (drawn.length > 0) this.table.needsUpdate = true;
  }

  dispose(): void {
    for (const part of [this.instances, this.copies, this.materials, this.table, this.imported]) part?.dispose();
  }

  /** Whether it is in view. If so, this notes how near it is. */
  private sight(figure: Sighted, { frustum, eye }: RenderView): boolean {
    const { bounds, record, model } = figure;
    if (frustum && !(frustum.intersectsSphere(bounds) && record.reaches(frustum, model))) return false;
    const metres = bounds.center.distanceTo(eye);
    const dissolveMetres = DISSOLVE_METRES + HALF_EYE_GAP_METRES;
    if (metres < bounds.radius + dissolveMetres) figure.isGhost ||= record.metresTo(eye, model) < dissolveMetres;
    // Scattered debris, or a tank, may be near though its middle is not.
    figure.metres = Math.max(MIN_METRES, metres / 2, metres - bounds.radius / 2);
    return true;
  }
}
