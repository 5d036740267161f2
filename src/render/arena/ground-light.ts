// Light baked into a map as seen from above, since a floor has too few vertices to carry it.
import type { LookName } from '../../content/art.ts';
import { clamp } from '../../sim/math/scalar.ts';
import { beyond, type Spot } from './plan.ts';
import type { Plot } from './site.ts';

const MAX_TEXELS = 512;
const LEAST_TEXEL_METRES = 0.2;
/** A wall darkens the floor this far from its foot, once it is this tall. */
const CONTACT_METRES = 2.2;
const TALL_METRES = 1.2;
/** Anything that hangs higher above a floor does not touch it. */
const TOUCHING_METRES = 0.3;
const LAMPS: readonly LookName[] = ['spire', 'column', 'chimney'];
const POOL = { metres: 4.5, perMetreOfHeight: 0.8 };

export interface GroundLight {
  /** Square, and centred on the origin. Two bytes a texel: the shade at the foot of walls, and the light of lamps. */
  readonly bytes: Uint8Array;
  readonly texels: number;
  readonly metres: number;
}

type Visit = (texel: number, spot: Spot) => void;

function metresOutside({ sides }: Plot, spot: Spot): number {
  let outside = Number.NEGATIVE_INFINITY;
  for (const side of sides) outside = Math.max(outside, beyond(side, spot));
  return outside;
}

/** Visits each texel that is within `margin` of a plot's bounds. */
function scan({ texels, metres }: GroundLight, { outline }: Plot, margin: number, visit: Visit): void {
  const [[left, right], [near, far]] = [0, 1].map((axis) => {
    const values = outline.map((corner) => corner[axis]);
    return [Math.min(...values) - margin, Math.max(...values) + margin].map((end) =>
      clamp(Math.floor((end / metres + 0.5) * texels), 0, texels - 1),
    );
  });
  const spot: [number, number] = [0, 0];
  for (let row = near; row <= far; row++) {
    spot[1] = ((row + 0.5) / texels - 0.5) * metres;
    for (let column = left; column <= right; column++) {
      spot[0] = ((column + 0.5) / texels - 0.5) * metres;
      visit(row * texels + column, spot);
    }
  }
}

/** Only what lasts as long as a floor may darken or light it. */
export function groundLight(plots: readonly Plot[], floors: readonly Plot[]): GroundLight {
  const metres = 2 * Math.max(...plots.flatMap(({ outline }) => outline.flat().map(Math.abs))) + CONTACT_METRES;
  const texels = Math.min(MAX_TEXELS, 2 * Math.ceil(metres / LEAST_TEXEL_METRES / 2));
  const map = { bytes: new Uint8Array(2 * texels * texels), texels, metres };

  // A floor gives up its outermost texels, under its kerb, or filtering would leave a pale line at the foot of its wall.
  const underfoot = new Array<Plot | undefined>(texels * texels);
  for (const floor of floors.toSorted((a, b) => a.top - b.top || a.falls - b.falls)) {
    scan(map, floor, 0, (texel, spot) => {
      if (metresOutside(floor, spot) < (underfoot[texel] ? (-0.7 * metres) / texels : 0)) underfoot[texel] = floor;
    });
  }

  const lowest = Math.min(...floors.map(({ top }) => top));
  for (const plot of plots) {
    const { piece, top, foot, falls } = plot;
    if (top > lowest && piece.shape !== 'ramp' && piece.taper === 0) {
      scan(map, plot, CONTACT_METRES, (texel, spot) => {
        const floor = underfoot[texel];
        if (!floor || top <= floor.top || falls < floor.falls || foot > floor.top + TOUCHING_METRES) return;
        const outside = metresOutside(plot, spot);
        const shade = clamp(1 - outside / CONTACT_METRES, 0, 1) ** 2 * clamp((top - floor.top) / TALL_METRES, 0, 1);
        map.bytes[2 * texel] = Math.max(map.bytes[2 * texel], 255 * shade);
      });
    }
    if (!LAMPS.includes(plot.look)) continue;
    const reach = POOL.metres + POOL.perMetreOfHeight * piece.size.y;
    scan(map, plot, reach, (texel, spot) => {
      if (falls < (underfoot[texel]?.falls ?? 0)) return;
      const near = 1 - Math.sqrt((spot[0] - piece.centre.x) ** 2 + (spot[1] - piece.centre.z) ** 2) / reach;
      map.bytes[2 * texel + 1] = Math.max(map.bytes[2 * texel + 1], 255 * near);
    });
  }
  return map;
}
