import type { Frustum } from 'three';
import type { Quat } from '../sim/math/quat.ts';
import type { Vec3 } from '../sim/math/vec3.ts';
import { QUALITIES, type Quality } from './quality/qualities.ts';

/** What the camera takes in on this frame, and how much may be spent on drawing it. */
export interface RenderView {
  /** In VR it holds both eyes' views. With none, everything is drawn in full. */
  readonly frustum: Pick<Frustum, 'intersectsSphere' | 'intersectsBox'> | null;
  readonly eye: Vec3;
  /** The camera's. */
  readonly rotation: Quat;
  readonly isStereo: boolean;
  readonly quality: Quality;
}

export const UNCULLED_VIEW: RenderView = {
  frustum: null,
  eye: { x: 0, y: 0, z: 0 },
  rotation: { x: 0, y: 0, z: 0, w: 1 },
  isStereo: false,
  quality: QUALITIES[0],
};
