import type { Armour } from './impact.ts';

/** A piece that a defender may take between waves. */
export interface ArmourSpec {
  readonly id: string;
  readonly name: string;
  readonly absorbs: Armour;
}

export interface VehicleSpec {
  readonly id: string;
  readonly name: string;
  readonly health: number;
  readonly armour: Armour;
  /** The share of a launch that moves it. */
  readonly knockback: number;
  readonly speed: number;
  /** In radians a second. */
  readonly turnRate: number;
  readonly turretRate: number;
  /** An index into `Content.abilities`. Its startup is the gun's warning, and its cooldown the time to reload. */
  readonly gun: number;
}

export interface Wave {
  readonly name: string;
  /** Indices into `Content.fighters`, in the order that they arrive: for one defender, and for each further one. */
  readonly enemies: readonly number[];
  readonly reinforcements: readonly number[];
  /** How many of them are in the arena at a time, against one defender. */
  readonly atOnce: number;
  /** Indices into `Content.vehicles`. They arrive empty. */
  readonly vehicles: readonly number[];
}

export interface SiegeSpec {
  readonly id: string;
  readonly waves: readonly Wave[];
  /** The kinds that take turns to make up a single wave of a given number. */
  readonly horde: readonly number[];
}
