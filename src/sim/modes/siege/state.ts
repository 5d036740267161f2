import { NONE } from '../../specs.ts';
import { codec } from '../../state/codec.ts';
import { flag, integer, list, record, type ValueOf } from '../../state/shape.ts';
import type { World } from '../../state/world.ts';
import { rallyFields } from '../coop/fallen.ts';
import { gearFields } from '../coop/gear.ts';
import { COOP } from '../mode.ts';

export const OFFERS = 3;

const defenderShape = record({
  ...gearFields,
  /** The last wave after which it took an offer. */
  rewardedWave: integer(),
  ...rallyFields,
});

export const siegeCodec = codec(
  record({
    /** The wave that is being fought or was last beaten, counted from 1. */
    wave: integer(),
    resting: flag(),
    /** The `fightTicks` at which the next enemy may arrive, or the rest ends. */
    nextTicks: integer(),
    /** How many enemies this wave has, and how many of them have arrived. */
    size: integer(),
    arrived: integer(),
    /** The ids of the objects that are on offer during a rest. */
    offers: list(OFFERS, integer(NONE)),
    /** By slot. */
    defenders: list(COOP.maxPlayers, defenderShape),
  }),
);

export type SiegeState = ValueOf<typeof siegeCodec>;
export type Defender = ValueOf<typeof defenderShape>;
export type SiegeWorld = World<SiegeState>;

export const isSiege = (world: World): world is SiegeWorld => world.mode.state === siegeCodec;
