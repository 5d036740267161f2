export const DAMAGE_TYPES = ['slash', 'pierce', 'blunt'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** What a weapon can touch. */
export const MATERIALS = ['stone', 'steel', 'wood', 'flesh'] as const;
export type Material = (typeof MATERIALS)[number];

/** Why a blow did less than it looked. */
export const FLAWS = [
  'none',
  /** The haft or the flat struck. */
  'glancing',
  /** A stroke with a heavy's arc had no wind-up. */
  'unwound',
  /** Its wielder was flinching from a light hit. */
  'shaken',
  /** It came late in a flurry. */
  'flagging',
  /** A mode does not let it score: its line has scored too often, or its wielder left no room after a halt. */
  'stale',
  'crowding',
  /** The rest make it no attack at all: the weapon had not recovered from its last blow, there was no stamina, or it was ghostly. */
  'spent',
  'winded',
  'ghostly',
] as const;
export type Flaw = (typeof FLAWS)[number];

/** The fraction of each type of damage that never arrives. */
export type Armour = Readonly<Record<DamageType, number>>;

/** What an attack does when it hits, be it a blade, a bomb or a flame. */
export interface Impact {
  readonly heavy: boolean;
  readonly damage: number;
  readonly damageType: DamageType;
  /** Launch speeds at 0%, in metres a second: away from the attacker, and upward. */
  readonly baseKnockback: number;
  readonly lift: number;
  /** Whether it keeps its whole force for every body in its path, and shoves a guard along. */
  readonly carries: boolean;
  /** If not 0, the downward launch speed at 0% that takes the place of the lift against a target in the air. */
  readonly spike: number;
  /** Scales the stamina that blocking it costs. */
  readonly guardDamage: number;
  /** The fraction of its damage that goes through a block, and the fraction of armour that it ignores. */
  readonly pierce: number;
  readonly blockable: boolean;
  readonly parryable: boolean;
}

/** The three parts of anything that owns the body for a time. */
export interface Timing {
  readonly startupTicks: number;
  readonly activeTicks: number;
  readonly recoveryTicks: number;
  /** Whether holding its button holds it back, and makes it stronger. */
  readonly chargeable: boolean;
}
