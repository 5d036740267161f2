// Models a whole arena from the pieces that collide. The same arena always comes out the same.

import type { ArenaPalette } from '../../content/palettes.ts';
import type { Random } from '../../sim/math/random.ts';
import type { Vec3 } from '../../sim/math/vec3.ts';
import { STANDARD_WALK_SPEED } from '../../sim/movement/surfaces.ts';
import type { Content, Volume } from '../../sim/specs.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { once } from '../once.ts';
import { towardsSun } from '../shading/toon.ts';
import { type FloorPlan, floorFinishOf, floorParts, type Shadow } from './floors.ts';
import { fracture, seedNearest } from './fracture.ts';
import { type GroundLight, groundLight } from './ground-light.ts';
import { type LandMesh, mergeLand } from './land-mesh.ts';
import { pieceModels } from './looks.ts';
import type { Occluder } from './occluders.ts';
import { occlusionAt, solidsNear } from './occlusion.ts';
import { fallOf, type LandPart, NEVER } from './parts.ts';
import { HAIR_METRES, type Spot, sidesOf, wrap } from './plan.ts';
import { scenery } from './scenery.ts';
import { type ArenaPlan, type Plot, plotsOf } from './site.ts';
import { zoneModels } from './zone-looks.ts';

const OCCLUSION_SHADE = 0.6;

type Grounds = Pick<Content, 'surfaces' | 'modifiers'>;

/** A piece, and points whose hull is near enough its shape. */
interface ShadowCaster {
  readonly plot: Plot;
  readonly points: readonly Vec3[];
}

function shadowsOf(casters: readonly ShadowCaster[], sun: Vec3, height: number): Shadow[] {
  const cast = ({ x, y, z }: Vec3): Spot => {
    const metres = Math.max(0, y - height) / Math.max(sun.y, 0.2);
    return [x - sun.x * metres, z - sun.z * metres];
  };
  return casters
    .filter(({ plot }) => plot.top > height + HAIR_METRES)
    .map(({ plot, points }) => ({ sides: sidesOf(wrap(points.map(cast))), until: plot.falls }));
}

/** Only what lasts as long as a piece may darken it, since the shade is baked. */
function occlude(arena: ArenaPlan, index: number, { shape }: Pick<LandPart, 'shape'>): void {
  const { solids } = arena.whole;
  const lasting = solidsNear(solids, solids[index]).filter(
    ({ piece }) => fallOf(arena.pieces[piece]) >= fallOf(arena.pieces[index]),
  );
  const { shadeAt } = shape;
  shape.shade(once((point) => shadeAt(point) + OCCLUSION_SHADE * occlusionAt(lasting, point)));
}

/** Everything but the scenery: what is solid, and what can be seen through. */
export function stageParts(random: Random, content: Grounds, arena: ArenaPlan, sun: Vec3): [LandPart[], LandPart[]] {
  const plots = plotsOf(arena);
  const cells = fracture(
    random,
    Math.max(...plots.flatMap(({ outline }) => outline.map(([x, z]) => Math.hypot(x, z)))),
  );
  const lumpOf = (volume: Volume) => ({
    falls: fallOf(volume),
    pivot: seedNearest(cells, [volume.centre.x, volume.centre.z]),
    frame: volume,
  });
  const paceOf = ({ piece }: Plot): number => content.surfaces[piece.surface].carry * STANDARD_WALK_SPEED;

  const props = plots.map((plot) => (floorFinishOf(plot) ? [] : pieceModels(random, plot)));
  const casters = plots.map((plot, index) => ({
    plot,
    points: floorFinishOf(plot)
      ? plot.outline.flatMap(([x, z]) => [plot.top, plot.foot].map((y) => ({ x, y, z })))
      : props[index].flatMap(({ shape }) => shape.points),
  }));
  const shadows = new Map<number, Shadow[]>();
  const ground: FloorPlan = {
    plots,
    cells,
    killHeight: arena.whole.killHeight,
    shadowsAt(height) {
      const known = shadows.get(height) ?? shadowsOf(casters, sun, height);
      shadows.set(height, known);
      return known;
    },
  };

  const pieces = plots.flatMap((plot, index): LandPart[] => {
    const finish = floorFinishOf(plot);
    if (finish) return floorParts(ground, plot, finish, paceOf(plot));
    const lump = { ...lumpOf(plot.piece), pace: paceOf(plot) };
    for (const model of props[index]) occlude(arena, index, model);
    return props[index].map((model) => ({ ...model, ...lump }));
  });
  const zones = arena.whole.zones.flatMap((zone) =>
    zoneModels(content, arena, zone).map((model) => ({ ...model, ...lumpOf(zone) })),
  );
  return [[...pieces, ...zones.filter(({ clear }) => !clear)], zones.filter(({ clear }) => clear)];
}

export function arenaMeshes(
  arena: ArenaPlan,
  content: Grounds,
  palette: ArenaPalette,
  dressing: readonly MeshShape[] = [],
): Record<'solid' | 'clear', LandMesh> & { light: GroundLight; occluders: Occluder[] } {
  const random = { seed: 7 };
  const [solid, clear] = stageParts(random, content, arena, towardsSun(palette));
  const distant = [...scenery(random, arena, palette), ...dressing].map(
    (shape): LandPart => ({ shape, falls: NEVER, pivot: [0, 0] }),
  );
  const plots = plotsOf(arena);
  const floors = plots.filter((plot) => floorFinishOf(plot) || plot.look === 'flagstones');
  const occluders = floors
    .filter(({ piece }) => piece.shape !== 'ramp')
    .map(({ sides, top, falls }) => ({ sides, top, falls }));
  return {
    solid: mergeLand([...solid, ...distant]),
    clear: mergeLand(clear),
    light: groundLight(plots, floors),
    occluders,
  };
}
