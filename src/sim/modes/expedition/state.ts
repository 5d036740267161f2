import { type IslandSpec, NONE, type RegionSpec } from '../../specs.ts';
import { codec } from '../../state/codec.ts';
import { type Fighter, isInArena } from '../../state/fighter.ts';
import { choice, fixed, flag, integer, list, record, type ValueOf, vector } from '../../state/shape.ts';
import type { World } from '../../state/world.ts';
import { rallyFields } from '../coop/fallen.ts';
import { gearFields } from '../coop/gear.ts';
import { COOP } from '../mode.ts';

export const REGIONS = 3;
/** The last stop of each region is its boss's lair. */
export const STOPS_PER_REGION = 4;
export const STOPS = REGIONS * STOPS_PER_REGION;

export const BELT_PLACES = 4;
export const MAX_RELICS_HELD = 16;
export const MAX_RELICS = 60;
export const SCHOOLS = 3;
export const MAX_OFFERS = 8;
export const MAX_TROOPS = 14;
/** The gifts that are things, and not amounts. A scene's outcome has at most one of each, and lists them first. */
export const THINGS = ['weapon', 'armour', 'item', 'relic', 'spell'] as const;

const heroShape = record({
  ...gearFields,
  ...rallyFields,
  embers: integer(),
  /** Indices into `Content.items`. */
  belt: list(BELT_PLACES, integer(NONE)),
  /** For each: how many of its moments have passed since it last acted, and the tick from which it can again. */
  relics: list(MAX_RELICS_HELD, record({ spec: integer(NONE), count: integer(), readyTick: integer() })),
  /** By school, the hits of its spells. */
  practice: list(SCHOOLS, integer()),
  /** A free hand that has closed on the amulet: where and how long it has kept still or, once that has woken it, how long it has been away. */
  amulet: record({ state: choice(['idle', 'held', 'awake']), spot: vector(fixed(128)), ticks: integer() }),
});

const offerShape = record({
  /** The party votes on a `gate`, a `choice` and going `onward`. The rest are gifts, which each hero may take for itself. */
  kind: choice(['none', 'gate', 'choice', 'onward', 'weapon', 'armour', 'item', 'relic', 'spell', 'embers']),
  /** A gate's or a choice's number, or else as in a `Gift`. */
  value: integer(),
  price: integer(),
  /** A hero takes only one of those that share a group other than 0. */
  group: integer(),
  secret: flag(),
  /** A bit for each hero who has taken it, or votes for it. */
  takenBy: integer(),
  object: integer(),
});

export const expeditionCodec = codec(
  record({
    seed: integer(),
    /** An index into `Content.difficulties`. */
    difficulty: integer(),
    /** By relic, whether this run does without it. */
    locked: list(MAX_RELICS, flag()),

    /** Counted from 0, and by stop the island that was come to. */
    stop: integer(),
    route: list(STOPS, integer(NONE)),
    /** A stop may open with a `camp` or a `scene`, in which there are no enemies yet. */
    stage: choice(['camp', 'scene', 'explore', 'leaving', 'won']),
    /** The `fightTicks` at which the stage began, and at which the vote ends. That is 0 while nobody has voted. */
    stageTicks: integer(),
    voteEndTicks: integer(),
    /** The offer that was voted for first, which wins a tie. */
    firstVote: integer(NONE),
    /** Whether the gates are shut, and how long heroes have stood by them without a blow being struck. */
    sealed: flag(),
    waitedTicks: integer(),
    /** This stop's scene, if it has one, and once it has ended what was chosen and rolled. A roll of 0 was not needed. */
    tale: record({
      scene: integer(NONE),
      choice: integer(NONE),
      roll: integer(),
      /** What each of the outcome's things turned out to be, or `NONE` if there was none left to give. */
      things: list(THINGS.length, integer(NONE)),
    }),
    /** A bit for each of the island's troops that is still in hiding. */
    hiding: integer(),
    boss: record({
      phase: integer(NONE),
      /** What it has left. This outlasts a fall. */
      health: fixed(16),
      parries: integer(),
      /** The tick until which its ward is broken. */
      openTick: integer(),
    }),

    offers: list(MAX_OFFERS, offerShape),
    /** By slot. */
    heroes: list(COOP.maxPlayers, heroShape),
  }),
);

export type ExpeditionState = ValueOf<typeof expeditionCodec>;
export type Hero = ValueOf<typeof heroShape>;
export type Offer = ValueOf<typeof offerShape>;
export type ExpeditionWorld = World<ExpeditionState>;

export const isExpedition = (world: World): world is ExpeditionWorld => world.mode.state === expeditionCodec;

export const islandOf = ({ content, island }: ExpeditionWorld): IslandSpec => content.islands[island];

export const regionOf = (world: ExpeditionWorld): RegionSpec => world.content.regions[islandOf(world).region];

export const enemiesOf = ({ fighters, rules }: World): Fighter[] => fighters.slice(rules.playerSlots).filter(isInArena);

export const heroOf = ({ modeState }: ExpeditionWorld, { id }: Fighter): Hero => modeState.heroes[id];

export const bitOf = ({ id }: Fighter): number => 1 << id;

export function setStage({ modeState, fightTicks }: ExpeditionWorld, stage: ExpeditionState['stage']): void {
  modeState.stage = stage;
  modeState.stageTicks = fightTicks;
}

/** Keeps these relics out of the run, and lets all others in. */
export function lockRelics({ content, modeState }: ExpeditionWorld, ids: readonly string[]): void {
  for (const [relic, { id }] of content.relics.entries()) modeState.locked[relic] = ids.includes(id);
}
