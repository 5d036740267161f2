import type { Grid } from '../math/grid.ts';
import type { Vec3 } from '../math/vec3.ts';
import type { Material } from './impact.ts';

/** A box in an arena, turned about +Y. */
export interface Volume {
  readonly centre: Vec3;
  readonly size: Vec3;
  readonly yaw: number;
  /** How it is drawn. */
  readonly look: string;
  /** The crumble in which it falls, counted from 1, or 0 if it stays. */
  readonly falls: number;
}

/** A convex piece of an arena. It is drawn and collided from the same figures. */
export interface Piece extends Volume {
  /**
   * A ramp fills the lower half of its box and rises towards its own -Z. A prism is a regular polygon: `size.x` is its
   * width from flat to flat, and one flat faces its own -Z.
   */
  readonly shape: 'box' | 'ramp' | 'prism';
  readonly sides: number;
  /** The fraction of its width that a box or a prism has lost by its foot. */
  readonly taper: number;
  /** An index into `Content.surfaces`. */
  readonly surface: number;
  readonly material: Material;
}

/** A space that acts on whoever has their feet in it. A ladder is climbed, and a push goes, towards its own -Z. */
export interface Zone extends Volume {
  readonly kind: 'ladder' | 'water' | 'modifier';
  /** An index into `Content.modifiers`, or `NONE`. */
  readonly modifier: number;
  /** For a ladder: whether it is a wall of holds, which can be crossed sideways too, and costs stamina. */
  readonly sheer: boolean;
}

export interface Plane {
  readonly normal: Vec3;
  readonly offset: number;
}

/** A piece as collision sees it: the space behind all of its planes. */
export interface Solid {
  /** An index into `ArenaSpec.pieces`. */
  readonly piece: number;
  readonly planes: readonly Plane[];
  /** The same planes as `packPlanes` lays them out, which are several times quicker to run through. */
  readonly packed: Float64Array;
  readonly min: Vec3;
  readonly max: Vec3;
}

export interface Spawn {
  readonly position: Vec3;
  readonly yaw: number;
}

/** What stands of an arena at one time. */
export interface Terrain {
  readonly solids: readonly Solid[];
  /** Where each of them is. `solidsAndGrid` makes the two together. */
  readonly grid: Grid;
  readonly zones: readonly Zone[];
  /** The same for those, by `zonesAndGrid`. */
  readonly zoneGrid: Grid;
  readonly spawns: readonly Spawn[];
  /** The void begins below this height, */
  readonly killHeight: number;
  /** and this far from the arena's axis. */
  readonly killRadius: number;
}

export interface Crumble {
  /** How far into a duel its pieces fall. */
  readonly atTicks: number;
  /** What is left as they fall, and a little later, when the void has closed in after them. */
  readonly fallen: Terrain;
  readonly closed: Terrain;
}

export interface ArenaSpec {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Its colours are those of the arena with this id. */
  readonly palette: string;
  readonly pieces: readonly Piece[];
  /** All of it, before anything has fallen. */
  readonly whole: Terrain;
  readonly crumbles: readonly Crumble[];
}
