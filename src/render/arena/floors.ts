// Level ground of any size. Its stones are a pattern, so that its triangles go to its edges and to breaking up.
import type { Paint } from '../../content/paints.ts';
import { clamp, lerp } from '../../sim/math/scalar.ts';
import { type CrossSection, inset } from '../modelling/profiles.ts';
import { cliffParts } from './cliffs.ts';
import { FINISHES, type FloorFinish } from './finishes.ts';
import { type Shard, shatter, type VoronoiCell } from './fracture.ts';
import { type DepthLayer, type LandPart, sheet } from './parts.ts';
import { clip, type HalfPlane, sideOf, sidesOf, without } from './plan.ts';
import { coversOf, isPatch, type Plot, type Stretch, stretchesOf } from './site.ts';

const WALL_METRES = 0.9;
const RIM_METRES = 0.14;
const KERB_METRES = 0.45;
/** The warning band along a drop into the void, and the bright line inside it. */
const LEDGE_METRES = 0.5;
const LEDGE_LINE_METRES = 0.12;
const SHADOW_SHADE = 0.55;
/** Lower storeys are darker, so that an edge shows from above, where the wall under it does not. */
const SHADE_PER_METRE = 0.085;
const STOREY_SHADE = { min: -0.12, max: 0.3 };

/** Where a piece keeps the sun off floors of one height. */
export interface Shadow {
  readonly sides: readonly HalfPlane[];
  readonly until: number;
}

export interface FloorPlan {
  readonly plots: readonly Plot[];
  readonly cells: readonly VoronoiCell[];
  readonly killHeight: number;
  shadowsAt(height: number): readonly Shadow[];
}

export const floorFinishOf = ({ look, piece }: Plot): FloorFinish | undefined =>
  piece.shape === 'ramp' || piece.taper > 0 ? undefined : FINISHES[look];

/** The band that lies between two distances from a stretch of edge. */
function bandOf({ from, to }: Stretch, nearMetres: number, farMetres: number): HalfPlane[] {
  const { x, z, offset } = sideOf(from, to);
  return [
    { x, z, offset: offset - nearMetres },
    { x: -x, z: -z, offset: farMetres - offset },
    { x: z, z: -x, offset: z * from[0] - x * from[1] },
    { x: -z, z: x, offset: x * to[1] - z * to[0] },
  ];
}

function edging({ top, falls }: Plot, stretch: Stretch, shards: readonly Shard[]): LandPart[] {
  const band = (near: number, far: number, paint: Paint, more: Partial<LandPart>): LandPart[] => {
    const sides = bandOf(stretch, near, far);
    return shards.flatMap(({ outline, pivot }) =>
      clip(outline, sides).map((strip) => ({ shape: sheet(strip, top, paint), falls, pivot, ...more })),
    );
  };
  const { dropFrom, voidFrom, from, to } = stretch;
  const parts =
    dropFrom < Math.min(voidFrom, falls) ? band(0, KERB_METRES, 'kerb', { layer: 'kerb', from: dropFrom }) : [];
  if (voidFrom >= falls) return parts;
  const { x, z } = sideOf(from, to);
  const frame = { centre: { x: from[0], y: top, z: from[1] }, yaw: Math.atan2(x, z) };
  return [
    ...parts,
    ...band(0, LEDGE_METRES, 'hazard', { layer: 'ledge', from: voidFrom, pattern: 'stripes', frame }),
    ...band(LEDGE_METRES, LEDGE_METRES + LEDGE_LINE_METRES, 'brass', { layer: 'kerb', from: voidFrom }),
  ];
}

export function floorParts(ground: FloorPlan, plot: Plot, finish: FloorFinish, pace: number): LandPart[] {
  const { plots, cells } = ground;
  const { top, foot, falls } = plot;
  const laid = { falls, pattern: finish.pattern, frame: finish.turns ? plot.piece : undefined, pace };
  const lit = clamp(-top * SHADE_PER_METRE, STOREY_SHADE.min, STOREY_SHADE.max);
  const surface = (shards: readonly Shard[], layer: DepthLayer, shadowLayer: DepthLayer): LandPart[] =>
    shards.flatMap(({ outline, pivot }) => [
      { ...laid, pivot, layer, shape: sheet(outline, top, finish.paint).shade(() => lit) },
      ...ground.shadowsAt(top).flatMap(({ sides, until }) =>
        clip(outline, sides).map((dark) => ({
          ...laid,
          pivot,
          layer: shadowLayer,
          ...(until < falls && { until }),
          shape: sheet(dark, top, finish.paint).shade(() => lerp(lit, 1, SHADOW_SHADE)),
        })),
      ),
    ]);

  if (isPatch(plots, plot)) {
    const shards = shatter(cells, plot.outline);
    const inside = sidesOf(inset(plot.outline, RIM_METRES));
    const within = shards.flatMap(({ outline, pivot }) =>
      clip(outline, inside).map((kept) => ({ outline: kept, pivot })),
    );
    return [
      ...shards.flatMap(({ outline, pivot }) =>
        without(outline, inside).map(
          (strip): LandPart => ({ shape: sheet(strip, top, finish.rim), falls, pivot, layer: 'patch' }),
        ),
      ),
      ...surface(within, 'patch', 'patchShadow'),
    ];
  }

  const covers = coversOf(plots, plot);
  const shards = shatter(cells, plot.outline).flatMap(({ outline, pivot }) =>
    covers
      .reduce((left: CrossSection[], { sides }) => left.flatMap((part) => without(part, sides)), [outline])
      .map((part) => ({ outline: part, pivot })),
  );
  const stretches = stretchesOf(plots, plot);
  const rooted = foot <= ground.killHeight;
  const wallFoot = rooted ? Math.min(top - WALL_METRES, ...stretches.map(({ lowest }) => lowest)) : foot;
  return [
    ...surface(shards, 'floor', 'shadow'),
    ...stretches.flatMap((stretch) => edging(plot, stretch, shards)),
    ...shards.flatMap((shard) => cliffParts({ plot, finish, covers, stretches, wallFoot, rooted }, shard)),
  ];
}
