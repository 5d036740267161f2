// What makes a slab look torn from the ground: a ragged rim, things that hang from it, and a keel of rock.
import { Vector3 } from 'three';
import type { Paint } from '../../content/paints.ts';
import { between, chance, type Random } from '../../sim/math/random.ts';
import { levelDistance } from '../../sim/math/vec3.ts';
import type { Volume } from '../../sim/specs.ts';
import { curtain } from '../arena/cliffs.ts';
import { floorFinishOf } from '../arena/floors.ts';
import { roots } from '../arena/nature.ts';
import { along, apart, beyond, type Spot, sideOf } from '../arena/plan.ts';
import { type Plot, type Stretch, stretchesOf } from '../arena/site.ts';
import { round } from '../modelling/profiles.ts';
import type { MeshShape } from '../modelling/shape.ts';
import { lathe } from '../modelling/solids.ts';

/** A rim stands no farther out from the wall that collides than this, which is less than half a fighter's width. */
const PROUD_METRES = 0.24;
const FACET_METRES = 1.1;
/** A taller wall shows its masonry below this. */
const FACING_METRES = 1.2;
/** A keel hangs this far in under the overhang, from where nobody could climb back anyway. */
const KEEL_INSET_METRES = 3;

/** By the look of a floor: what spills over its edge, if it is wild ground, and what hangs from there. */
const RIMS: Partial<Record<Plot['look'], { readonly sod?: Paint; readonly hanging: Paint }>> = {
  turf: { sod: 'moss', hanging: 'moss' },
  snow: { sod: 'moss', hanging: 'ice' },
  earth: { sod: 'paving', hanging: 'rock' },
  paving: { hanging: 'rock' },
  plates: { hanging: 'glow' },
};

/** A stretch of edge in short pieces, but for those by a net or a ladder, which must not be hidden. */
function facetsOf({ from, to }: Stretch, zones: readonly Volume[]): Spot[][] {
  const count = Math.ceil(apart(from, to) / FACET_METRES);
  const runs: Spot[][] = [[]];
  for (let at = 0; at <= count; at++) {
    const [x, z] = along(from, to, at / count);
    const isClear = zones.every(
      ({ centre, size }) => levelDistance(centre, { x, y: 0, z }) > size.x / 2 + FACET_METRES,
    );
    if (isClear) runs[runs.length - 1].push([x, z]);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

function rim(random: Random, { top, foot, look }: Plot, spots: readonly Spot[]): MeshShape[] {
  const { sod, hanging } = RIMS[look] ?? {};
  if (!hanging) return [];
  const out = sideOf(spots[0], spots[1]);
  const at = ([x, z]: Spot, y: number, proud: number) => new Vector3(x + out.x * proud, y, z + out.z * proud);
  const strands = spots
    .filter(() => chance(random, 0.4))
    .map((spot) => {
      const { x, y, z } = at(spot, foot + 0.1, -0.2);
      const outline = [
        [-between(random, 0.7, 2.8), 0],
        [0, between(random, 0.1, 0.2)],
      ] as const;
      return lathe(3, outline).paint(hanging).faceted().move(x, y, z);
    });
  if (!sod) return strands;

  // At its ends it lies against the wall, to meet the next stretch without a gap.
  const base = Math.max(foot, top - FACING_METRES);
  const columns = spots.map((spot, index) => {
    const bulge = index % (spots.length - 1) === 0 ? 0.1 : 1;
    const lip = at(spot, top - between(random, 0.15, 0.6), bulge * between(random, 0.6, 1) * PROUD_METRES);
    const belly = at(spot, (lip.y + base) / 2, bulge * between(random, 0.15, 1) * PROUD_METRES);
    return [at(spot, top, 0), lip, belly, at(spot, base - bulge * between(random, 0, 0.7), 0.02)];
  });
  return [
    curtain(
      columns.map((column) => column.slice(0, 2)),
      sod,
    ),
    curtain(
      columns.map((column) => column.slice(1)),
      'rock',
    ),
    ...strands,
  ];
}

/** Along every edge that drops into the void. */
export const rims = (random: Random, plots: readonly Plot[], zones: readonly Volume[]): MeshShape[] =>
  plots
    .filter((plot) => floorFinishOf(plot) && plot.top - plot.foot >= 1)
    .flatMap((plot) =>
      stretchesOf(plots, plot)
        .filter(({ voidFrom }) => voidFrom === 0)
        .flatMap((stretch) => facetsOf(stretch, zones))
        .flatMap((spots) => rim(random, plot, spots)),
    );

/** Under each mass of rock that is wide enough, down into the void. */
export const keels = (random: Random, plots: readonly Plot[], killHeight: number): MeshShape[] =>
  plots.flatMap(({ piece: { centre, size, yaw, taper }, look, top, sides }) => {
    const room = -Math.max(...sides.map((side) => beyond(side, [centre.x, centre.z]))) - KEEL_INSET_METRES;
    if (look !== 'rock' || taper === 0 || room < 1) return [];
    const least = Math.min(size.x, size.z);
    const [halfWidth, halfDepth] = [size.x, size.z].map((metres) => 0.85 * (room + (metres - least) / 2));
    const metres = Math.min(3.4 * room, top - killHeight + room);
    return roots(random, round(9), halfWidth, halfDepth, metres).map((crag) =>
      crag.turn((yaw * 180) / Math.PI).move(centre.x, top - 0.1, centre.z),
    );
  });
