// What the simulation is told about fighters, weapons, moves and arenas. Specs never change during a match, and state
// refers to them by their index in `Content`.
import type { Quat } from './math/quat.ts';
import type { Vec3 } from './math/vec3.ts';

export const ARCS = ['horizontal', 'vertical', 'thrust'] as const;
export type Arc = (typeof ARCS)[number];

export const DAMAGE_TYPES = ['slash', 'pierce', 'blunt'] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** What a button means in its context. Each weapon maps these to its own moves. */
export const ACTIONS = ['light', 'airLight', 'airHeavy', ...ARCS] as const;
export type Action = (typeof ACTIONS)[number];

export const STANCES = [
  'ready',
  'sprint',
  'rise',
  'fall',
  'dash',
  'guard',
  'flinch',
  'launched',
  'stagger',
  'victory',
] as const;
export type Stance = (typeof STANCES)[number];

/** Stands for "no fighter", "no move" or "no team" wherever an index is expected. */
export const NONE = -1;

export interface Capsule {
  a: Vec3;
  b: Vec3;
  radius: number;
}

/** A skeleton's measures, in metres. */
export interface Build {
  readonly hipHeight: number;
  readonly hipHalfWidth: number;
  /** From the hips to the base of the neck. */
  readonly spine: number;
  /** From the base of the neck to the centre of the head, which is level with the eyes. */
  readonly neck: number;
  readonly shoulderHalfWidth: number;
  /** How far the shoulders sit below the base of the neck. */
  readonly shoulderDrop: number;
  readonly upperArm: number;
  /** From the elbow to the centre of the fist. */
  readonly forearm: number;
  readonly thigh: number;
  readonly shin: number;
  readonly ankleHeight: number;
  readonly headRadius: number;
  readonly torsoRadius: number;
  readonly limbRadius: number;
}

export interface FighterSpec {
  readonly id: string;
  readonly name: string;
  /** The model that draws it. */
  readonly model: string;
  readonly weapon: number;
  readonly walkSpeed: number;
  readonly sprintSpeed: number;
  readonly dashSpeed: number;
  readonly jumpSpeed: number;
  readonly gravity: number;
  /** The share of each type of damage that never arrives. */
  readonly armour: Readonly<Record<DamageType, number>>;
  readonly build: Build;
}

/** Anything held in a hand. Its own frame has the fist at the origin and the blade, or a shield's face, along -Z. */
export interface WeaponSpec {
  readonly id: string;
  readonly name: string;
  readonly model: string;
  /** From the fist to the farthest point along -Z. */
  readonly reachMetres: number;
  /** The radius round the fist that holds all of it. */
  readonly extentMetres: number;
  /** Scales the stamina that its attacks cost. */
  readonly weight: number;
  /** Scales the base knockback of its moves. */
  readonly knockback: number;
  /** How long a tracked weapon stays spent after it lands. */
  readonly cooldownTicks: number;
  /** Stamina lost for each point of damage that it blocks. */
  readonly blockCost: number;
  /** By `Side`, how it sits in a tracked hand: its frame is the grip's, turned by this. */
  readonly holds: readonly Quat[];
  /** The parts that stop a blade. */
  readonly guards: readonly Capsule[];
  /** Null for a shield or an empty hand. */
  readonly offence: Offence | null;
}

export interface Offence {
  /** The edge, head or point: the part that does full damage. */
  readonly edge: Capsule;
  /** The shaft from butt to head, which only deals glancing blows. */
  readonly haft: Capsule | null;
  /** Whether the edge has flats, which face along X and only deal glancing blows. */
  readonly flats: boolean;
  /** Index into `Content.weapons` of what the other hand holds. */
  readonly offHand: number;
  /** For a two-handed weapon, how far ahead of the fist a keyed second hand rests, and how far it may slide. */
  readonly secondHand: { readonly restMetres: number; readonly slidMetres: number } | null;
  /** About how long its head takes to catch up with a tracked hand. */
  readonly trailTicks: number;
  /** Indices into `Content.moves`. */
  readonly actions: Readonly<Record<Action, number>>;
  /** Indices into `Content.animations`. */
  readonly stances: Readonly<Record<Stance, number>>;
}

/** A move as one weapon performs it: that weapon's speed, weight and knockback are already applied. */
export interface MoveSpec {
  readonly id: string;
  readonly arc: Arc;
  readonly heavy: boolean;
  /** Whether the off hand's weapon strikes it. */
  readonly offHanded: boolean;
  readonly startupTicks: number;
  readonly activeTicks: number;
  readonly recoveryTicks: number;
  readonly stamina: number;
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
  /** The share of its damage that goes through a block, and the share of armour that it ignores. */
  readonly pierce: number;
  readonly blockable: boolean;
  readonly parryable: boolean;
  readonly chargeable: boolean;
  /** The move that another light press leads to, or `NONE`. */
  readonly chainsTo: number;
  /** Whether a dash may cut the recovery short. */
  readonly dashCancels: boolean;
  /** Carries the fighter along as the blow is struck, free of friction. */
  readonly lungeSpeed: number;
  /** In the air, the vertical speed that it sets: a lift as it begins, or a dive as the blow is struck. */
  readonly verticalSpeed: number;
  /** Its time runs 0 to 1 in the startup, 1 to 2 while active, and 2 to 3 in the recovery. */
  readonly animation: number;
}

export interface Key {
  readonly at: number;
  /** How the way to this key is paced. */
  readonly ease: 'smooth' | 'linear' | 'in' | 'out';
  /** Laid out as `Channel` in pose/rig.ts says. */
  readonly rig: readonly number[];
}

export interface Animation {
  readonly keys: readonly Key[];
  readonly loops: boolean;
}

/** A convex piece of an arena. It is drawn and collided from the same figures. */
export interface Piece {
  /** A ramp fills the lower half of its box and rises towards its own -Z. A prism is a regular polygon. */
  readonly shape: 'box' | 'ramp' | 'prism';
  readonly centre: Vec3;
  /** For a prism, `x` is the width from flat to flat, and one flat faces its own -Z. */
  readonly size: Vec3;
  readonly yaw: number;
  readonly sides: number;
  /** The share of its width that a box or a prism has lost by its foot. */
  readonly taper: number;
  /** How it is drawn. */
  readonly look: string;
}

export interface Plane {
  readonly normal: Vec3;
  readonly offset: number;
}

/** A piece as collision sees it: the space behind all of its planes. */
export interface Solid {
  readonly planes: readonly Plane[];
  readonly min: Vec3;
  readonly max: Vec3;
}

export interface Spawn {
  readonly position: Vec3;
  readonly yaw: number;
}

export interface ArenaSpec {
  readonly id: string;
  readonly name: string;
  readonly pieces: readonly Piece[];
  readonly solids: readonly Solid[];
  readonly spawns: readonly Spawn[];
  /** The void begins below this height, */
  readonly killHeight: number;
  /** and this far from the arena's axis. */
  readonly killRadius: number;
}

export interface Content {
  readonly fighters: readonly FighterSpec[];
  readonly weapons: readonly WeaponSpec[];
  readonly moves: readonly MoveSpec[];
  readonly animations: readonly Animation[];
  readonly arenas: readonly ArenaSpec[];
}
