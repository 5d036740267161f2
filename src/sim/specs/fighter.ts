import type { Armour } from './impact.ts';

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

/** What a mode's enemy has besides all that any fighter has. */
export interface EnemySpec {
  /** The team of its faction. */
  readonly team: number;
  readonly health: number;
  /** The damage that it takes before a hit can interrupt it. */
  readonly poise: number;
  /** Scales the damage and knockback of its blows. */
  readonly power: number;
}

export interface FighterSpec {
  readonly id: string;
  readonly name: string;
  /** The model that draws it. */
  readonly model: string;
  /** A line for whoever is choosing. */
  readonly role: string;
  readonly weapon: number;
  /** Indices into `Content.abilities`, in the order of `ABILITY_SLOTS`. An enemy may have `NONE` in any. */
  readonly abilities: readonly number[];
  readonly walkSpeed: number;
  readonly sprintSpeed: number;
  readonly dashSpeed: number;
  readonly jumpSpeed: number;
  readonly gravity: number;
  readonly armour: Armour;
  /** Null for a fighter whom players can choose. */
  readonly enemy: EnemySpec | null;
  readonly build: Build;
  /** How many times a fighter's size it is. Its `build` is that large already, and its animations' keys are stretched to fit. */
  readonly size: number;
}
