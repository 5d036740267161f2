import { NONE } from '../specs.ts';
import { angle, choice, fixed, flag, integer, list, metres, record, type ValueOf, vector } from './shape.ts';

export const MAX_VEHICLES = 3;
export const OFFERS = 3;

/** A vehicle with nobody in it. */
const parkedShape = record({
  spec: integer(NONE),
  health: fixed(16),
  position: vector(metres),
  yaw: angle(16),
  /** Whether it stands where it arrived. */
  delivered: flag(),
});

/** `index` is into `Content.weapons` or `Content.armours`. */
const offerShape = record({ kind: choice(['weapon', 'armour']), index: integer() });

export const siegeShape = record({
  /** The wave that is being fought or was last beaten, counted from 1. */
  wave: integer(),
  resting: flag(),
  /** The `fightTicks` at which the next enemy may arrive, or the rest ends. */
  nextTicks: integer(),
  /** How many enemies this wave has, and how many of them have arrived. */
  size: integer(),
  arrived: integer(),
  offers: list(OFFERS, offerShape),
  parked: list(MAX_VEHICLES, parkedShape),
});

export type Parked = ValueOf<typeof parkedShape>;
export type Offer = ValueOf<typeof offerShape>;
