import { type InstancedBufferGeometry, Line, Mesh, type Object3D, Sprite } from 'three';
import type { Allowance } from './figures/detail.ts';
import type { RenderView } from './render-view.ts';

interface FrameBudget extends Allowance {
  /** Of the `draws`, how many the solid land may take. */
  readonly landDraws: number;
}

/** For a whole frame, of which a headset has half for each eye. */
const MATCH: FrameBudget = { triangles: 230_000, aimTriangles: 116_000, draws: 50, landDraws: 10 };
const HORDE: FrameBudget = { triangles: 400_000, aimTriangles: 400_000, draws: 80, landDraws: 14 };
/** Up to the four heroes and fourteen troops of an Expedition. */
const MATCH_SLOTS = 18;
/** three draws a clear, two-sided mesh twice. */
const SPARE = { triangles: 500, draws: 1 };
/** Fighters must be seen, whatever else fills the air. */
const MIN_FIGURE_TRIANGLES = 24_000;

/** For one eye's view, in a match of so many slots. */
export function frameBudgetOf(slots: number, { isStereo }: RenderView): FrameBudget {
  const { triangles, aimTriangles, draws, landDraws } = slots > MATCH_SLOTS ? HORDE : MATCH;
  const eyes = isStereo ? 2 : 1;
  return {
    triangles: triangles / eyes,
    aimTriangles: isStereo ? aimTriangles / eyes : triangles,
    draws: draws / eyes,
    landDraws: landDraws / eyes,
  };
}

function spend(left: { triangles: number; draws: number }, object: Object3D, except: Object3D): void {
  if (!object.visible || object === except) return;
  if (object instanceof Mesh) {
    const { index, attributes, drawRange, instanceCount = 1 } = (object as Mesh<InstancedBufferGeometry>).geometry;
    left.triangles -= Math.ceil(Math.min((index ?? attributes.position).count, drawRange.count) / 3) * instanceCount;
    if (instanceCount > 0) left.draws--;
  } else if (object instanceof Line || object instanceof Sprite) left.draws--;
  for (const child of object.children) spend(left, child, except);
}

/** What is left of one eye's view for the `figures`, once all else in the scene that holds them is paid for. */
export function allowanceOf(figures: Object3D, slots: number, view: RenderView): Allowance {
  let scene = figures;
  while (scene.parent) scene = scene.parent;
  const { triangles, aimTriangles, draws } = frameBudgetOf(slots, view);
  const left = { triangles: triangles - SPARE.triangles, draws: draws - SPARE.draws };
  spend(left, scene, figures);
  const most = Math.max(MIN_FIGURE_TRIANGLES, left.triangles);
  return { triangles: most, aimTriangles: most - (triangles - aimTriangles), draws: left.draws };
}
