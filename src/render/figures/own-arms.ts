import { Matrix4 } from 'three';
import { SIDES } from '../../sim/intent.ts';
import { limbBone } from './skeleton.ts';

const SHOWN = SIDES.flatMap((side) => [limbBone(side, 'ForeArm'), limbBone(side, 'Hand')]);

/** A speck beyond the far plane. A bone of no size at all would have no normals. */
export const OUT_OF_SIGHT = new Matrix4().makeScale(1e-3, 1e-3, 1e-3).setPosition(0, -1e4, 0);

/** A raised shield would otherwise hide the very attack that it is raised against. */
export const OWN_GUARD_OPACITY = 0.4;

/** A body as it is seen from inside: only its forearms and hands. */
export const armsOnly = (body: readonly Matrix4[]): Matrix4[] =>
  body.map((frame, bone) => (SHOWN.includes(bone) ? frame : OUT_OF_SIGHT));
