// The body under one shard of a floor: a wall, then bare rock and, below the kill height, a root.
import { Vector3 } from 'three';
import type { Paint } from '../../content/paints.ts';
import { between } from '../../sim/math/random.ts';
import { fan, MeshShape } from '../modelling/shape.ts';
import type { FloorFinish } from './finishes.ts';
import { cellMetresAt, type Shard } from './fracture.ts';
import { type LandPart, NEVER } from './parts.ts';
import type { Pattern } from './patterns.ts';
import { along, apart, areaOf, beyond, edgesOf, middleOf, type Spot } from './plan.ts';
import { type Plot, runsAlong, type Stretch } from './site.ts';

/** Rock is only ever chipped inward, so that nobody passes through what they see. */
export const CHIP_METRES = 0.7;
const STRATA = 3;
const FACETS_PER_CELL = 2.6;

export interface Cliff {
  readonly plot: Plot;
  readonly finish: FloorFinish;
  /** The floors that have been cut out of it. */
  readonly covers: readonly Plot[];
  readonly stretches: readonly Stretch[];
  /** Where the wall ends and the rock begins. */
  readonly wallFoot: number;
  /** Whether its foot is in the void, where a root can hang without misleading anyone. */
  readonly rooted: boolean;
}

/** The same wherever two shards meet, so that they meet without a seam. */
const noiseAt = ([x, z]: Spot, level: number, min: number, max: number): number =>
  between({ seed: Math.round(x * 7.3) * 7919 + Math.round(z * 7.3) * 104729 + level * 31 }, min, max);

const isOnEdge = ({ sides }: Plot, ...spots: Spot[]): boolean =>
  sides.some((side) => spots.every((spot) => Math.abs(beyond(side, spot)) < 0.01));

function rockAt({ plot, wallFoot }: Cliff, spot: Spot, level: number): Vector3 {
  const slip = level % STRATA === 0 ? 0 : noiseAt(spot, level, -0.35, 0.35);
  const point = new Vector3(spot[0], wallFoot + ((plot.foot - wallFoot) * (level + slip)) / STRATA, spot[1]);
  const chip = level === 0 ? 0 : noiseAt(spot, -level, 0, CHIP_METRES);
  for (const side of plot.sides) {
    if (beyond(side, spot) > -0.01) point.set(point.x - side.x * chip, point.y, point.z - side.z * chip);
  }
  return point;
}

/** Quads between columns of points, each from the top down. */
export function curtain(columns: readonly Vector3[][], paint: Paint): MeshShape {
  const rows = columns[0].length;
  const points = columns.flat();
  const faces = [...points.keys()]
    .filter((at) => at % rows < rows - 1 && at + rows < points.length)
    .flatMap((at) => [fan([at, at + rows, at + rows + 1], paint), fan([at, at + rows + 1, at + 1], paint)]);
  return new MeshShape(points, faces).faceted();
}

/** Closes the body from below. */
function root(cliff: Cliff, { outline }: Shard, rim: readonly Spot[]): MeshShape {
  const { plot, rooted, finish } = cliff;
  const points = rim.map((spot) => (rooted ? rockAt(cliff, spot, STRATA) : new Vector3(spot[0], plot.foot, spot[1])));
  if (!rooted) return new MeshShape(points, [fan([...points.keys()], finish.wall)]);
  const middle = middleOf(outline);
  const metres = Math.sqrt(areaOf(outline)) * noiseAt(middle, 0, 0.7, 2.1);
  const faces = points.map((_, at) => fan([at, (at + 1) % rim.length, rim.length], 'rock'));
  return new MeshShape([...points, new Vector3(middle[0], plot.foot - metres, middle[1])], faces).faceted();
}

export function cliffParts(cliff: Cliff, shard: Shard): LandPart[] {
  const { plot, finish, covers, stretches, wallFoot, rooted } = cliff;
  const { falls } = plot;
  const parts: LandPart[] = [];
  const add = (shape: MeshShape, pattern: Pattern, from: number): void => {
    if (from !== NEVER) parts.push({ shape, pattern, from, falls, pivot: shard.pivot });
  };
  const upright = (spots: readonly Spot[], top: number, foot: number): Vector3[][] =>
    spots.map(([x, z]) => [new Vector3(x, top, z), new Vector3(x, foot, z)]);

  const rockFace = (spots: readonly Spot[]): MeshShape =>
    curtain(
      spots.map((spot) => Array.from({ length: STRATA + 1 }, (_, level) => rockAt(cliff, spot, level))),
      'rock',
    );

  const rim = edgesOf(shard.outline).flatMap(([start, end]) => {
    if (!isOnEdge(plot, start, end)) {
      const inCleft =
        rooted &&
        [start, end].some((spot) => isOnEdge(plot, spot)) &&
        covers.some((cover) => isOnEdge(cover, start, end));
      if (inCleft) add(rockFace([start, end]), 'strata', 0);
      add(curtain(upright([start, end], plot.top, plot.foot), rooted ? 'rock' : finish.wall), 'strata', falls);
      return [start];
    }
    const count = Math.ceil((apart(start, end) * FACETS_PER_CELL) / cellMetresAt(start));
    const spots = Array.from({ length: count + 1 }, (_, at) => along(start, end, at / count));
    const beside = stretches.filter((stretch) => runsAlong(stretch, start, end));
    add(
      curtain(upright([start, end], plot.top, wallFoot), finish.wall),
      finish.wallPattern,
      Math.min(falls, ...beside.map(({ bareFrom }) => bareFrom)),
    );
    if (!rooted) return [start];
    const facets = beside.some(({ voidFrom }) => voidFrom < falls) ? spots : [start, end];
    // Even against a neighbour, since both are chipped and so leave a cleft.
    add(rockFace(facets), 'strata', 0);
    return facets.slice(0, -1);
  });
  add(root(cliff, shard, rim), rooted ? 'strata' : finish.wallPattern, 0);
  return parts;
}
