import type { InstancedBufferGeometry, Mesh, Object3D } from 'three';
import { MAX_FIGHTERS } from '../host/setup.ts';
import type { Outlook } from './outlook.ts';

/** For a whole frame, of which a headset has half for each eye. */
export const FRAME_TRIANGLES = { match: 300_000, horde: 500_000 };
/** For what a device adds to a view: signs, pointers, beacons and the veil. */
const DEVICE_TRIANGLES = 1500;
/** Fighters must be seen, whatever else fills the air. */
const MIN_FIGURE_TRIANGLES = 24_000;

function trianglesIn(object: Object3D): number {
  if (!object.visible) return 0;
  let triangles = 0;
  if ('isMesh' in object) {
    const { index, attributes, drawRange, instanceCount = 1 } = (object as Mesh<InstancedBufferGeometry>).geometry;
    triangles = Math.ceil(Math.min((index ?? attributes.position).count, drawRange.count) / 3) * instanceCount;
  }
  for (const child of object.children) triangles += trianglesIn(child);
  return triangles;
}

/** What is left of one view for the `figures`, once all else under `root` is paid for. */
export function trianglesLeft(root: Object3D, figures: Object3D, places: number, { isStereo }: Outlook): number {
  const frame = places > MAX_FIGHTERS ? FRAME_TRIANGLES.horde : FRAME_TRIANGLES.match;
  const spent = trianglesIn(root) - trianglesIn(figures) + DEVICE_TRIANGLES;
  return Math.max(MIN_FIGURE_TRIANGLES, (isStereo ? frame / 2 : frame) - spent);
}
