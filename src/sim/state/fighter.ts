import { intentCodec } from '../intent.ts';
import { RIG_SIZE } from '../pose/rig.ts';
import { NONE } from '../specs.ts';
import { strokeCodec } from '../swing/stroke.ts';
import { codec } from './codec.ts';
import {
  angle,
  bounded,
  choice,
  fixed,
  flag,
  integer,
  list,
  metres,
  metresPerSecond,
  record,
  type ValueOf,
  vector,
} from './shape.ts';

export const MAX_PERCENT = 999;
export const MAX_STAMINA = 100;

const motorShape = record({
  jumpsLeft: integer(),
  coyoteTicks: integer(),
  jumpBufferTicks: integer(),
  dashBufferTicks: integer(),
  dashCooldownTicks: integer(),
  /** How long the fighter has run steadily. Enough of it is a sprint. */
  runTicks: integer(),
  /** What is left of this airtime's allowance. */
  airDashesLeft: integer(),
  floatTicksLeft: integer(),
  /** The direction that a dash or a lunge has locked. */
  driveYaw: angle(16),
});

/** Fighting by buttons. */
const actionShape = record({
  move: integer(NONE),
  /** How far the move has come. It stands still while a heavy is held back. */
  ticks: integer(),
  /** How long the heavy button was held for this move, and whether it still is. */
  chargeTicks: integer(),
  charging: flag(),
  /** How much longer it stays drawn back, for a fighter who hesitates. */
  pauseTicks: integer(),
  attack: integer(),
  /** Light presses waiting to continue the combo. */
  queuedLights: integer(),
  /** The move that a light press continues with, and for how much longer. */
  chainMove: integer(NONE),
  chainTicks: integer(),
  /** A press that came too early, and for how much longer it is kept. */
  buffered: choice(['none', 'light', 'heavy']),
  bufferTicks: integer(),
  /** How much longer this guard parries, and how long until a new guard may. */
  parryTicks: integer(),
  parryCooldownTicks: integer(),
});

/** Fighting by a tracked hand. */
const handShape = record({
  stroke: strokeCodec,
  /** Names the attack that this stroke is, or is 0 if it is none. */
  attack: integer(),
  /** Whether that attack followed a full wind-up, without which it stays light. */
  primed: flag(),
  /** The stamina that this stroke has cost, which a parry gives back. */
  paid: fixed(16),
  /** Where the weapon is in its to and fro: moving away from the front, held back, or neither. */
  carriage: choice(['forward', 'drawing', 'back']),
  windUpTicks: integer(),
  /** How long since this hand last moved briskly, up to a limit. */
  calmTicks: integer(),
  /** Set when it lands, until it is drawn back. */
  spent: flag(),
  cooldownTicks: integer(),
  /** Whether the other hand is on this weapon's haft. */
  steadied: flag(),
  /** How the weapon is turned away from the grip. Read it with `trailOf`. */
  trail: record({ x: bounded(512, -1, 1), y: bounded(512, -1, 1) }),
});

const animatorShape = record({
  animation: integer(NONE),
  time: fixed(240),
  /** The rig that the animation took over from, and for how much longer it shows. */
  from: list(RIG_SIZE, fixed(128)),
  blendTicks: integer(),
  /** The place in the walking cycle, and how much of that cycle shows. */
  stride: angle(10),
  gait: fixed(16),
});

export const fighterCodec = codec(
  record({
    /** Also its index in the world's fighters. */
    id: integer(),
    team: integer(),
    /** Indices into `Content.fighters` and, by `Side`, into `Content.weapons`. */
    spec: integer(),
    weapons: list(2, integer()),

    /** `vacant` is a place that nobody has taken; `out` is knocked out, for now or for good. */
    status: choice(['vacant', 'out', 'free', 'move', 'guard', 'dash', 'hitstun', 'stagger']),
    /** How long the status still lasts, if it is one that ends by itself. */
    statusTicks: integer(),
    hitstopTicks: integer(),
    invulnerableTicks: integer(),

    /** Of the feet. */
    position: vector(metres),
    /** The fighter's own motion. Knockback is kept apart, since it decays by its own rule. */
    velocity: vector(metresPerSecond),
    knockback: vector(metresPerSecond),
    yaw: angle(16),
    grounded: flag(),
    /** The opponent that lock-on follows. */
    lockTarget: integer(NONE),
    motor: motorShape,

    percent: bounded(16, 0, MAX_PERCENT),
    stocks: integer(),
    stamina: bounded(16, 0, MAX_STAMINA, MAX_STAMINA),
    staminaRestTicks: integer(),
    /** Who would get the credit for a knockout, until the fighter has stood safe for `creditTicks`. */
    lastHitBy: integer(NONE),
    creditTicks: integer(),
    score: record({ knockouts: integer(), falls: integer(), damageDealt: fixed(16) }),

    action: actionShape,
    /** A handicap that a host may give: every move stays drawn back for this much longer. */
    hesitationTicks: integer(),
    hands: list(2, handShape),
    /** How many tracked strokes have followed each other closely, and how much longer the next would be one more. */
    flurry: record({ strokes: integer(), ticks: integer() }),
    attacksMade: integer(),
    /** The latest attacks that have reached this fighter, in a ring, so that none does so twice. */
    met: list(8, integer()),
    metCount: integer(),

    /** The point of the play space, on its floor, at which a VR player's body stands. */
    anchor: record({ x: metres, z: metres }),
    animator: animatorShape,

    /** This tick's intent, and the buttons that it newly pressed. */
    intent: intentCodec,
    pressed: integer(),
    /** How far behind the present this fighter's player saw the others, on this tick and on the one before. */
    lagTicks: integer(),
    previousLagTicks: integer(),
  }),
);

export type Fighter = ValueOf<typeof fighterCodec>;
export type Status = Fighter['status'];
export type Hand = ValueOf<typeof handShape>;

export const isInArena = ({ status }: Fighter): boolean => status !== 'vacant' && status !== 'out';

export const isInvulnerable = (fighter: Fighter): boolean => fighter.status === 'dash' || fighter.invulnerableTicks > 0;

export const areOpponents = (a: Fighter, b: Fighter): boolean => a.team !== b.team && isInArena(a) && isInArena(b);

/** Ends whatever the fighter was doing, and starts on something else. */
export function setStatus(fighter: Fighter, status: Status, ticks = 0): void {
  fighter.status = status;
  fighter.statusTicks = ticks;
  fighter.action.move = NONE;
  fighter.action.attack = 0;
  fighter.action.charging = false;
  fighter.action.parryTicks = 0;
}

export const wasPressed = (fighter: Fighter, button: number): boolean => (fighter.pressed & button) !== 0;
