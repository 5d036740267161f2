// How the pieces of an arena lie against each other: what covers what, and which edges each crumble lays bare.
import { LOOKS, type LookName } from '../../content/art.ts';
import { oneOf } from '../../content/input-error.ts';
import type { ArenaSpec, Piece } from '../../sim/specs.ts';
import type { CrossSection } from '../modelling/profiles.ts';
import { fallOf } from './parts.ts';
import {
  along,
  apart,
  beyond,
  edgesOf,
  HAIR_METRES,
  type HalfPlane,
  isWithin,
  outlineOf,
  placed,
  type Spot,
  sideOf,
  sidesOf,
} from './plan.ts';

/** As much of an arena as its model is made from. */
export type ArenaPlan = Pick<ArenaSpec, 'id' | 'pieces' | 'whole'>;

/** A piece as seen from above. */
export interface Plot {
  readonly piece: Piece;
  readonly look: LookName;
  readonly outline: CrossSection;
  readonly sides: readonly HalfPlane[];
  readonly top: number;
  readonly foot: number;
  readonly falls: number;
}

export const plotsOf = ({ id, pieces }: ArenaPlan): Plot[] =>
  pieces.map((piece) => {
    const outline = placed(outlineOf(piece), piece);
    return {
      piece,
      look: oneOf(`assets/arenas/${id}.json: look`, piece.look, LOOKS),
      outline,
      sides: sidesOf(outline),
      top: piece.centre.y + piece.size.y / 2,
      foot: piece.centre.y - piece.size.y / 2,
      falls: fallOf(piece),
    };
  });

const levelWith = (plots: readonly Plot[], plot: Plot): Plot[] =>
  plots.filter(
    (other) => other !== plot && other.piece.shape !== 'ramp' && Math.abs(other.top - plot.top) < HAIR_METRES,
  );

/** Whether it is let into thicker floors that are listed after it and last as long, as a patch of ice is. */
export function isPatch(plots: readonly Plot[], plot: Plot): boolean {
  const hosts = levelWith(plots.slice(plots.indexOf(plot)), plot).filter(
    ({ falls, foot }) => falls >= plot.falls && foot < plot.foot,
  );
  return plot.outline.every((corner) => hosts.some(({ sides }) => isWithin(sides, corner)));
}

/** Where level tops overlap, the one that lasts longest is drawn, or else the first. */
export const coversOf = (plots: readonly Plot[], plot: Plot): Plot[] =>
  levelWith(plots, plot).filter(
    (other) =>
      (other.falls > plot.falls || (other.falls === plot.falls && plots.indexOf(other) < plots.indexOf(plot))) &&
      !isPatch(plots, other),
  );

/** What lies just beyond a stretch of a floor's edge. */
interface Exposure {
  /** The crumble after which there is a drop there, and that after which it is a drop into the void. */
  readonly dropFrom: number;
  readonly voidFrom: number;
  /** The crumble after which some of the side below it can be seen. */
  readonly bareFrom: number;
  /** The top of the lowest piece there. */
  readonly lowest: number;
}

const OUTLOOK_KEYS = ['dropFrom', 'voidFrom', 'bareFrom', 'lowest'] as const;
const PROBE_METRES = 0.05;

function exposureOf(plots: readonly Plot[], plot: Plot, from: Spot, to: Spot): Exposure {
  const side = sideOf(from, to);
  const [x, z] = along(from, to, 0.5);
  const spot: Spot = [x + side.x * PROBE_METRES, z + side.z * PROBE_METRES];
  const depth = plot.top - PROBE_METRES;
  const there = plots.filter(({ foot, sides, piece }) => foot < depth && piece.taper === 0 && isWithin(sides, spot));
  const lastOf = (some: readonly Plot[]): number => Math.max(0, ...some.map(({ falls }) => falls));
  return {
    dropFrom: lastOf(there.filter(({ top }) => top > depth)),
    voidFrom: lastOf(there),
    bareFrom: lastOf(
      there.filter(({ top, foot, piece }) => top > depth && foot <= plot.foot && piece.shape !== 'ramp'),
    ),
    lowest: Math.min(plot.top, ...there.map(({ top }) => top)),
  };
}

export interface Stretch extends Exposure {
  readonly from: Spot;
  readonly to: Spot;
}

/** A floor's edges, divided wherever their exposure changes. */
export const stretchesOf = (plots: readonly Plot[], plot: Plot): Stretch[] =>
  edgesOf(plot.outline).flatMap(([start, end]) => {
    const margin = PROBE_METRES / apart(start, end);
    const crossings = plots.flatMap(({ sides }) =>
      sides
        .map((side) => beyond(side, start) / (beyond(side, start) - beyond(side, end)))
        .filter(
          (fraction) => fraction > margin && fraction < 1 - margin && isWithin(sides, along(start, end, fraction)),
        ),
    );
    const stretches: Stretch[] = [];
    let reached = 0;
    for (const fraction of [...crossings.toSorted((a, b) => a - b), 1]) {
      if (fraction - reached < margin) continue;
      const [from, to] = [along(start, end, reached), along(start, end, fraction)];
      const next = { from, to, ...exposureOf(plots, plot, from, to) };
      const last = stretches.at(-1);
      const same = last && OUTLOOK_KEYS.every((key) => last[key] === next[key]);
      stretches.splice(same ? -1 : stretches.length, 1, same ? { ...last, to } : next);
      reached = fraction;
    }
    return stretches;
  });

/** Whether some of the way from `start` to `end` runs along a stretch. */
export function runsAlong({ from, to }: Stretch, start: Spot, end: Spot): boolean {
  const side = sideOf(from, to);
  if (Math.max(Math.abs(beyond(side, start)), Math.abs(beyond(side, end))) > PROBE_METRES) return false;
  const placeOf = ([x, z]: Spot): number => side.x * z - side.z * x;
  return Math.min(placeOf(to), placeOf(end)) - Math.max(placeOf(from), placeOf(start)) > HAIR_METRES;
}
