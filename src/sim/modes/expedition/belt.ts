// The belt holds four items. A real hand takes one out or puts one back at its place; by button each place has a chord.
import { emit } from '../../events.ts';
import { hasFingersFree, take } from '../../hands/holdings.ts';
import { BELT_CHORDS, Button, isHeld, otherSide, SIDES, type Side } from '../../intent.ts';
import { areWithin, copy, vec3 } from '../../math/vec3.ts';
import { carriesFood } from '../../objects/items.ts';
import { remove, spawnObject } from '../../objects/pool.ts';
import { NONE } from '../../specs.ts';
import { type Fighter, setStatus } from '../../state/fighter.ts';
import { mainSideOf, moveOf } from '../../state/world.ts';
import { type ExpeditionWorld, heroOf } from './state.ts';
import { beltPlaceOf } from './worn.ts';

const PLACE_METRES = 0.14;

const _place = vec3();

function draw(world: ExpeditionWorld, fighter: Fighter, place: number, side: Side): void {
  const { belt } = heroOf(world, fighter);
  const id = spawnObject(world, 'item', belt[place], fighter);
  if (id === NONE) return;
  belt[place] = NONE;
  copy(world.objects[id].position, fighter.position);
  take(world, fighter, side, id);
  emit(world, 'draw', fighter.id, NONE, fighter.position).detail = place;
}

/** It puts out a fuse. What is a burden is too large for a belt. */
export function stow(world: ExpeditionWorld, fighter: Fighter, place: number): void {
  const { belt } = heroOf(world, fighter);
  const item = world.objects[fighter.item];
  if (!item || belt[place] !== NONE || world.content.items[item.spec].burden !== NONE) return;
  belt[place] = item.spec;
  remove(world, fighter.item);
  emit(world, 'stow', fighter.id, NONE, fighter.position).detail = place;
}

/** A press on a full place also eats what is food, or trades it for what is in hand. */
function pressPlace(world: ExpeditionWorld, fighter: Fighter, place: number): void {
  const { belt } = heroOf(world, fighter);
  // On a gamepad the hand's button may have gone down first.
  if (moveOf(world, fighter)?.verb === 'grab' && fighter.action.charging) setStatus(fighter, 'free');
  if (fighter.status !== 'free' && fighter.status !== 'guard') return;
  const wasEmpty = belt[place] === NONE;
  stow(world, fighter, wasEmpty ? place : belt.indexOf(NONE));
  if (wasEmpty || fighter.item !== NONE) return;
  draw(world, fighter, place, otherSide(mainSideOf(world, fighter)));
  if (carriesFood(world, fighter) && fighter.status === 'free') fighter.pressed |= Button.hand;
}

/** The place that a real hand is at, or `NONE`. */
export function placeAt(fighter: Fighter, side: Side): number {
  const { position } = fighter.intent.tracking.grips[side];
  return BELT_CHORDS.findIndex((_, place) => areWithin(beltPlaceOf(_place, fighter, place), position, PLACE_METRES));
}

function reachForBelt(world: ExpeditionWorld, fighter: Fighter, side: Side): void {
  const { belt } = heroOf(world, fighter);
  const { grips, squeezed } = fighter.intent.tracking;
  const hand = fighter.hands[side];
  // A hand that passes the hip in a stroke is on its way somewhere else.
  if (squeezed[side] === (hand.grip !== 'open') || !grips[side].tracked || hand.stroke.grade !== 'still') return;
  const place = placeAt(fighter, side);
  if (place === NONE) return;
  if (!squeezed[side]) {
    if (world.objects[fighter.item]?.hand === side) stow(world, fighter, place);
  } else if (belt[place] !== NONE && fighter.item === NONE && hasFingersFree(world, fighter, side)) {
    hand.grip = 'clenched';
    draw(world, fighter, place, side);
  }
}

export function useBelt(world: ExpeditionWorld, fighter: Fighter): void {
  if (fighter.intent.vr) {
    if (fighter.status === 'free') for (const side of SIDES) reachForBelt(world, fighter, side);
    return;
  }
  const place = BELT_CHORDS.findIndex((chord) => fighter.pressed & chord & ~Button.hand);
  if (place === NONE || !isHeld(fighter.intent, Button.hand)) return;
  fighter.pressed &= ~BELT_CHORDS[place];
  fighter.action.handBufferTicks = 0;
  pressPlace(world, fighter, place);
}
