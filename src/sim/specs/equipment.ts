import type { Armour } from './impact.ts';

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
  /** The fraction of a launch that moves it. */
  readonly knockback: number;
  readonly speed: number;
  /** In radians a second. */
  readonly turnRate: number;
  readonly turretRate: number;
  /** An index into `Content.abilities`. Its startup is the gun's warning, and its cooldown the time to reload. */
  readonly gun: number;
}
