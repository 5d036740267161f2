import { Box3, BufferAttribute, FrontSide, Group, type ShaderMaterial, Vector3 } from 'three';
import { distance, type Vec3 } from '../../sim/math/vec3.ts';
import { IndexBatch } from '../index-batch.ts';
import type { RenderView } from '../render-view.ts';
import { FrontFaces } from './front-faces.ts';
import type { LandChunk, LandMesh } from './land-mesh.ts';
import { hides, isUnder, type Occluder } from './occluders.ts';
import type { Pattern } from './patterns.ts';

/** Chunks this far outside the view, or behind a floor's edge, are drawn too, so that a small move uploads nothing. */
const MARGIN = { perMetre: 0.04, floorMetres: 0.5 };
/** The choice of chunks is made again once it has this many times the triangles that are needed, or the eye has moved this far. */
const STALE = { fraction: 1.25, metres: 2 };

const UNDER_FLOOR_METRES = 3;

/** Which chunks show, by the number of a crumble. */
export interface CrumbleStage {
  readonly crumbled: number;
  readonly isWarning: boolean;
  readonly isFalling: boolean;
}

/** `own` have a small shader each. Any other pattern, and all that is crumbling, takes the one shader that has everything. */
export interface LandShaders {
  readonly own: readonly Pattern[];
  materialOf(patterns: readonly Pattern[], crumbles: boolean): ShaderMaterial;
}

const _bounds = new Box3();

const indicesIn = (chunks: readonly LandChunk[]): number =>
  chunks.reduce((sum, { indices }) => sum + indices.length, 0);

const isShown = ({ falls, from, until }: LandChunk, { crumbled, isWarning, isFalling }: CrumbleStage): boolean =>
  falls >= crumbled + Number(!isFalling) && crumbled + Number(isWarning) >= from && crumbled < until;

const isCrumbling = ({ falls }: LandChunk, { crumbled, isWarning }: CrumbleStage): boolean =>
  falls === crumbled || (isWarning && falls === crumbled + 1);

function isInView({ centre, min, max }: LandChunk, { frustum, eye }: RenderView, marginPerMetre: number): boolean {
  _bounds.min.copy(min);
  _bounds.max.copy(max);
  return !frustum || frustum.intersectsBox(_bounds.expandByScalar(marginPerMetre * distance(centre, eye)));
}

/** Roughly how much of the view its floors take, and its walls. Most of those that are under the eye's floor are hidden. */
function coverOf({ centre, radius, squareMetres, floorSquareMetres }: LandChunk, eye: Vec3): [number, number] {
  const metres = Math.max(distance(centre, eye), radius / 2, 1);
  const walls = (squareMetres - floorSquareMetres) * (eye.y - centre.y > UNDER_FLOOR_METRES ? 0.02 : 0.25);
  return [floorSquareMetres / metres ** 3, walls / metres ** 2];
}

/** Draws the chunks of a `LandMesh` that are in view, nearest first, in one call for each shader. */
export class LandBatch {
  readonly root = new Group();
  private readonly chunks: readonly LandChunk[];
  private readonly own: ReadonlyMap<Pattern, IndexBatch>;
  private readonly rest: IndexBatch;
  private readonly occluders: readonly Occluder[];
  private readonly order: number;
  /** Null if both sides of a face show. */
  private readonly fronts: FrontFaces | null;
  private chosen = new Set<LandChunk>();
  private chosenIndices = 0;
  private chosenFor = '';
  private readonly chosenFrom = new Vector3();

  /** Its calls take render orders from `order` up to the next whole number. */
  constructor(
    { positions, normals, marks, laid, lumps, chunks }: LandMesh,
    occluders: readonly Occluder[],
    shaders: LandShaders,
    order: number,
  ) {
    this.chunks = chunks;
    this.occluders = occluders;
    this.order = order;
    const streams = {
      position: new BufferAttribute(positions, 3),
      normal: new BufferAttribute(normals, 4, true),
      marks: new BufferAttribute(marks, 4),
      laid: new BufferAttribute(laid, 3),
      lump: new BufferAttribute(lumps, 3),
    };
    const batchOf = (patterns: readonly Pattern[], crumbles: boolean): IndexBatch => {
      const capacity = indicesIn(chunks.filter(({ pattern }) => patterns.includes(pattern)));
      const batch = new IndexBatch(streams, shaders.materialOf(patterns, crumbles), capacity);
      batch.mesh.renderOrder = order;
      this.root.add(batch.mesh);
      return batch;
    };
    this.own = new Map(shaders.own.map((pattern) => [pattern, batchOf([pattern], false)]));
    this.rest = batchOf([...new Set(chunks.map(({ pattern }) => pattern))], true);
    this.fronts = this.rest.mesh.material.side === FrontSide ? new FrontFaces(positions) : null;
  }

  /** It makes at most `draws` calls. */
  update(stage: CrumbleStage, view: RenderView, draws: number): void {
    const { frustum, eye } = view;
    const lasts = ({ falls }: Occluder): boolean => falls > stage.crumbled;
    const floors = frustum ? this.occluders.filter((floor) => lasts(floor) && isUnder(eye, floor)) : [];
    const isSeen = (chunk: LandChunk, margin: number): boolean =>
      isInView(chunk, view, margin * MARGIN.perMetre) &&
      !floors.some((floor) => hides(floor, eye, chunk.min, chunk.max, margin * MARGIN.floorMetres));
    // What is falling has left its bounds.
    const isWanted = (chunk: LandChunk, margin: 0 | 1): boolean =>
      isShown(chunk, stage) && (chunk.falls === stage.crumbled || isSeen(chunk, margin));
    const key = `${stage.crumbled} ${stage.isWarning} ${stage.isFalling} ${draws} ${view.isStereo}`;
    // A screen has vertices to spare, and a camera that seldom rests.
    const fronts = view.isStereo ? this.fronts : null;
    if (!fronts?.follow(eye) && key === this.chosenFor && this.chosenFrom.distanceTo(view.eye) < STALE.metres) {
      const needed = this.chunks.filter((chunk) => isWanted(chunk, 0));
      const isEnough = needed.every((chunk) => this.chosen.has(chunk));
      if (isEnough && this.chosenIndices <= STALE.fraction * indicesIn(needed)) return;
    }
    const chosen = this.chunks.filter((chunk) => isWanted(chunk, 1));
    this.chosen = new Set(chosen);
    this.chosenIndices = indicesIn(chosen);
    this.chosenFor = key;
    this.chosenFrom.copy(view.eye);
    this.fill(chosen, stage, view.eye, draws, fronts);
  }

  dispose(): void {
    for (const { mesh } of [...this.own.values(), this.rest]) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
  }

  private fill(
    chunks: readonly LandChunk[],
    stage: CrumbleStage,
    eye: Vec3,
    draws: number,
    fronts: FrontFaces | null,
  ): void {
    const { own, rest } = this;
    const covers = new Map<Pattern, number>();
    for (const chunk of chunks) {
      if (own.has(chunk.pattern) && !isCrumbling(chunk, stage))
        covers.set(chunk.pattern, (covers.get(chunk.pattern) ?? 0) + coverOf(chunk, eye).reduce((a, b) => a + b));
    }
    // All that is far off is plain, and covers more than its distance would suggest.
    if (covers.has('plain')) covers.set('plain', Number.POSITIVE_INFINITY);
    const largest = [...covers].sort((a, b) => b[1] - a[1]).map(([pattern]) => pattern);
    const needsRest = chunks.some((chunk) => !own.has(chunk.pattern) || isCrumbling(chunk, stage));
    if (needsRest || largest.length > draws) largest.splice(draws - 1);

    const batches = [...own.values(), rest];
    for (const batch of batches) batch.begin();
    // What lies on a floor hides the floor, and the floor hides what is under it.
    // Within a layer they go by their far ends, so that a wide bed of mortar comes after the stones on it.
    const placed = chunks.map((chunk) => ({ chunk, metres: distance(chunk.centre, eye) + chunk.radius }));
    placed.sort((a, b) => Math.max(b.chunk.layer, 1) - Math.max(a.chunk.layer, 1) || a.metres - b.metres);
    const floors = new Map(batches.map((batch) => [batch, 0]));
    for (const { chunk } of placed) {
      const batch = (largest.includes(chunk.pattern) && !isCrumbling(chunk, stage) && own.get(chunk.pattern)) || rest;
      floors.set(batch, (floors.get(batch) ?? 0) + coverOf(chunk, eye)[0]);
      batch.add(fronts && !isCrumbling(chunk, stage) ? fronts.of(chunk) : chunk.indices);
    }
    for (const [place, [{ mesh }]] of [...floors].sort((a, b) => b[1] - a[1]).entries())
      mesh.renderOrder = this.order + place / batches.length;
    for (const batch of batches) batch.end();
  }
}
