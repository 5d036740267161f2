import { type InstancedBufferGeometry, Mesh, type Object3D } from 'three';
import { MAX_FIGHTERS } from '../match/setup.ts';
import type { RenderView } from './render-view.ts';

/** For a whole frame, of which a headset has half for each eye. */
export const FRAME_TRIANGLES = { match: 300_000, horde: 500_000 };
/** three draws a clear, two-sided mesh twice, and sprites are not counted here at all. */
const SPARE_TRIANGLES = 500;
/** Fighters must be seen, whatever else fills the air. */
const MIN_FIGURE_TRIANGLES = 24_000;

function trianglesIn(object: Object3D, except: Object3D): number {
  if (!object.visible || object === except) return 0;
  let triangles = 0;
  if (object instanceof Mesh) {
    const { index, attributes, drawRange, instanceCount = 1 } = (object as Mesh<InstancedBufferGeometry>).geometry;
    triangles = Math.ceil(Math.min((index ?? attributes.position).count, drawRange.count) / 3) * instanceCount;
  }
  for (const child of object.children) triangles += trianglesIn(child, except);
  return triangles;
}

/** What is left of one eye's view for the `figures`, once all else in the scene that holds them is paid for. */
export function trianglesLeft(figures: Object3D, slots: number, { isStereo }: RenderView): number {
  let scene = figures;
  while (scene.parent) scene = scene.parent;
  const frame = slots > MAX_FIGHTERS ? FRAME_TRIANGLES.horde : FRAME_TRIANGLES.match;
  return Math.max(MIN_FIGURE_TRIANGLES, (isStereo ? frame / 2 : frame) - trianglesIn(scene, figures) - SPARE_TRIANGLES);
}
