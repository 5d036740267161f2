import type { Quat } from '../math/quat.ts';
import type { Vec3 } from '../math/vec3.ts';
import type { Stance } from './animation.ts';
import type { Impact, Material, Timing } from './impact.ts';

export const ARCS = ['horizontal', 'vertical', 'thrust'] as const;
export type Arc = (typeof ARCS)[number];

/** Where an attack comes from. Left and right are the attacker's. */
export const LINES = ['right', 'left', 'high', 'centre', 'low'] as const;
export type Line = (typeof LINES)[number];

/** What a button means in its context. Each move set maps these to its own moves. */
export const WRITTEN_ACTIONS = [
  'light',
  'sprintLight',
  'sprintHeavy',
  'guardLight',
  'guardHeavy',
  'airLight',
  'airHeavy',
  ...ARCS,
] as const;
export type WrittenAction = (typeof WRITTEN_ACTIONS)[number];

/** What the hand button leads to, which is alike for every weapon. */
export const HAND_ACTIONS = ['grab', 'hurl', 'throw', 'offThrow', 'catch', 'stoop', 'eat', 'pass'] as const;
export type HandAction = (typeof HAND_ACTIONS)[number];

/** With the four whose moves are derived from the written ones, every weapon has every line. */
export const ACTIONS = [...WRITTEN_ACTIONS, 'backhand', 'low', 'lowLight', 'bash', ...HAND_ACTIONS] as const;
export type Action = (typeof ACTIONS)[number];

/** What may cut a move's recovery short. */
export const CANCELS = ['dash', 'jump', 'guard', 'ability'] as const;
export type Cancel = (typeof CANCELS)[number];

export interface Capsule {
  a: Vec3;
  b: Vec3;
  radius: number;
}

export interface Guard extends Capsule {
  readonly material: Material;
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
  /** The parts that stop a blade, and are stopped. */
  readonly guards: readonly Guard[];
  /** The part that bashes: a shield's face, a pommel, or a bare fist. */
  readonly butt: Capsule;
  /** Null for a shield or an empty hand. */
  readonly offence: Offence | null;
}

/** What the other hand holds along with a main weapon. Both are indices into `weapons`. */
export const offHandFor = (weapons: readonly WeaponSpec[], main: number): number =>
  weapons[main].offence?.offHand ?? main;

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
  /** The speed of a tracked hand at which it strikes with all its force. */
  readonly fullPowerSpeed: number;
  /** Indices into `Content.moves`. */
  readonly actions: Readonly<Record<Action, number>>;
  /** Indices into `Content.animations`. */
  readonly stances: Readonly<Record<Stance, number>>;
  /** For each of `Content.abilities`, the animation in which it is cast with this weapon in hand. */
  readonly casts: readonly number[];
}

export type StrikingParts = Pick<Offence, 'edge' | 'haft' | 'flats'>;

export const strikingPartsOf = ({ offence, butt }: WeaponSpec, { blunt }: MoveSpec): StrikingParts =>
  offence && !blunt ? offence : { edge: butt, haft: null, flats: false };

/** A move as one weapon performs it: that weapon's speed, weight and knockback are already applied. */
export interface MoveSpec extends Impact, Timing {
  readonly id: string;
  /** Only a strike hurts with what is held. The rest are for the rules in hands/. */
  readonly verb: 'strike' | 'grab' | 'hurl' | 'throw' | 'take' | 'eat' | 'pass';
  readonly arc: Arc;
  /** As a right-hander strikes it. */
  readonly line: Line;
  /** Whether it is struck with the weapon's `butt`, and not its edge. */
  readonly blunt: boolean;
  /** Whether the off hand's weapon strikes it. */
  readonly offHanded: boolean;
  readonly stamina: number;
  /** The move that another light press leads to, or `NONE`. */
  readonly chainsTo: number;
  readonly cancels: readonly Cancel[];
  /** It first runs at an opponent who is ahead and no farther than this. */
  readonly closesMetres: number;
  /** Carries the fighter along as the blow is struck, free of friction. */
  readonly lungeSpeed: number;
  /** In the air, the vertical speed that it sets: a lift as it begins, or a dive as the blow is struck. */
  readonly verticalSpeed: number;
  /** Its time runs 0 to 1 in the startup, 1 to 2 while active, and 2 to 3 in the recovery. */
  readonly animation: number;
}
