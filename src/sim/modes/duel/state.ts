import { LINES } from '../../specs.ts';
import { codec } from '../../state/codec.ts';
import { choice, fixed, flag, integer, list, record, type ValueOf } from '../../state/shape.ts';
import type { World } from '../../state/world.ts';

export const MAX_FENCERS = 16;

const fencerShape = record({
  touches: integer(),
  /** Whether it has scored since the fight last went on. */
  scored: flag(),
  /** How hard it has pressed since then, in metres gained. */
  pressure: fixed(256),
  /** The line of its latest touch, how many running were in that line, and for how much more fencing it is stale. */
  line: choice(LINES),
  lineTouches: integer(),
  staleTicks: integer(),
  /** Whether it left no room when the fight last went on, and cannot score yet. */
  crowds: flag(),
});

export const duelCodec = codec(
  record({
    /** The tick of the latest touch, and the tick on which the halt for it ends or ended. */
    touchTick: integer(),
    resumeTick: integer(),
    /** How long they have fenced since then. */
    fencedTicks: integer(),
    /** By slot. */
    fencers: list(MAX_FENCERS, fencerShape),
  }),
);

export type DuelState = ValueOf<typeof duelCodec>;
export type DuelWorld = World<DuelState>;

export const isDuel = (world: World): world is DuelWorld => world.mode.state === duelCodec;
