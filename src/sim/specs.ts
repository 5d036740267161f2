// What the simulation is told about fighters, weapons, moves and arenas. Specs never change during a match, and state
// refers to them by their index in `Content`.

import type { AbilitySpec, EffectSpec } from './specs/ability.ts';
import type { Animation } from './specs/animation.ts';
import type { ArenaSpec } from './specs/arena.ts';
import type { ArmourSpec, VehicleSpec } from './specs/equipment.ts';
import type { ExpeditionTables } from './specs/expedition.ts';
import type { FighterSpec } from './specs/fighter.ts';
import type { ItemSpec, MissileSpec } from './specs/item.ts';
import type { ModifierSpec, StyleSpec, SurfaceSpec } from './specs/movement.ts';
import type { WavePlan } from './specs/waves.ts';
import type { MoveSpec, Offence, WeaponSpec } from './specs/weapon.ts';

export * from './specs/ability.ts';
export * from './specs/animation.ts';
export * from './specs/arena.ts';
export * from './specs/equipment.ts';
export type * from './specs/expedition.ts';
export * from './specs/fighter.ts';
export * from './specs/impact.ts';
export * from './specs/item.ts';
export * from './specs/movement.ts';
export * from './specs/waves.ts';
export * from './specs/weapon.ts';

/** Stands for "no fighter", "no move" or "no team" wherever an index is expected. */
export const NONE = -1;
export const isInOrNone = (table: readonly unknown[], index: number): boolean => index === NONE || index in table;
/** As other programs are told it. */
export const idOrNull = (id: number): number | null => (id === NONE ? null : id);

export interface Content extends ExpeditionTables {
  /** The text that it was read from, by path, for palettes and replays. No rule reads it. */
  readonly files: Readonly<Record<string, string>>;
  /** Those that players can choose, and after them the kinds of enemy. */
  readonly fighters: readonly FighterSpec[];
  readonly weapons: readonly WeaponSpec[];
  /** The one of `weapons` that stands for a hand which holds no object. */
  readonly emptyHand: number;
  /** How a fighter with no weapon fights. */
  readonly unarmed: Offence;
  readonly items: readonly ItemSpec[];
  /** One for each weapon, and then one for each item. */
  readonly missiles: readonly MissileSpec[];
  readonly moves: readonly MoveSpec[];
  readonly abilities: readonly AbilitySpec[];
  readonly effects: readonly EffectSpec[];
  readonly animations: readonly Animation[];
  readonly arenas: readonly ArenaSpec[];
  readonly surfaces: readonly SurfaceSpec[];
  readonly modifiers: readonly ModifierSpec[];
  readonly styles: readonly StyleSpec[];
  readonly armours: readonly ArmourSpec[];
  readonly vehicles: readonly VehicleSpec[];
  readonly wavePlans: readonly WavePlan[];
}
