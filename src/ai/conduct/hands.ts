// All that a bot does with the hand button: grabs and struggles, throws and calls back, and fetches and uses items.

import { CHEST_METRES } from '../../sim/abilities/aim.ts';
import { HEAVE_TICKS } from '../../sim/hands/clinch.ts';
import { LOFT_RADIANS, THROW_HOLD_TICKS } from '../../sim/hands/hand-button.ts';
import { Button, type Controls } from '../../sim/intent.ts';
import { PI } from '../../sim/math/trig.ts';
import { copy, levelDistance, vec3, yawTowards } from '../../sim/math/vec3.ts';
import { carriesFood } from '../../sim/objects/items.ts';
import { missileOf } from '../../sim/objects/kinds.ts';
import { MISSILE_GRAVITY } from '../../sim/objects/loose.ts';
import { NONE } from '../../sim/specs.ts';
import type { GameObject } from '../../sim/state/object.ts';
import { mainSideOf, moveOf } from '../../sim/state/world.ts';
import { FLING_METRES } from '../choice/weights.ts';
import { faceAlong, steerAlong, tap } from '../controls.ts';
import { isVoidAlong, roam } from '../footing.ts';
import { travelTo } from '../navigation/travel.ts';
import { rangeOf, type Situation } from '../situation.ts';
import { mayStrike } from '../squad/permits.ts';
import { aimThrow, approach } from './attacks.ts';

/** A thing is worth the walk while the foe is at least this far off, or this many times as far as the thing. */
const UNCONTESTED = { metres: 5, ratio: 1.5 } as const;
const TAKING_METRES = 1.1;
const EATING_METRES = 3;
/** It saves what is on its belt until it is this hurt. */
const PRESSED_PERCENT = 40;
const DRAWING_METRES = { least: 4, most: 8 } as const;
/** A bomb is kept until it has this little fuse left, and with this little it is thrown at nobody. */
const FUSE_TICKS = { cooked: 130, last: 70 } as const;
/** The fraction of a throw's longest range that it trusts. */
const RANGE_FRACTION = 0.8;
const LEAD_FRACTION = 0.5;
const CATCHING_TICKS = 14;
/** How far a thrown fighter might go, nearest first. */
const EDGE_METRES = [3, 6, 10];

const _from = vec3();

export function grab(out: Controls, situation: Situation): void {
  const { self, mind } = situation;
  if (!mind.struck) mind.struck = approach(out, situation, rangeOf(situation, 'grab')) && tap(out, self, Button.hand);
}

function aimAtFoe(out: Controls, situation: Situation, object: GameObject): void {
  const { speed, impact } = missileOf(situation.content, object);
  // What has no impact of its own is meant to land at the feet, which is as if it were thrown from that much higher.
  copy(_from, situation.self.position).y += CHEST_METRES * (impact ? 1.3 : 2.3);
  aimThrow(out, situation, _from, { speed, gravity: MISSILE_GRAVITY }, 0, LEAD_FRACTION);
  out.pitch -= LOFT_RADIANS;
}

/** Throws its weapon. */
export function fling(out: Controls, situation: Situation): void {
  const { self, mind, foeMetres, objects } = situation;
  const weapon = objects[self.held[mainSideOf(situation, self)]];
  const move = moveOf(situation, self);
  if (!weapon) return;
  if (!mind.struck)
    mind.struck = foeMetres > FLING_METRES.least / 2 && mayStrike(situation) && tap(out, self, Button.hand);
  else if (move?.verb === 'grab' && self.action.chargeTicks <= THROW_HOLD_TICKS) out.buttons |= Button.hand;
  aimAtFoe(out, situation, weapon);
}

/** It mashes at a pace that goes with its reactions. */
export function struggle(out: Controls, { character, tick }: Situation): void {
  if (tick % Math.ceil(character.temperament.reactionTicks * 0.6) === 0) out.buttons |= Button.guard;
}

/** Throws whoever it holds towards the nearest edge, as soon as it has thought of where that is. */
export function hurl(out: Controls, { self, terrain, character }: Situation): void {
  if (self.clinch.ticks < HEAVE_TICKS.least + character.temperament.reactionTicks / 2) return;
  const yaws = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => self.yaw + (eighths * PI) / 4);
  const towardsEdge = EDGE_METRES.flatMap((metres) =>
    yaws.filter((yaw) => isVoidAlong(terrain, self.position, yaw, metres)),
  );
  steerAlong(out, towardsEdge[0] ?? self.yaw);
}

export function avoidPeril(out: Controls, situation: Situation): void {
  roam(out, situation, yawTowards(situation.peril.position, situation.self.position));
}

export function wantsThing({ self, mind: { prize }, aware, foeMetres }: Situation): boolean {
  if (prize.kind !== 'thing') return false;
  return (
    !aware || foeMetres > Math.min(UNCONTESTED.metres, UNCONTESTED.ratio * levelDistance(self.position, prize.position))
  );
}

export function fetchThing(out: Controls, situation: Situation): void {
  const { self, mind, handAction } = situation;
  const { position } = mind.prize;
  if (handAction === 'stoop' && levelDistance(self.position, position) < TAKING_METRES) tap(out, self, Button.hand);
  else faceAlong(out, travelTo(out, situation, position));
}

/** The place on its belt that holds something for this moment: food that would not be wasted, or a thing to throw. */
export function placeToDraw({ self, content, belt, aware, foeMetres }: Situation): number {
  if (belt.length === 0 || self.item !== NONE || self.status !== 'free' || self.intent.vr) return NONE;
  if (aware && foeMetres < DRAWING_METRES.least) return NONE;
  const isInThrow = aware && foeMetres < DRAWING_METRES.most && self.percent > PRESSED_PERCENT;
  return belt.findIndex((index) => {
    const item = content.items[index];
    return item && (item.heals > 0 ? self.percent >= PRESSED_PERCENT + item.heals : isInThrow);
  });
}

/** Whether this is the moment for the item that it carries. */
export function wantsToUseItem(situation: Situation): boolean {
  const { self, content, objects, aware, foeMetres } = situation;
  const item = objects[self.item];
  if (!item) return false;
  if (moveOf(situation, self)?.verb === 'throw') return true;
  if (self.status !== 'free' || !self.grounded) return false;
  if (carriesFood(situation, self)) return !aware || foeMetres > EATING_METRES;
  const { speed } = missileOf(content, item);
  const isInRange = aware && foeMetres < Math.max(EATING_METRES, (RANGE_FRACTION * speed * speed) / MISSILE_GRAVITY);
  return item.fuseTicks > 0 ? item.fuseTicks < (isInRange ? FUSE_TICKS.cooked : FUSE_TICKS.last) : isInRange;
}

export function useItem(out: Controls, situation: Situation): void {
  const { self, objects, aware } = situation;
  if (self.status === 'free') tap(out, self, Button.hand);
  if (aware) aimAtFoe(out, situation, objects[self.item]);
}

/** With a hand to spare, it calls its weapon back, or catches one that comes at it. This goes on top of any plan. */
export function rearm(out: Controls, situation: Situation): void {
  const { self, handAction, incoming } = situation;
  const catches =
    incoming.attack !== 0 && incoming.ticks < CATCHING_TICKS && self.held[mainSideOf(situation, self)] === NONE;
  if (self.status === 'free' && (handAction === 'recall' || catches)) tap(out, self, Button.hand);
}
