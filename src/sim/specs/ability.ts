import type { Impact, Timing } from './impact.ts';

export const ABILITY_SLOTS = ['primary', 'secondary', 'recovery', 'ultimate'] as const;
export type AbilitySlot = (typeof ABILITY_SLOTS)[number];

interface Lasting {
  /** The ability or the item that it comes from. */
  readonly source: { readonly id: string; readonly name: string };
  /** Whether it also acts on whoever set it off, and on their team. */
  readonly friendlyFire: boolean;
  /** How it is drawn and heard. */
  readonly look: string;
  readonly ticks: number;
}

export interface Projectile extends Lasting {
  readonly kind: 'projectile';
  readonly radius: number;
  readonly speed: number;
  readonly gravity: number;
  /** Null for one that only carries its burst. */
  readonly impact: Impact | null;
  /** The index in `Content.effects` of what it leaves where it ends, or `NONE`. A hit of its own leaves no blast. */
  readonly burst: number;
}

export interface Blast extends Lasting {
  readonly kind: 'blast';
  readonly radius: number;
  /** Whether it goes along with its caster, and ends with the cast. */
  readonly follows: boolean;
  readonly impact: Impact;
}

/** It always goes along with its caster. */
export interface Cone extends Lasting {
  readonly kind: 'cone';
  /** A charge lengthens it by as much as it strengthens it. */
  readonly metres: number;
  /** From its axis to its side. */
  readonly halfAngle: number;
  readonly impact: Impact;
}

/** Gives a modifier to every opponent inside it. */
export interface AreaField extends Lasting {
  readonly kind: 'field';
  readonly radius: number;
  readonly modifier: number;
}

/** What an ability leaves in the arena for a time. */
export type EffectSpec = Projectile | Blast | Cone | AreaField;

/** Sets off an effect, this far from the caster's aim. Those that set off on one tick are one attack. */
export interface Release {
  readonly kind: 'release';
  readonly effect: number;
  readonly yaw: number;
  readonly pitch: number;
  /** Whether it sets off level, from knee height, and so can be jumped. */
  readonly low: boolean;
}

/** Throws the caster: level at `speed` for `ticks`, free of friction, and upward or, for as long, downward. */
export interface Impulse {
  readonly kind: 'impulse';
  readonly along: 'aim' | 'stick';
  readonly speed: number;
  readonly up: number;
  readonly ticks: number;
  /** Whether the caster passes through blows and bodies meanwhile. */
  readonly intangible: boolean;
}

export interface SelfModifier {
  readonly kind: 'modifier';
  readonly modifier: number;
}

export interface ModeChange {
  readonly kind: 'mode';
  readonly mode: 'grapple';
  readonly metres: number;
}

/** `at` counts from the first active tick. */
export type AbilityPart = { readonly at: number } & (Release | Impulse | SelfModifier | ModeChange);

export interface AbilitySpec extends Timing {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly cooldownTicks: number;
  /** Whether a landing skips to its last active tick. */
  readonly endsOnLanding: boolean;
  readonly parts: readonly AbilityPart[];
}
