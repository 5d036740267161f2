import { BONES, type GameEvent } from '../events.ts';
import { otherSide, type Side, sideShape } from '../intent.ts';
import { createGrid, type Grid } from '../math/grid.ts';
import type { Ban, Mode, ModeSetUp } from '../modes/mode.ts';
import { mixObjectPoses, type ObjectPose, objectPoseCodec } from '../objects/object-pose.ts';
import { createHistory, type History } from '../pose/history.ts';
import { mixPoses, type Pose, poseCodec } from '../pose/pose.ts';
import {
  type AbilitySpec,
  ARCS,
  type ArenaSpec,
  type Content,
  type FighterSpec,
  FLAWS,
  LINES,
  type MoveSpec,
  NONE,
  type Offence,
  type StyleSpec,
  type Terrain,
  type WeaponSpec,
} from '../specs.ts';
import { codec } from './codec.ts';
import { type Fighter, fighterCodec } from './fighter.ts';
import { type GameObject, objectCodec, poolSizeFor } from './object.ts';
import { choice, fixed, flag, integer, metres, record, type ValueOf, vector } from './shape.ts';

export interface Rules extends Omit<ModeSetUp, 'enemySlots'> {
  /** A mode's id. */
  readonly mode: string;
  /** The first slots are the players', and the rest the mode's enemies'. */
  readonly playerSlots: number;
  /** How many enemies come at once, or 0 to leave that to the mode. */
  readonly horde: number;
  /** For whatever the mode draws at random. */
  readonly seed: number;
  /** Whether a tie is fought out. */
  readonly suddenDeath: boolean;
  /** Whether items arrive. */
  readonly items: boolean;
  readonly dashTicks: number;
  /** An index into `Content.styles`. */
  readonly style: number;
}

export const progressCodec = codec(
  record({
    tick: integer(),
    phase: choice(['countdown', 'fight', 'over']),
    /** The tick on which the phase began. */
    phaseTick: integer(),
    /** How long the fight has gone on, without its countdowns. */
    fightTicks: integer(),
    /** Where the fight has moved to, as an index into `Content.islands`. */
    island: integer(NONE),
    /** How many of the arena's crumbles have happened, and whether the void has yet to close in after the last. */
    crumbled: integer(),
    crumbling: flag(),
    /** How long nobody has been hurt. Once that is too long, only a circle is safe: see rules/closing-in.ts. */
    quietTicks: integer(),
    safeArea: record({ active: flag(), centre: vector(metres), radius: fixed(1024) }),
    /** How many items have been announced, and the `fightTicks` at which the last one was. */
    arrivals: record({ count: integer(), ticks: integer() }),
    suddenDeath: flag(),
    /** The winning team. `NONE` until there is one, and after a draw. */
    winner: integer(NONE),
  }),
);

/** An attack that has reached a target and waits for the target's defence. */
export const pendingHitCodec = codec(
  record({
    attack: integer(),
    attacker: integer(),
    hand: sideShape,
    /** Two of these three are `NONE`. Read what the other does with `impactOf`. */
    move: integer(NONE),
    effect: integer(NONE),
    missile: integer(NONE),
    /** The id of the missile. */
    object: integer(NONE),
    arc: choice(ARCS),
    line: choice(LINES),
    power: fixed(64),
    /** A blow of the haft or the flat. It is weaker, and neither carries, spikes, breaks a guard nor pierces. */
    glancing: flag(),
    flaw: choice(FLAWS),
    target: integer(),
    /** When the blade arrived: the tick, and how far through that tick. */
    tick: integer(),
    moment: fixed(256),
    bone: choice(BONES),
    point: vector(metres),
    /** From the attacker to the target. */
    yaw: fixed(4096),
    /** What a weapon of the target's did about it, with which hand, and as part of which attack of its own. */
    defence: choice(['none', 'block', 'parry', 'clash']),
    guardHand: sideShape,
    counterAttack: integer(),
    /** A shield that was only `carried` costs more. A guard by button that was `drawn` to the blow has yet to be put there. */
    guarding: choice(['held', 'carried', 'drawn']),
    /** Whether the attacker saw its blade stopped, and whether it has been told so ahead of the verdict. */
    stopped: flag(),
    sparked: flag(),
  }),
);

export type PendingHit = ValueOf<typeof pendingHitCodec>;

/** Who and what is near, so that nothing has to be tried against everything. Each tick builds it afresh before using it. */
export interface BroadPhase {
  /** Fighters' feet, the ids of the fields, and the empty vehicles, as they were on the tick before. */
  readonly feet: Grid;
  fields: readonly number[];
  parked: readonly GameObject[];
  /** The ids of at least all that is out of hand and could be taken. */
  readonly loose: number[];
  /** Bodies and incoming blades, as they have moved on this tick. */
  readonly bodies: Grid;
  readonly blades: Grid;
}

export const MAX_SKILL = 10;
export const DAMAGE_PER_SKILL = 0.02;

export interface World<ModeState = unknown> extends ValueOf<typeof progressCodec> {
  readonly content: Content;
  /** The arena that was chosen, and the one that is being fought in, which may be an island. */
  readonly firstArena: ArenaSpec;
  readonly arena: ArenaSpec;
  readonly mode: GameMode<ModeState>;
  readonly rules: Rules;
  /** By slot and then by weapon, the level of skill that its player brought. Only some modes count it. */
  readonly skills: (readonly number[])[];

  readonly fighters: readonly Fighter[];
  readonly objects: readonly GameObject[];
  readonly modeState: ModeState;
  readonly pendingHits: PendingHit[];
  readonly poses: History<Pose>;
  readonly objectPoses: History<ObjectPose>;

  readonly broadPhase: BroadPhase;
  /** What happened on the latest tick. */
  readonly events: GameEvent[];
  /** While it is set, `step` changes nothing. */
  frozen: boolean;
}

export type GameMode<State = unknown> = Mode<World<State>, State>;

const CELL_METRES = 1;

/** All that a snapshot carries of a world besides its progress, with every slot vacant. */
const createState = (mode: GameMode, slots: number): Pick<World, 'fighters' | 'objects' | 'modeState'> => ({
  fighters: Array.from({ length: slots }, (_, id) => Object.assign(fighterCodec.create(), { id })),
  objects: Array.from({ length: poolSizeFor(slots) }, () => objectCodec.create()),
  modeState: mode.state.create(),
});

function arenaOfRoaming(this: World): ArenaSpec {
  return this.content.islands[this.island] ?? this.firstArena;
}

/** In a mode that roams, `arena` follows from the state, so it is right after any rewind or snapshot. */
const followIsland = (world: World): World =>
  world.mode.roams ? Object.defineProperty(world, 'arena', { get: arenaOfRoaming }) : world;

/** A world of vacant slots. `enter` in rules/roster.ts puts a fighter in one. */
export function createWorld(content: Content, arena: ArenaSpec, mode: GameMode, rules: Rules, slots: number): World {
  const grid = (): Grid => createGrid(CELL_METRES);
  const progress = progressCodec.create();
  progress.phase = rules.countdownTicks > 0 ? 'countdown' : 'fight';
  const world: World = {
    ...progress,
    ...createState(mode, slots),
    content,
    firstArena: arena,
    arena,
    mode,
    rules,
    skills: Array.from({ length: slots }, () => []),
    pendingHits: [],
    poses: createHistory(poseCodec, mixPoses, slots),
    objectPoses: createHistory(objectPoseCodec, mixObjectPoses, poolSizeFor(slots)),
    broadPhase: { feet: grid(), fields: [], parked: [], loose: [], bodies: grid(), blades: grid() },
    events: [],
    frozen: false,
  };
  return followIsland(world);
}

/** Another state of the same match, which shares its history of poses. */
export const twinOf = (world: World): World =>
  followIsland({ ...world, ...createState(world.mode, world.fighters.length), events: [] });

export const isPlayerSlot = ({ rules }: Pick<World, 'rules'>, id: number): boolean => id < rules.playerSlots;

/** Those in the players' slots, whether people or bots. */
export const playersOf = ({ fighters, rules }: World): Fighter[] =>
  fighters.slice(0, rules.playerSlots).filter(({ status }) => status !== 'vacant');

/** Stops or resumes the whole fight. It goes on exactly as if it had never stopped. */
export function setFrozen(world: World, frozen: boolean): void {
  world.frozen = frozen;
}

/** What stands of the arena now. */
export function terrainOf({ arena, crumbled, crumbling }: World): Terrain {
  if (crumbled === 0) return arena.whole;
  return crumbling ? arena.crumbles[crumbled - 1].fallen : arena.crumbles[crumbled - 1].closed;
}

export const forbids = ({ mode }: Pick<World, 'mode'>, what: Ban): boolean => mode.bans?.includes(what) === true;

/** Whether blows can be struck: the fight is on, and its mode has called no halt. */
export const isInPlay = (world: World): boolean => world.phase === 'fight' && world.mode.isHalted?.(world) !== true;

export const styleOf = ({ content, rules }: World): StyleSpec => content.styles[rules.style];

/** All that it takes to look up what a fighter is and holds. */
export type FighterContext = Pick<World, 'content' | 'objects'>;

export const specOf = (world: FighterContext, fighter: Fighter): FighterSpec => world.content.fighters[fighter.spec];

/** An index into `Content.weapons`. */
export const weaponIndexOf = ({ content, objects }: FighterContext, { held }: Fighter, side: Side): number =>
  held[side] === NONE ? content.emptyHand : objects[held[side]].spec;

export const weaponOf = (world: FighterContext, fighter: Fighter, side: Side): WeaponSpec =>
  world.content.weapons[weaponIndexOf(world, fighter, side)];

/** The hand that leads: the better one, unless only the other holds a weapon that can attack. */
export function mainSideOf(world: FighterContext, fighter: Fighter): Side {
  const { leadSide } = fighter;
  const other = otherSide(leadSide);
  return weaponOf(world, fighter, leadSide).offence || !weaponOf(world, fighter, other).offence ? leadSide : other;
}

/** The hand that strikes a move which is made by button. */
export const sideOfMove = (world: FighterContext, fighter: Fighter, move: MoveSpec): Side =>
  move.offHanded ? otherSide(mainSideOf(world, fighter)) : mainSideOf(world, fighter);

/** The main weapon's, or else the fists': the moves and stances that a fighter's buttons lead to. */
export const offenceOf = (world: FighterContext, fighter: Fighter): Offence =>
  weaponOf(world, fighter, mainSideOf(world, fighter)).offence ?? world.content.unarmed;

/** The move that a fighter is performing by button, if any. */
export const moveOf = (world: FighterContext, { action }: Fighter): MoveSpec | null =>
  action.move === NONE ? null : world.content.moves[action.move];

/** An index into `Content.abilities`, or `NONE`. */
export const abilityIndexOf = (world: FighterContext, fighter: Fighter, slot: number): number =>
  fighter.learnt[slot] === NONE ? specOf(world, fighter).abilities[slot] : fighter.learnt[slot];

export const abilityIn = (world: FighterContext, fighter: Fighter, slot: number): AbilitySpec | null =>
  world.content.abilities[abilityIndexOf(world, fighter, slot)] ?? null;

/** The ability that a fighter is casting, if any. */
export const castOf = (world: FighterContext, fighter: Fighter): AbilitySpec | null =>
  fighter.action.slot === NONE ? null : abilityIn(world, fighter, fighter.action.slot);
