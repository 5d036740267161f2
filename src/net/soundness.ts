// Whether everything that a server's message refers to exists, so that it can be posed, predicted and shown.
import type { GameEvent } from '../sim/events.ts';
import { MOODS, SIDES } from '../sim/intent.ts';
import { waveCountOf } from '../sim/siege/waves.ts';
import { ABILITY_SLOTS, type Content, NONE } from '../sim/specs.ts';
import { type Fighter, MOVE_MODES } from '../sim/state/fighter.ts';
import type { ValueOf } from '../sim/state/shape.ts';
import type { progressCodec, World } from '../sim/state/world.ts';
import type { RoomView } from './protocol.ts';

const isInOrNone = (table: readonly unknown[], index: number): boolean => index === NONE || index in table;

const lastWaveOf = (world: World): number => (world.rules.siege ? waveCountOf(world, world.rules.siege) : 0);

export function isSoundRoom({ styles, sieges }: Content, { members, round: { rules, seats } }: RoomView): boolean {
  const { style, siege } = rules;
  return (
    style in styles &&
    (!siege || (siege.plan in sieges && siege.defenders <= seats.length)) &&
    members.every(({ place }) => isInOrNone(seats, place))
  );
}

export function isSoundProgress(world: World, { crumbled, winner, siege }: ValueOf<typeof progressCodec>): boolean {
  const { content, arena } = world;
  return (
    isInOrNone(arena.crumbles, crumbled - 1) &&
    winner >= NONE &&
    siege.wave >= 0 &&
    siege.wave <= lastWaveOf(world) &&
    siege.offers.every(({ kind, index }) => index in (kind === 'weapon' ? content.weapons : content.armours)) &&
    siege.parked.every(({ spec }) => isInOrNone(content.vehicles, spec))
  );
}

export function isSoundFighter({ content, arena, fighters }: World, fighter: Fighter, id: number): boolean {
  const { action, animator, weapons } = fighter;
  // A late event may still name a place that has fallen vacant, so what it last held must exist too.
  const exists =
    fighter.id === id &&
    fighter.team >= 0 &&
    fighter.lagTicks >= 0 &&
    fighter.previousLagTicks >= 0 &&
    fighter.spec in content.fighters &&
    weapons.every((weapon) => weapon in content.weapons) &&
    isInOrNone(content.moves, action.move) &&
    isInOrNone(content.moves, action.chainMove) &&
    isInOrNone(ABILITY_SLOTS, action.slot) &&
    action.bufferedSlot in ABILITY_SLOTS &&
    isInOrNone(arena.pieces, fighter.motor.ground) &&
    isInOrNone(content.vehicles, fighter.vehicle.spec) &&
    fighter.modifiers.every(({ spec }) => isInOrNone(content.modifiers, spec)) &&
    fighter.effects.every(({ spec }) => isInOrNone(content.effects, spec)) &&
    isInOrNone(fighters, fighter.lockTarget) &&
    isInOrNone(fighters, fighter.lastHitBy);
  if (!exists || fighter.status === 'vacant') return exists;
  return (
    weapons.some((weapon) => content.weapons[weapon].offence) &&
    animator.animation in content.animations &&
    (action.slot === NONE || action.slot in content.fighters[fighter.spec].abilities)
  );
}

function hasSoundSubject(world: World, { kind, attacker, target, detail }: GameEvent): boolean {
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
      return by;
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
    case 'reward':
      return to && detail in world.siege.offers;
    case 'board':
    case 'dismount':
    case 'wreck':
      return to && detail in content.vehicles;
    case 'tremor':
    case 'crumble':
      return detail - 1 in world.arena.crumbles;
    case 'wave':
    case 'rest':
      return detail >= 1 && detail <= lastWaveOf(world);
    case 'count':
    case 'fight':
    case 'suddenDeath':
    case 'over':
      return true;
    default:
      return to;
  }
}

export const isSoundEvent = (world: World, event: GameEvent): boolean =>
  isInOrNone(world.fighters, event.attacker) &&
  isInOrNone(world.fighters, event.target) &&
  isInOrNone(SIDES, event.hand) &&
  isInOrNone(SIDES, event.guardHand) &&
  hasSoundSubject(world, event);
