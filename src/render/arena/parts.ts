// A shape of an arena with all that its shader must know: its pattern, and when it shows and falls.

import { Vector3 } from 'three';
import type { Paint } from '../../content/paints.ts';
import type { Volume } from '../../sim/specs.ts';
import type { CrossSection } from '../modelling/profiles.ts';
import { fan, MeshShape } from '../modelling/shape.ts';
import type { Pattern } from './patterns.ts';
import type { Spot } from './plan.ts';

/** A crumble that never comes. */
export const NEVER = 99;

export const fallOf = ({ falls }: Volume): number => falls || NEVER;

/** What wins where two faces meet: a floor over the walls under it, and what lies flat on it over the floor. */
export const LAYERS = ['body', 'floor', 'shadow', 'patch', 'patchShadow', 'kerb', 'ledge'] as const;
export type DepthLayer = (typeof LAYERS)[number];

export interface LandPart {
  readonly shape: MeshShape;
  /** The crumble in which it falls, and the spot about which it then tumbles. */
  readonly falls: number;
  readonly pivot: Spot;
  /** It shows from the warning of this crumble, and until that crumble. */
  readonly from?: number;
  readonly until?: number;
  readonly layer?: DepthLayer;
  readonly pattern?: Pattern;
  /** What the pattern is laid out from, if not from the arena's own axes. */
  readonly frame?: Pick<Volume, 'centre' | 'yaw'> | undefined;
  /** How fast a pattern that moves does so, in metres a second. */
  readonly pace?: number;
}

/** An outline that faces up. */
export function sheet(outline: CrossSection, height: number, paint: Paint): MeshShape {
  const points = outline.toReversed().map(([x, z]) => new Vector3(x, height, z));
  return new MeshShape(points, [fan([...points.keys()], paint)]);
}
