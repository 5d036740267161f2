// The path that a bot is following, which is kept between ticks.
import { angle, choice, fixed, flag, integer, list, record, type ValueOf, vector } from '../../sim/state/shape.ts';

/** How a corner is reached from the one before. */
const LEGS = ['walk', 'drop', 'jump', 'ladder'] as const;
export type Leg = (typeof LEGS)[number];

/** A longer path is planned again from the last of these. */
export const MAX_CORNERS = 6;

const point = vector(fixed(256));

export const routeShape = record({
  /** Where it was planned to, when, and over how many solids. That count changes when the arena crumbles. */
  goal: point,
  plannedTick: integer(),
  solids: integer(),
  riding: flag(),
  /** When it was last followed. */
  followedTick: integer(),
  /** With no corners left, it goes straight at its goal. */
  corners: list(MAX_CORNERS, record({ position: point, leg: choice(LEGS) })),
  count: integer(),
  next: integer(),
  /** `open` needed no mesh, `whole` leads to the goal, `cut` has more to come, and `short` ends as near as can be. */
  kind: choice(['none', 'open', 'whole', 'cut', 'short']),
  /** How long it has been on a leg that is no walk, and whether it has left the ground on it. */
  crossingTicks: integer(),
  aloft: flag(),
  /** Where it last made headway, how long ago, and how many ways round it has tried since. */
  headway: point,
  stalledTicks: integer(),
  detours: integer(),
  /** Whether a vehicle is on such a way round, and which way that is. */
  aside: flag(),
  asideYaw: angle(12),
  /** For a vehicle in a fight: the place that it is making for, from where, until when, and which way round: -1 or 1. */
  station: point,
  setOff: point,
  stationTick: integer(),
  circling: integer(1),
  /** How many such places it has got to, or as near as it can, since it was last under way. */
  balks: integer(),
});

export type Route = ValueOf<typeof routeShape>;
