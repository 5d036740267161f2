// A boss has a model for each phase: whole, cracked, and with fire in its cracks.
import { MathUtils, Vector3 } from 'three';
import { fan, MeshShape } from '../../modelling/shape.ts';
import type { lathe } from '../../modelling/solids.ts';

export type Phase = 1 | 2 | 3;

/** What a `lathe` is turned from, rising. */
export type Outline = Parameters<typeof lathe>[1];

const PROUD_METRES = 0.005;
const STEPS = 6;

function radiusAt(outline: Outline, y: number): number {
  const above = outline.findIndex(([height], ring) => ring > 0 && height >= y);
  const [[low, from], [high, to]] = [outline[above - 1], outline[above]];
  return MathUtils.mapLinear(y, low, high, from, to);
}

/** A zigzag on a turned shape, `degrees` to the right of its front, that narrows from one height to another. */
function crack(outline: Outline, degrees: number, fromY: number, toY: number, halfWidth: number): MeshShape {
  const points = Array.from({ length: STEPS + 1 }, (_, step) => {
    const y = MathUtils.lerp(fromY, toY, step / STEPS);
    const radius = radiusAt(outline, y) + PROUD_METRES;
    const aside = (step % 2 ? 0.018 : -0.012) * (1 + (step % 3) / 2);
    return [1, -1].map((edge) => {
      const angle = MathUtils.degToRad(degrees) + (aside + edge * halfWidth * (1.1 - step / STEPS)) / radius;
      return new Vector3(Math.sin(angle) * radius, y, -Math.cos(angle) * radius);
    });
  }).flat();
  const faces = Array.from({ length: STEPS }, (_, step) =>
    fan(
      [0, 2, 3, 1].map((corner) => 2 * step + corner),
      undefined,
    ),
  );
  const shape = new MeshShape(points, faces).unlined();
  return toY > fromY ? shape.flip() : shape;
}

/** Each of `bearings` has a crack in the last phase, and every other one in the second. */
export const cracks = (phase: Phase, outline: Outline, bearings: readonly number[], fromY: number, toY: number) =>
  bearings
    .filter((_, place) => phase === 3 || (phase === 2 && place % 2 === 0))
    .map((degrees) => crack(outline, degrees, fromY, toY, 0.008 * phase).paint(phase === 3 ? 'flame' : 'hollow'));
