import { hypot } from '../math/scalar.ts';
import type { Vec3 } from '../math/vec3.ts';
import type { Terrain } from '../specs.ts';

export const isInVoid = ({ killHeight, killRadius }: Terrain, { x, y, z }: Vec3): boolean =>
  y < killHeight || hypot(x, z) > killRadius;
