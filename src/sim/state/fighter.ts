import { intentCodec, RIGHT, type Side, sideShape } from '../intent.ts';
import { RIG_SIZE } from '../pose/rig.ts';
import { ABILITY_SLOTS, FLAWS, NONE } from '../specs.ts';
import { steelCodec } from '../steel/steel.ts';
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
  numbers,
  record,
  type ValueOf,
  vector,
} from './shape.ts';
import { coarse, secret } from './sharing.ts';

export const MAX_PERCENT = 999;
export const MAX_STAMINA = 100;

export const MOVE_MODES = ['foot', 'hang', 'climb', 'ladder', 'water', 'grapple', 'platform', 'drive', 'haul'] as const;
export type MoveModeName = (typeof MOVE_MODES)[number];

const motorShape = record({
  mode: choice(MOVE_MODES),
  /** How long it has been in that mode, up to a limit, and the point that the mode holds to. */
  modeTicks: integer(),
  hold: vector(metres),
  /** For a real hand on a hold: which hand bears the weight, where it last was in the play space, and whether the hold is a ledge. */
  haul: record({ side: sideShape, grip: secret(vector(fixed(1024))), onLedge: flag() }),
  /** How long until it may take hold of a ledge or a ladder again. */
  regrabTicks: secret(integer()),
  /** The piece that it stands on, or last stood on, and for how long it has stood, up to a limit. */
  ground: integer(NONE),
  groundTicks: secret(integer()),
  crouched: flag(),
  jumpsLeft: integer(),
  coyoteTicks: secret(integer()),
  jumpBufferTicks: secret(integer()),
  dashBufferTicks: secret(integer()),
  dashCooldownTicks: integer(),
  /** How long the fighter has run steadily. Enough of it is a sprint. */
  runTicks: integer(),
  /** What is left of this airtime's allowance. */
  airDashesLeft: integer(),
  floatTicksLeft: integer(),
  grabsLeft: integer(),
  /** The direction that a dash, a lunge or an impulse has locked. */
  driveYaw: angle(16),
  /** Whether the stick has yet to bend the launch that it was given. */
  steersLaunch: flag(),
  /** How long ago it tried for a tech roll, counted down. */
  techTicks: secret(integer()),
});

/** Fighting by buttons. */
const actionShape = record({
  move: integer(NONE),
  /** The slot of the ability that is being cast. A cast uses `ticks` and the charge as a move does. */
  slot: integer(NONE),
  /** How far the move has come. It stands still while a heavy is held back. */
  ticks: integer(),
  /** How long the heavy button was held for this move, and whether it still is. */
  chargeTicks: integer(),
  charging: flag(),
  /** How long the stick has asked a held heavy for another line. */
  feintTicks: integer(),
  /** How much longer it stays drawn back, for a fighter who hesitates. */
  pauseTicks: integer(),
  /** How much longer it may run at its target before it has to strike. */
  closeTicks: integer(),
  attack: integer(),
  /** Light presses waiting to continue the combo. */
  queuedLights: integer(),
  /** The move that a light press continues with, and for how much longer. */
  chainMove: integer(NONE),
  chainTicks: integer(),
  /** A press that came too early, and for how much longer it is kept. */
  buffered: choice(['none', 'light', 'heavy']),
  bufferTicks: integer(),
  handBufferTicks: secret(integer()),
  /** The same for an ability. */
  bufferedSlot: integer(),
  slotBufferTicks: integer(),
  /** Whether the free hand asked for it by a gesture, and so aims it. */
  gestured: flag(),
  /** How much longer this guard parries, and how long until a new guard may. */
  parryTicks: integer(),
  parryCooldownTicks: integer(),
});

/** How many of a hand's latest velocities a throw is read from: five, of which the fastest counts, and the one before them. */
export const THROW_SAMPLES = 6;

/** Fighting by a tracked hand. A keyed one uses only `steel` and `reachTicks`. */
const handShape = record({
  steel: steelCodec,
  /** How much longer it is closing on whatever is at hand. */
  reachTicks: secret(integer()),
  /** A squeeze that can end in a throw is `cocked` until the arm starts forward. Any other is only `clenched`. */
  grip: choice(['open', 'clenched', 'cocked', 'throwing', 'climbing']),
  /** While a throw may come: how long that has been so, the grip's latest velocities in a ring, and its top speed. */
  swing: secret(record({ ticks: integer(), velocities: list(THROW_SAMPLES, vector(fixed(64))), peakSpeed: fixed(16) })),
  stroke: strokeCodec,
  /** Names the attack that this stroke is, or is 0 if it is none. */
  attack: integer(),
  /** Names a stroke that is no attack but can still reach a body, and says what is wrong with either. */
  pass: secret(integer()),
  flaw: choice(FLAWS),
  /** Whether that attack followed a full wind-up, without which it stays light. */
  primed: flag(),
  /** The stamina that this stroke has cost, which a parry gives back. */
  paid: secret(fixed(16)),
  /** The weapon's phase: moving away from the front, held back, or neither. */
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
  trail: coarse(2, record({ x: bounded(512, -1, 1), y: bounded(512, -1, 1) })),
});

const animatorShape = record({
  animation: integer(NONE),
  time: fixed(240),
  /** The rig that the animation took over from, and for how much longer it shows. */
  from: coarse(2, numbers(RIG_SIZE, fixed(128))),
  blendTicks: integer(),
  /** The phase of the walking cycle, and how much of that cycle shows. */
  stride: coarse(3, angle(10)),
  gait: fixed(16),
  /** How much of a crouch shows. */
  crouch: fixed(16),
});

export const fighterCodec = codec(
  record({
    /** Also its index in the world's fighters. */
    id: integer(),
    team: integer(),
    /** An index into `Content.fighters`. */
    spec: integer(),
    /** The ids of the weapon in each hand, by `Side`, of the item that it carries, and of the vehicle that it is in. */
    held: list(2, integer(NONE)),
    item: integer(NONE),
    vehicle: integer(NONE),
    /** The player's better hand. */
    leadSide: { ...sideShape, create: (): Side => RIGHT },

    /**
     * `vacant` is a slot that nobody has taken; `out` is knocked out, for now or for good; `cling` has its hands full
     * with a ledge, a ladder or a line; `ride` is in a vehicle; `down` lies until it is revived; `grab` has hold of
     * someone, who is `held`.
     */
    status: choice([
      'vacant',
      'out',
      'free',
      'move',
      'guard',
      'dash',
      'hitstun',
      'stagger',
      'cast',
      'roll',
      'cling',
      'ride',
      'down',
      'grab',
      'held',
    ]),
    /** How long the status still lasts, if it is one that ends by itself. */
    statusTicks: integer(),
    /** Whether its hitstun is only a flinch, through which a real arm fights on. */
    flinching: flag(),
    hitstopTicks: integer(),
    invulnerableTicks: integer(),

    /** Of the feet. */
    position: vector(metres),
    /** The fighter's own motion. Knockback is kept apart, since it decays by its own rule. */
    velocity: coarse(8, vector(metresPerSecond)),
    knockback: vector(metresPerSecond),
    yaw: coarse(5, angle(16)),
    grounded: flag(),
    /** The opponent that lock-on follows. */
    lockTarget: integer(NONE),
    motor: motorShape,
    modifiers: list(3, record({ spec: integer(NONE), ticks: integer() })),

    percent: bounded(16, 0, MAX_PERCENT),
    stocks: integer(),
    stamina: coarse(4, bounded(16, 0, MAX_STAMINA, MAX_STAMINA)),
    staminaRestTicks: secret(integer()),
    /** Who would get the credit for a knockout, until the fighter has stood safe for `creditTicks`. */
    lastHitBy: integer(NONE),
    creditTicks: secret(integer()),
    /** How far above its feet it was last hit. */
    woundMetres: secret(fixed(16)),
    /** How long it has been outside the safe area. */
    outsideTicks: integer(),
    /** The hits that it has taken with no chance to act between them, and how much control would end that run. */
    combo: record({ hits: integer(), ticks: integer() }),
    /** The kinds of its latest hits, the newest first; the attack that the newest was, and how many it repeated. */
    landed: record({ kinds: list(9, integer(NONE)), attack: integer(), repeats: fixed(2) }),
    score: record({
      knockouts: integer(),
      falls: integer(),
      /** The falls for which nobody got the credit. */
      slips: integer(),
      damageDealt: fixed(16),
      damageTaken: fixed(16),
      hits: integer(),
      blocks: integer(),
      parries: integer(),
      revives: integer(),
    }),

    /** These two are an enemy's alone. Poise comes back whole on `poisedTick`. */
    health: fixed(16),
    poise: record({ lost: fixed(16), poisedTick: integer() }),

    action: actionShape,
    /** A grab, for either of the two in it. */
    clinch: record({
      partner: integer(NONE),
      /** The hand that has hold. */
      side: sideShape,
      /** How long the holder has held on, or how long ago the other last struggled. */
      ticks: secret(integer()),
      /** The throw that the holder has made, until it is carried out. Until then its `power` is 0. */
      hurl: secret(record({ yaw: angle(12), pitch: angle(12), power: fixed(64) })),
      /** How much control it still has to have before it can be grabbed again. */
      safeTicks: integer(),
    }),
    /** Where a guard by button has its steel, from the feet and facing -Z, and how much of that shows. */
    guard: record({ point: vector(fixed(128)), weight: fixed(16) }),
    /** By slot, a spell that it has learnt in place of its own ability, as an index into `Content.abilities`. */
    learnt: list(ABILITY_SLOTS.length, integer(NONE)),
    /** By slot, the tick from which each ability can be cast. */
    readyTicks: list(ABILITY_SLOTS.length, integer()),
    /** A handicap that a host may give: every move stays drawn back for this much longer. */
    hesitationTicks: integer(),
    hands: list(2, handShape),
    /** How many tracked strokes have followed each other closely, and how much longer the next would be one more. */
    flurry: record({ strokes: integer(), ticks: secret(integer()) }),
    /** The longest reach that a VR player's arm has shown beyond their setting, or 0. */
    shownReach: fixed(50),
    attacksMade: integer(),
    /** The latest attacks that have reached this fighter, in a ring, so that none does so twice. */
    alreadyHit: list(8, integer()),
    alreadyHitNext: integer(),

    /** The point of the play space, on its floor, at which a VR player's body stands. */
    anchor: coarse(4, record({ x: metres, z: metres })),
    animator: animatorShape,

    /** This tick's intent, and the buttons that it newly pressed. */
    intent: intentCodec,
    pressed: secret(integer()),
    /** How far behind the present this fighter's player saw the others, on this tick and on the one before. */
    lagTicks: secret(integer()),
    previousLagTicks: secret(integer()),
  }),
);

export type Fighter = ValueOf<typeof fighterCodec>;
export type Status = Fighter['status'];
export type Hand = ValueOf<typeof handShape>;

export const isInArena = ({ status }: Fighter): boolean => status !== 'vacant' && status !== 'out';

export const isInvulnerable = (fighter: Fighter): boolean =>
  fighter.status === 'dash' || fighter.status === 'roll' || fighter.invulnerableTicks > 0;

export const areOpponents = (a: Fighter, b: Fighter): boolean => a.team !== b.team && isInArena(a) && isInArena(b);

/** Ends whatever the fighter was doing, and starts on something else. */
export function setStatus(fighter: Fighter, status: Status, ticks = 0): void {
  fighter.status = status;
  fighter.statusTicks = ticks;
  fighter.flinching = false;
  fighter.action.move = NONE;
  fighter.action.slot = NONE;
  fighter.action.closeTicks = 0;
  fighter.action.attack = 0;
  fighter.action.charging = false;
  fighter.action.parryTicks = 0;
}

export const wasPressed = (fighter: Fighter, button: number): boolean => (fighter.pressed & button) !== 0;
