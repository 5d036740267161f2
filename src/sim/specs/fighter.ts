import type { DamageType } from './impact.ts';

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
  /** A line for whoever is choosing. */
  readonly role: string;
  readonly weapon: number;
  /** Indices into `Content.abilities`, in the order of `ABILITY_SLOTS`. */
  readonly abilities: readonly number[];
  readonly walkSpeed: number;
  readonly sprintSpeed: number;
  readonly dashSpeed: number;
  readonly jumpSpeed: number;
  readonly gravity: number;
  /** The share of each type of damage that never arrives. */
  readonly armour: Readonly<Record<DamageType, number>>;
  readonly build: Build;
}
