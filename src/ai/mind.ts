// All that a bot knows and intends. It is declared like the simulation's state, so a match can be rewound with its bots.

import { LINES, NONE } from '../sim/specs.ts';
import { codec, packedList } from '../sim/state/codec.ts';
import { angle, bounded, choice, fixed, flag, integer, record, type ValueOf, vector } from '../sim/state/shape.ts';
import { habitsShape } from './habits.ts';
import { routeShape } from './navigation/route.ts';

/** Bots differ in reaction and judgement only. Their bodies obey the rules like anyone's. */
export interface Temperament {
  readonly id: string;
  readonly name: string;
  /** From 1 for the easiest. */
  readonly level: number;
  /** How old everything is by the time that the bot has seen it. */
  readonly reactionTicks: number;
  /** How often it answers an attack that it sees in time, in each way. */
  readonly guardChance: number;
  readonly parryChance: number;
  readonly dodgeChance: number;
  /** How often it strikes at an opening. */
  readonly punishChance: number;
  /** How often it steps out of a blow's reach, and how readily it feints and beats a guard aside. */
  readonly evadeChance: number;
  readonly feintChance: number;
  /** How much it makes of each repeat. It expects what it has seen about `1 / learning` times, and at 0 nothing. */
  readonly learning: number;
  /** The least time that it leaves a player in a headset to answer a blow. */
  readonly warningTicks: number;
  readonly aggression: number;
  /** How far it may misjudge the distance for an attack. */
  readonly rangeErrorMetres: number;
  /** How long it waits off the stage before it tries to recover. */
  readonly recoveryDelayTicks: number;
}

export const MAX_REACTION_TICKS = 36;

/** What can be told of an opponent by looking. */
const sightingShape = record({
  id: integer(NONE),
  position: vector(fixed(256)),
  velocity: vector(fixed(64)),
  /** How far off it was then. */
  metres: fixed(64),
  airborne: flag(),
  /** Whether it is plainly played in a headset, and whether it is in a vehicle. */
  vr: flag(),
  riding: flag(),
  percent: integer(),
  /** `open` is unable to act for now; `reeling` has been hit; `shielded` is unable to be hurt; `gone` was seen to leave the arena. */
  doing: choice(['nothing', 'attacking', 'guarding', 'open', 'reeling', 'shielded', 'down', 'gone']),
  /** For an attack, how long until it could land. For an opening, how long it lasts. */
  ticksLeft: integer(),
  /** Whether a blow is under way, and the line of that or of the one that is being wound up. */
  striking: flag(),
  line: choice(LINES),
  /** The lines that are closed to the bot, a bit for each. */
  cover: integer(),
  /** Tells one attack from the next. */
  attack: integer(),
  /** How far its weapon reaches, or the attack that it is making. */
  reachMetres: fixed(64),
  unblockable: flag(),
  /** Whether that attack is a grab, which a strike beats. */
  grabbing: flag(),
});

export const sightingCodec = codec(sightingShape);

/** These take a permit. */
const ATTACKS = [
  'combo',
  'heavy',
  'feint',
  'beat',
  'leap',
  'rush',
  'counter',
  'grab',
  'fling',
  'primary',
  'secondary',
  'ultimate',
] as const;

export const PLANS = ['circle', 'flank', 'retreat', 'guard', 'bait', 'evade', 'dodge', 'help', ...ATTACKS] as const;

const point = vector(fixed(256));

const thoughts = {
  seed: integer(),
  /** Whether its fighter has been in the arena since this mind was last wiped. */
  awake: flag(),
  island: integer(NONE),

  /** The opponent whom its eyes follow, and whether that opponent has it in view at this moment. */
  watching: integer(NONE),
  watched: flag(),
  /** The opponent as last seen, and how long ago that was. */
  foe: sightingShape,
  unseenTicks: integer(),
  /** How long its foe has been running, how that path bends, in radians a tick, and how fast it goes round the bot, in radians a second. */
  course: record({ runTicks: integer(), bend: fixed(1 << 14), orbit: fixed(1 << 12) }),
  habits: habitsShape,
  /** When a blow last reached it or its guard. */
  jarredTick: integer(),
  /** How long its foe has lain, and the fallen foe whom it has done with. */
  fallenTicks: integer(),
  spared: integer(NONE),
  /** The nearest ally who is in trouble, and the nearest thing that it has a use for. */
  ally: record({ trouble: choice(['none', 'struck', 'down']), position: point }),
  prize: record({ kind: choice(['none', 'vehicle', 'goal', 'offer', 'thing']), position: point }),
  /** The way from which a blow came that it did not see, and how much longer it looks that way. */
  sting: record({ yaw: angle(10), ticks: integer() }),
  /** How many allies it has seen or heard fall on this tick. */
  losses: integer(),

  morale: bounded(1 << 14, 0, 1),
  fleeing: flag(),
  /** Its score when it last took that in. */
  tally: record({
    hits: integer(),
    blocks: integer(),
    parries: integer(),
    stamina: integer(),
    move: integer(NONE),
    guarded: flag(),
    damageTaken: fixed(16),
    vehicleHealth: fixed(16),
  }),

  permit: record({
    held: flag(),
    /** Whether others want the same target. */
    contested: flag(),
    /** How long it has waited for one, has held this one, and has cried out that it is coming. */
    waitedTicks: integer(),
    heldTicks: integer(),
    criedTicks: integer(),
    /** Where to wait without one. */
    slot: point,
  }),

  /** The spawn that it is making for or holds, and how long it has looked about there. */
  waypoint: integer(),
  lookTicks: integer(),
  /** The spawn from which an enemy's search works outwards. A sight of its foe ends the search. */
  searchOrigin: integer(NONE),
  /** How long it has gone without a fight, and whether that has made it give up its post or its round. */
  idleTicks: integer(),
  restless: flag(),
  /** How long it has been in a tank since it last dealt or took a hit. */
  stalemateTicks: integer(),
  route: routeShape,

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
  /** Whether the attack in hand is at an opening, whether that may close before it lands, and its line. */
  replies: flag(),
  gambles: flag(),
  line: choice(LINES),
  /** Light presses still to make, or ticks still to hold a heavy. */
  effort: integer(),
  /** Which way round it circles: -1 or 1. */
  turning: integer(1),
  /** How it misjudges the distance for this plan, in hundredths of the most that it may. */
  rangeError: integer(),
  /** The last attack that it has reacted to, and whether it has reacted to the present opening. */
  answered: integer(),
  sawOpening: flag(),
  /** When the last blow that it answered by habit was due. */
  anticipatedTick: integer(),
  offStageTicks: integer(),
  /** The last thrown thing that it has reacted to, by its attack. */
  answeredThrow: integer(),
};

const GLIMPSES = MAX_REACTION_TICKS + 1;

/** `glimpses` are sightings on their way from the eye, in a ring of ticks. */
export const mindCodec = codec(record({ ...thoughts, glimpses: packedList(GLIMPSES, sightingCodec) }));

interface Watcher {
  readonly mind: Mind;
  readonly character: { readonly temperament: Temperament };
}

/** A quick bot goes round only the start of the ring, and so writes where it has just read. */
function startOfGlimpse({ character }: Watcher, tick: number): number {
  const ticks = character.temperament.reactionTicks + 1;
  return ((tick + ticks) % ticks) * sightingCodec.fields.length;
}

export function keepGlimpse(watcher: Watcher, tick: number, glimpse: Sighting): void {
  sightingCodec.pack(glimpse, watcher.mind.glimpses, startOfGlimpse(watcher, tick));
}

export function readGlimpse(out: Sighting, watcher: Watcher, tick: number): Sighting {
  sightingCodec.unpack(out, watcher.mind.glimpses, startOfGlimpse(watcher, tick));
  return out;
}

export type Sighting = ValueOf<typeof sightingShape>;
export type Mind = ValueOf<typeof mindCodec>;
export type Plan = Mind['plan'];

export const isAttack = (plan: Plan): boolean => (ATTACKS as readonly Plan[]).includes(plan);
