// Whether everything that a server's message or a replay refers to exists, so that it can be posed, predicted and shown.

import type { Catalogue } from '../../content/index.ts';
import { EXPEDITION_EVENTS, type GameEvent } from '../../sim/events.ts';
import { MOODS, SIDES } from '../../sim/intent.ts';
import { tableOf } from '../../sim/objects/kinds.ts';
import { isInRangeOf } from '../../sim/objects/pool.ts';
import { ABILITY_SLOTS, isInOrNone, MATERIALS, NONE } from '../../sim/specs.ts';
import { type Fighter, MOVE_MODES } from '../../sim/state/fighter.ts';
import type { GameObject, ObjectType } from '../../sim/state/object.ts';
import type { Rules, World } from '../../sim/state/world.ts';
import { WireError } from './bits.ts';

/** Whether a world can be made from these. */
export const areValidRules = (
  { styles, modes }: Catalogue,
  { style, mode, playerSlots }: Rules,
  slots: number,
): boolean => style in styles && modes.some(({ id }) => id === mode) && playerSlots <= slots;

export const isValidWorld = (world: World): boolean =>
  isInOrNone(world.content.islands, world.island) &&
  isInOrNone(world.arena.crumbles, world.crumbled - 1) &&
  world.winner >= NONE &&
  world.objects.every((object, id) => isValidObject(world, object, id)) &&
  world.fighters.every((fighter, id) => isValidFighter(world, fighter, id)) &&
  world.mode.isValid?.(world) !== false;

function isValidObject({ content, fighters, arena }: World, object: GameObject, id: number): boolean {
  const { type, spec, owner, holder, motion, ground } = object;
  if (type === 'vacant') return true;
  const hasOwner = type === 'effect' ? isInRangeOf(owner, id) && owner in fighters : isInOrNone(fighters, owner);
  const isMissile = type === 'weapon' || type === 'item';
  const movesRightly = motion === 'none' || motion === 'offered' || (isMissile && ground in arena.pieces);
  return (
    spec in tableOf(content, type) &&
    hasOwner &&
    isInOrNone(fighters, holder) &&
    movesRightly &&
    (motion !== 'returning' || (type === 'weapon' && owner !== NONE)) &&
    (motion === 'held' ? holder !== NONE : !isMissile || holder === NONE)
  );
}

function isValidFighter(world: World, fighter: Fighter, id: number): boolean {
  const { content, arena, fighters, objects } = world;
  const { action, animator } = fighter;
  const holds = (object: number, type: ObjectType): boolean =>
    object === NONE || (objects[object]?.type === type && objects[object].holder === id);
  // A late event may still name a slot that has fallen vacant, so what it last held must exist too.
  const exists =
    fighter.id === id &&
    fighter.team >= 0 &&
    fighter.lagTicks >= 0 &&
    fighter.previousLagTicks >= 0 &&
    fighter.spec in content.fighters &&
    fighter.held.every((object) => holds(object, 'weapon')) &&
    holds(fighter.item, 'item') &&
    isInOrNone(fighters, fighter.clinch.partner) &&
    holds(fighter.vehicle, 'vehicle') &&
    isInOrNone(content.moves, action.move) &&
    isInOrNone(content.moves, action.chainMove) &&
    isInOrNone(ABILITY_SLOTS, action.slot) &&
    fighter.learnt.every((ability) => isInOrNone(content.abilities, ability)) &&
    action.bufferedSlot in ABILITY_SLOTS &&
    isInOrNone(arena.pieces, fighter.motor.ground) &&
    fighter.modifiers.every(({ spec }) => isInOrNone(content.modifiers, spec)) &&
    isInOrNone(fighters, fighter.lockTarget) &&
    isInOrNone(fighters, fighter.lastHitBy);
  if (!exists || fighter.status === 'vacant') return exists;
  return (
    animator.animation in content.animations &&
    (action.slot === NONE || action.slot in content.fighters[fighter.spec].abilities)
  );
}

function hasValidSubject(world: World, event: GameEvent): boolean {
  const { kind, attacker, target, detail, missile } = event;
  const { content } = world;
  const [by, to] = [attacker !== NONE, target !== NONE];
  switch (kind) {
    case 'hit':
    case 'block':
    case 'parry':
    case 'clash':
    case 'guardBreak':
    case 'evade':
    case 'contact':
      return by && to && isInOrNone(content.effects, detail);
    case 'windUp':
    case 'primed':
    case 'swing':
    case 'heavy':
    case 'feint':
    case 'touch':
    case 'hold':
      return by;
    case 'rebound':
      return by && detail in MATERIALS;
    case 'pass':
    case 'grab':
    case 'shrug':
      return by && to;
    case 'throw':
      return by && (to || missile !== NONE);
    case 'disarm':
      return by && to && missile !== NONE;
    case 'pickUp':
    case 'recall':
    case 'eat':
      return by && missile !== NONE;
    case 'clatter':
      return missile !== NONE && detail in MATERIALS;
    case 'omen':
    case 'arrival':
      return missile >= content.weapons.length;
    case 'cast':
    case 'unleash':
      return by && detail in content.abilities;
    case 'effect':
    case 'spent':
      return by && detail in content.effects;
    case 'mode':
      return to && detail in MOVE_MODES;
    case 'surface':
      return to && detail in content.surfaces;
    case 'modifierAdded':
    case 'modifierRemoved':
      return to && detail in content.modifiers;
    case 'mood':
      return to && detail in MOODS;
    case 'board':
    case 'dismount':
    case 'wreck':
      return to && detail in content.vehicles;
    case 'tremor':
    case 'crumble':
      return detail - 1 in world.arena.crumbles;
    case 'reward':
    case 'wave':
    case 'rest':
      return world.mode.isValidEvent?.(world, event) === true;
    case 'count':
    case 'fight':
    case 'suddenDeath':
    case 'over':
    case 'resume':
    case 'stalling':
      return true;
    default:
      return EXPEDITION_EVENTS.some((each) => each === kind) ? world.mode.isValidEvent?.(world, event) === true : to;
  }
}

export const isValidEvent = (world: World, event: GameEvent): boolean =>
  isInOrNone(world.fighters, event.attacker) &&
  isInOrNone(world.fighters, event.target) &&
  isInOrNone(world.content.missiles, event.missile) &&
  isInOrNone(SIDES, event.hand) &&
  isInOrNone(SIDES, event.guardHand) &&
  hasValidSubject(world, event);

export function expectValidWorld(world: World): void {
  if (!isValidWorld(world)) throw new WireError('the match refers to something that does not exist');
}

export function expectValidEvents(world: World, events: readonly GameEvent[]): void {
  if (!events.every((event) => isValidEvent(world, event)))
    throw new WireError('an event refers to something that does not exist');
}
