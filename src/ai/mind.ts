// All that a bot knows and intends. It is declared like the simulation's state, so a match can be rewound with its bots.
import { NONE } from '../sim/specs.ts';
import { codec } from '../sim/state/codec.ts';
import { choice, fixed, flag, integer, list, record, type ValueOf, vector } from '../sim/state/shape.ts';

/** Bots differ in reaction and judgement only. Their bodies obey the rules like anyone's. */
export interface Temperament {
  readonly name: string;
  /** How old everything is by the time that the bot has seen it. */
  readonly reactionTicks: number;
  /** How often it answers an attack that it sees in time, in each way. */
  readonly guardChance: number;
  readonly parryChance: number;
  readonly dodgeChance: number;
  /** How often it strikes at an opening. */
  readonly punishChance: number;
  readonly aggression: number;
  /** How far it may misjudge the distance for an attack. */
  readonly rangeErrorMetres: number;
  /** How long it takes to gather its wits off the stage. */
  readonly recoveryDelayTicks: number;
}

export const MAX_REACTION_TICKS = 36;

const LINES = ['centre', 'left', 'right', 'high'] as const;
export type Line = (typeof LINES)[number];

/** What can be told of an opponent by looking. */
const sightingShape = record({
  id: integer(NONE),
  position: vector(fixed(256)),
  velocity: vector(fixed(64)),
  airborne: flag(),
  percent: integer(),
  /** `open` is unable to act for now; `shielded` is unable to be hurt. */
  doing: choice(['nothing', 'attacking', 'guarding', 'open', 'shielded']),
  /** For an attack, how long until it could land. For an opening, how long it lasts. */
  ticksLeft: integer(),
  /** Where an attack will come from, as the bot faces it. */
  line: choice(LINES),
  /** Tells one attack from the next. */
  attack: integer(),
  reachMetres: fixed(64),
});

export const sightingCodec = codec(sightingShape);

export const PLANS = ['circle', 'retreat', 'guard', 'dodge', 'combo', 'sweep', 'chop', 'thrust', 'leap'] as const;

export const mindCodec = codec(
  record({
    seed: integer(),
    /** Sightings on their way from the eye, by tick. */
    glimpses: list(MAX_REACTION_TICKS + 1, sightingShape),
    /** The opponent as last seen, and how long ago that was. */
    foe: sightingShape,
    unseenTicks: integer(),

    plan: choice(PLANS),
    /** How long until the plan is given up, and how long it waits before it acts. */
    planTicks: integer(),
    waitTicks: integer(),
    /** Whether the plan's blow has been begun. */
    struck: flag(),
    /** Whether its arms are still at it, for a bot that fights through poses. */
    busy: flag(),
    /** Whether the guard in hand is timed to parry. */
    parries: flag(),
    /** Light presses still to make, or ticks still to hold a heavy. */
    effort: integer(),
    /** Which way round it circles: -1 or 1. */
    turning: integer(1),
    /** How it misjudges the distance for this plan, in hundredths of the most that it may. */
    rangeError: integer(),
    /** The attack that it has already made up its mind about, and whether it has done so for the present opening. */
    answered: integer(),
    sawOpening: flag(),
    offStageTicks: integer(),
  }),
);

export type Sighting = ValueOf<typeof sightingShape>;
export type Mind = ValueOf<typeof mindCodec>;
export type Plan = Mind['plan'];
