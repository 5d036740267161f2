import { BONES, type GameEvent } from '../events.ts';
import { LEFT, otherSide, RIGHT, type Side, sideShape } from '../intent.ts';
import { createHistory, type PoseHistory } from '../pose/history.ts';
import {
  type AbilitySpec,
  ARCS,
  type ArenaSpec,
  type Content,
  type FighterSpec,
  type MoveSpec,
  NONE,
  type Offence,
  type StyleSpec,
  type Terrain,
  type WeaponSpec,
} from '../specs.ts';
import { codec } from './codec.ts';
import { type Fighter, fighterCodec } from './fighter.ts';
import { choice, fixed, flag, integer, metres, record, type ValueOf, vector } from './shape.ts';
import { siegeShape } from './siege.ts';

export interface SiegeRules {
  /** An index into `Content.sieges`. */
  readonly plan: number;
  /** If not 0, there is a single wave of this many, all present at once. */
  readonly horde: number;
  /** The first places are the defenders', and the rest the enemies'. */
  readonly defenders: number;
  /** Decides what is offered between waves. */
  readonly seed: number;
}

export interface Rules {
  /** Knockouts that each fighter can take. With 0, fighters always return. */
  readonly stocks: number;
  /** How long the fight lasts. With 0 and no stocks nothing is at stake, and nobody wins. */
  readonly timeTicks: number;
  /** Whether a tie is fought out. */
  readonly suddenDeath: boolean;
  readonly countdownTicks: number;
  readonly dashTicks: number;
  /** An index into `Content.styles`. */
  readonly style: number;
  /** How many times longer than in a duel the arena takes to crumble. With 0 it never does. */
  readonly crumbleScale: number;
  /** Null in any other mode. In a Siege, `stocks` is how often a defender can get up unaided. */
  readonly siege: SiegeRules | null;
}

export const progressCodec = codec(
  record({
    tick: integer(),
    phase: choice(['countdown', 'fight', 'over']),
    /** The tick on which the phase began. */
    phaseTick: integer(),
    /** How long the fight has gone on, without its countdowns. */
    fightTicks: integer(),
    /** How many of the arena's crumbles have happened, and whether the void has yet to close in after the last. */
    crumbled: integer(),
    crumbling: flag(),
    suddenDeath: flag(),
    siege: siegeShape,
    /** The winning team. `NONE` until there is one, and after a draw. */
    winner: integer(NONE),
  }),
);

/** An attack that has reached a target and waits for the target's answer. */
export const pendingHitCodec = codec(
  record({
    attack: integer(),
    attacker: integer(),
    hand: sideShape,
    /** One of these two is `NONE`. Read what the other does with `impactOf`. */
    move: integer(NONE),
    effect: integer(NONE),
    arc: choice(ARCS),
    power: fixed(64),
    /** A blow of the haft or the flat. It is weaker, and neither carries, spikes, breaks a guard nor pierces. */
    glancing: flag(),
    target: integer(),
    /** When the blade arrived: the tick, and how far through that tick. */
    tick: integer(),
    moment: fixed(256),
    bone: choice(BONES),
    point: vector(metres),
    /** From the attacker to the target. */
    yaw: fixed(4096),
    /** What a weapon of the target's did about it, with which hand, and as part of which attack of its own. */
    answer: choice(['none', 'block', 'parry', 'clash']),
    guardHand: sideShape,
    counterAttack: integer(),
  }),
);

export type PendingHit = ValueOf<typeof pendingHitCodec>;

export interface World extends ValueOf<typeof progressCodec> {
  readonly content: Content;
  readonly arena: ArenaSpec;
  readonly rules: Rules;
  readonly fighters: readonly Fighter[];
  readonly pendingHits: PendingHit[];
  readonly poses: PoseHistory;
  /** By place and then by weapon, the level of skill that its player brought. It counts in a Siege only. */
  readonly skills: (readonly number[])[];
  /** What happened on the latest tick. */
  readonly events: GameEvent[];
  /** While it is set, `step` changes nothing. */
  frozen: boolean;
}

/** A world with `places` vacant places. `enter` in match/roster.ts puts a fighter in one. */
export function createWorld(content: Content, arena: ArenaSpec, rules: Rules, places: number): World {
  const progress = progressCodec.create();
  progress.phase = rules.countdownTicks > 0 ? 'countdown' : 'fight';
  // A spread would give each world a layout of its own, and slow down a server with several.
  return Object.assign(progress, {
    content,
    arena,
    rules,
    fighters: Array.from({ length: places }, (_, id) => Object.assign(fighterCodec.create(), { id })),
    pendingHits: [],
    poses: createHistory(places),
    skills: Array.from({ length: places }, () => []),
    events: [],
    frozen: false,
  });
}

/** Stops or resumes the whole fight. It goes on exactly as if it had never stopped. */
export function setFrozen(world: World, frozen: boolean): void {
  world.frozen = frozen;
}

/** What stands of the arena now. */
export function terrainOf({ arena, crumbled, crumbling }: World): Terrain {
  if (crumbled === 0) return arena.whole;
  return crumbling ? arena.crumbles[crumbled - 1].fallen : arena.crumbles[crumbled - 1].closed;
}

export const styleOf = ({ content, rules }: World): StyleSpec => content.styles[rules.style];

/** All that it takes to look up what a fighter is and holds. */
type Known = Pick<World, 'content'>;

export const specOf = (world: Known, fighter: Fighter): FighterSpec => world.content.fighters[fighter.spec];

export const weaponOf = (world: Known, fighter: Fighter, side: Side): WeaponSpec =>
  world.content.weapons[fighter.weapons[side]];

/** The hand that leads: the right, unless only the left can attack. */
export const mainSideOf = (world: Known, fighter: Fighter): Side =>
  weaponOf(world, fighter, RIGHT).offence ? RIGHT : LEFT;

/** The hand that strikes a move which is made by button. */
export const sideOfMove = (world: Known, fighter: Fighter, move: MoveSpec): Side =>
  move.offHanded ? otherSide(mainSideOf(world, fighter)) : mainSideOf(world, fighter);

/** The main weapon's: the moves and stances that a fighter's buttons lead to. */
export function offenceOf(world: Known, fighter: Fighter): Offence {
  const { offence } = weaponOf(world, fighter, mainSideOf(world, fighter));
  if (!offence) throw new Error(`fighter ${fighter.id} holds no weapon`);
  return offence;
}

/** The move that a fighter is performing by button, if any. */
export const moveOf = (world: Known, { action }: Fighter): MoveSpec | null =>
  action.move === NONE ? null : world.content.moves[action.move];

export const abilityIn = (world: Known, fighter: Fighter, slot: number): AbilitySpec | null =>
  world.content.abilities[specOf(world, fighter).abilities[slot]] ?? null;

/** The ability that a fighter is casting, if any. */
export const castOf = (world: Known, fighter: Fighter): AbilitySpec | null =>
  fighter.action.slot === NONE ? null : abilityIn(world, fighter, fighter.action.slot);
