// Everything in the world that is not a fighter is an object in one pool, and its id is its index there.
import { sideShape } from '../intent.ts';
import { codec } from './codec.ts';
import { angle, choice, fixed, integer, metres, record, type ValueOf, vector } from './shape.ts';

/** Each has a table in `Content`. An `effect` is what an ability leaves: a projectile, a blast, a cone or a field. A `token` is any other offer. */
export const OBJECT_TYPES = ['vacant', 'weapon', 'effect', 'vehicle', 'armour', 'item', 'token'] as const;
export type ObjectType = (typeof OBJECT_TYPES)[number];

/**
 * What is becoming of something that a hand can take; anything else has `none`. An item is `arriving` while there is only
 * the warning of it, and what is `offered` stays for others to take too.
 */
export const MOTIONS = ['none', 'held', 'flying', 'resting', 'stuck', 'returning', 'arriving', 'offered'] as const;

/**
 * The pool begins with a range for each fighter. A fighter spawns only into its own, so a client can predict the id of
 * what it throws without knowing what anyone else does. The mode's range comes last.
 */
export const OBJECTS_PER_FIGHTER = 8;
const MODE_OBJECTS = 16;

export const poolSizeFor = (fighters: number): number => fighters * OBJECTS_PER_FIGHTER + MODE_OBJECTS;

/** A slot that has never been used is all zeros, which cost nothing on the wire. While it is vacant the rest is meaningless. */
export const objectCodec = codec(
  record({
    type: choice(OBJECT_TYPES),
    /** An index into the type's table. */
    spec: integer(),
    /** The fighter who cast it, or last held or drove it, or `NONE`. Their tick moves it, and their client predicts it. */
    owner: integer(),
    /** Its owner's, kept because it may outlive them. */
    team: integer(),
    /** The fighter whom it moves with, or `NONE`. */
    holder: integer(),

    /**
     * Where it stands or set off from, and which way. An effect's motion follows from these and its age, so its flight
     * changes one number a tick. A held effect's position is an offset from its holder's feet.
     */
    position: vector(metres),
    yaw: angle(16),
    pitch: angle(12),
    ageTicks: integer(),

    /** The attack that an effect or a throw belongs to, and the factor on its damage and knockback. */
    attack: integer(),
    power: fixed(64),

    motion: choice(MOTIONS),
    velocity: vector(fixed(256)),
    /** The hand that carries an item, or that a weapon was brought in. */
    hand: sideShape,
    /** The piece that it rests on or is stuck in. */
    ground: integer(),
    /** How long until its owner can take it or call it again. */
    lockTicks: integer(),
    /** When it vanishes, if it is still lying about and is nobody's own. */
    expiryTick: integer(),
    /** A weapon's force beyond the usual, as a fraction. */
    keenness: fixed(64),

    /** A vehicle's. Its gun, or a lit item, goes off in `fuseTicks`, and can be fired again from `loadedTick`. */
    health: fixed(16),
    turretYaw: angle(16),
    fuseTicks: integer(),
    loadedTick: integer(),
  }),
);

export type GameObject = ValueOf<typeof objectCodec>;
