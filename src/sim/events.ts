// Events tell the picture, the sound and the haptics what happened. In the simulation only a mode may listen.
import { copy, type Vec3 } from './math/vec3.ts';
import { ARCS, FLAWS, LINES, NONE } from './specs.ts';
import { codec } from './state/codec.ts';
import { choice, fixed, flag, integer, record, type ValueOf, vector } from './state/shape.ts';

export const BONES = ['torso', 'head', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg'] as const;
export type Bone = (typeof BONES)[number];

/** An attack by `attacker` met `target`. Each attack has at most one of these for each target. */
const RESULTS = ['hit', 'block', 'parry', 'clash', 'guardBreak', 'evade'] as const;

export const EXPEDITION_EVENTS = [
  // The party set off from an island, came to the next, or went on from its camp or scene to explore it.
  'depart',
  'arrive',
  'explore',
  // `target` voted for offer number `detail`. A scene has ended. The way on has opened.
  'vote',
  'tale',
  'unsealed',
  // Troop number `detail` sprang from hiding. A boss, `target`, went on to phase `detail`, or its ward broke.
  'ambush',
  'phase',
  'opened',
  // A hit of `attacker` was mostly stopped by the ward of `target`, or took `target` unawares.
  'warded',
  'sneak',
  // A relic of `target` acted: `detail` is an index into `Content.relics`.
  'relic',
  // `attacker` drew from or stowed in place `detail` of its belt; woke its amulet; or reached a new level in school `detail`.
  'draw',
  'stow',
  'amulet',
  'lore',
] as const;

const EVENT_KINDS = [
  ...RESULTS,
  // A blade touched `target`, whose defence is still on its way over the network. A result follows.
  'contact',
  // The weapon of `attacker` began a move, was wound up or charged, became able to hurt, or turned heavy in mid-stroke;
  // or it gave up a heavy for another line or the guard.
  'windUp',
  'primed',
  'swing',
  'heavy',
  'feint',
  // The live blade of `attacker` struck the arena: `detail` is an index into `MATERIALS`, and `amount` its speed.
  'rebound',
  // A stroke of `attacker` reached `target` and did nothing, for the reason in `flaw`.
  'pass',
  // `attacker` began to cast an ability, or its first part set off: `detail` is an index into `Content.abilities`.
  'cast',
  'unleash',
  // An effect of `attacker` set off, or a projectile ended: `detail` is an index into `Content.effects`.
  'effect',
  'spent',
  // `attacker` took hold of `target`, or was shrugged off.
  'grab',
  'shrug',
  // `attacker` threw `target` or, with no target, a missile; took one up, called it back or ate it; or parried one out
  // of the hand of `target`.
  'throw',
  'pickUp',
  'recall',
  'eat',
  'disarm',
  // A real hand of `attacker` closed on a ledge, a ladder or a wall.
  'hold',
  // A missile struck the arena, where `detail` and `amount` are as for a rebound; or an item was announced, or arrived.
  'clatter',
  'omen',
  'arrival',
  // It happened to `target`. For a knockout, `attacker` is whoever gets the credit, and `heavy` is set for
  // an enemy who was slain where it stood.
  'winded',
  'jump',
  'airJump',
  'land',
  'stepUp',
  'dash',
  'ko',
  'respawn',
  'crouch',
  'tech',
  'escape',
  // Its move mode, the surface under it or its modifiers changed: `detail` is an index into `MOVE_MODES` or the content.
  'mode',
  'surface',
  'modifierAdded',
  'modifierRemoved',
  // Its mood changed: `detail` is an index into `MOODS`.
  'mood',
  // It was struck down, got up (helped by `attacker`, if by anyone), or took offer number `detail`.
  'down',
  'rally',
  'reward',
  // It got into or out of a vehicle, or its vehicle was wrecked: `detail` is an index into `Content.vehicles`.
  'board',
  'dismount',
  'wreck',
  // The match.
  'count',
  'fight',
  'suddenDeath',
  'over',
  // The pieces that fall in crumble number `detail` began to shake, or fell.
  'tremor',
  'crumble',
  // Wave number `detail` began, or was beaten.
  'wave',
  'rest',
  // `attacker` scored a touch on `target`, or with no target was given one. The fight goes on again after the halt.
  'touch',
  'resume',
  // Nobody has been hurt for so long that the rules are about to step in.
  'stalling',
  ...EXPEDITION_EVENTS,
] as const;

export const eventCodec = codec(
  record({
    tick: integer(),
    kind: choice(EVENT_KINDS),
    attacker: integer(NONE),
    target: integer(NONE),
    heavy: flag(),
    /** Whether it was the haft or the flat that struck. */
    glancing: flag(),
    /** Why a hit or a pass did less than it looked. */
    flaw: choice(FLAWS),
    arc: choice(ARCS),
    /** Of the result of an attack. */
    line: choice(LINES),
    /** The attacker's `Side`. */
    hand: integer(NONE),
    /** The `Side` with which the target blocked, parried or clashed. */
    guardHand: integer(NONE),
    bone: choice(BONES),
    /** Which one, for the kinds that say so. For the result of an attack it is the effect that struck, if one did. */
    detail: integer(NONE),
    /** The weapon or the item that was thrown, taken or the like, as an index into `Content.missiles`. */
    missile: integer(NONE),
    /** Where in the arena it happened. */
    point: vector(fixed(256)),
    /** Damage for a hit or a block, percent for a knockout, speed for a landing, seconds left for a count. */
    amount: fixed(16),
    /** The knockback that a hit gave, in metres a second. It carries a fighter about an eighth as many metres. */
    launch: vector(fixed(16)),
  }),
);

export type GameEvent = ValueOf<typeof eventCodec>;
export type EventKind = GameEvent['kind'];

export const isResult = (kind: EventKind): boolean => RESULTS.some((result) => result === kind);

interface EventLog {
  readonly tick: number;
  readonly events: GameEvent[];
}

/** Adds an event to this tick's, and returns it for any further detail. */
export function emit(log: EventLog, kind: EventKind, attacker: number, target: number, point?: Vec3): GameEvent {
  const event = eventCodec.create();
  event.tick = log.tick;
  event.kind = kind;
  event.attacker = attacker;
  event.target = target;
  if (point) copy(event.point, point);
  log.events.push(event);
  return event;
}
