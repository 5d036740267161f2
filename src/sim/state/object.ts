// Everything in the world that is not a fighter is an object in one pool, and its id is its index there.
import { codec } from './codec.ts';
import { angle, choice, fixed, integer, metres, record, type ValueOf, vector } from './shape.ts';

/** Each has a table in `Content`. An `effect` is what an ability leaves: a projectile, a blast, a cone or a field. */
export const OBJECT_TYPES = ['vacant', 'weapon', 'effect', 'vehicle', 'armour'] as const;
export type ObjectType = (typeof OBJECT_TYPES)[number];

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
    /** The fighter who brought, cast or last drove it, or `NONE`. */
    owner: integer(),
    /** Its owner's, kept because it may outlive them. */
    team: integer(),
    /** The fighter whom it moves with, or `NONE`. */
    holder: integer(),

    /**
     * Where it stands or set off from, and which way. Its motion follows from these and its age, so a flight changes
     * one number a tick. A held effect's position is an offset from its holder's feet.
     */
    position: vector(metres),
    yaw: angle(16),
    pitch: angle(12),
    ageTicks: integer(),

    /** The attack that an effect belongs to, and the factor on its damage and knockback. */
    attack: integer(),
    power: fixed(64),

    /** A vehicle's. Its gun goes off in `fuseTicks`, and can be fired again from `loadedTick`. */
    health: fixed(16),
    turretYaw: angle(16),
    fuseTicks: integer(),
    loadedTick: integer(),
  }),
);

export type GameObject = ValueOf<typeof objectCodec>;
