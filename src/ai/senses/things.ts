// What a bot sees of things that are out of hand: one to fetch, one to keep away from, and one that is thrown at it.
import { handActionOf } from '../../sim/hands/hand-button.ts';
import { addScaled, areWithin, copy, distance, length, vec3 } from '../../sim/math/vec3.ts';
import { bringerOf, isLoose, LYING_TICKS, waistOf } from '../../sim/objects/loose.ts';
import { isTrap, TREAD_METRES } from '../../sim/objects/missile-contacts.ts';
import { NONE } from '../../sim/specs.ts';
import type { GameObject } from '../../sim/state/object.ts';
import { offenceOf, type World } from '../../sim/state/world.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { isEnemy, type Situation } from '../situation.ts';
import { faces, hasSightOf, IN_VIEW_COSINE } from './eyes.ts';

const FETCH_METRES = 16;
/** It keeps this far beyond the reach of a bomb or a mine. */
const WARY_METRES = 0.7;
/** A throw that will pass farther off than this is not for it. */
const MISS_METRES = 1.2;
/** It leaves food alone unless at least this fraction of the healing would count. */
const HUNGRY_FRACTION = 0.5;

const _waist = vec3();
const _ahead = vec3();

const canSee = ({ self }: Situation, world: World, { position }: GameObject): boolean =>
  faces(self, position, IN_VIEW_COSINE) && hasSightOf(world, self, position);

/** How far from it a thing would do harm, or 0. */
function dangerMetresOf({ self }: Situation, world: World, object: GameObject): number {
  if (object.type !== 'item') return 0;
  if (isTrap(world, object)) return object.team === self.team ? 0 : TREAD_METRES;
  if (object.fuseTicks === 0) return 0;
  const burst = world.content.effects[world.content.items[object.spec].burst];
  return burst?.kind === 'blast' ? burst.radius : 0;
}

/** Enemies and bots in headsets take up nothing but their own. Nobody takes what has been used, or has only just come to rest. */
function isWanted(situation: Situation, world: World, id: number): boolean {
  const { self, character, content } = situation;
  const { type, spec, motion, power, expiryTick } = world.objects[id];
  const hasSettled =
    motion === 'resting' && world.tick >= expiryTick - LYING_TICKS + character.temperament.reactionTicks;
  if (!hasSettled || self.intent.vr || isEnemy(situation)) return false;
  if (type === 'weapon')
    return (
      offenceOf(world, self) === content.unarmed &&
      content.weapons[spec].offence !== null &&
      bringerOf(world, id) !== self
    );
  const { trigger, heals } = content.items[spec];
  return self.item === NONE && (power === 0 || trigger === 'nothing') && self.percent >= heals * HUNGRY_FRACTION;
}

function watchThrow(situation: Situation, world: World, object: GameObject): void {
  const { incoming, self, character } = situation;
  const { team, attack, ageTicks, velocity, position } = object;
  if (attack === 0 || team === self.team || ageTicks < character.temperament.reactionTicks) return;
  const seconds = distance(_waist, position) / Math.max(1, length(velocity));
  addScaled(_ahead, position, velocity, seconds).y = _waist.y;
  if (distance(_ahead, _waist) > MISS_METRES || !canSee(situation, world, object)) return;
  incoming.attack = attack;
  incoming.ticks = Math.round(seconds * TICKS_PER_SECOND);
}

function watchDanger(situation: Situation, world: World, object: GameObject): void {
  const { self, peril } = situation;
  const metres = dangerMetresOf(situation, world, object);
  if (metres === 0 || !areWithin(_waist, object.position, metres + WARY_METRES)) return;
  if (!hasSightOf(world, self, object.position)) return;
  copy(peril.position, object.position);
  peril.radius = metres;
}

function lookForThing(situation: Situation, world: World): void {
  const { prize } = situation.mind;
  let nearestMetres = FETCH_METRES;
  for (const id of world.broadPhase.loose) {
    const object = world.objects[id];
    if (!isLoose(object) || !areWithin(_waist, object.position, nearestMetres)) continue;
    if (!isWanted(situation, world, id) || !canSee(situation, world, object)) continue;
    nearestMetres = distance(_waist, object.position);
    prize.kind = 'thing';
    copy(prize.position, object.position);
  }
}

export function lookAtThings(situation: Situation, world: World): void {
  const { self, mind, peril } = situation;
  peril.radius = 0;
  situation.incoming.attack = 0;
  situation.handAction = 'grab';
  if (world.broadPhase.loose.length === 0) return;
  waistOf(_waist, self);
  for (const id of world.broadPhase.loose) {
    const object = world.objects[id];
    // Only what has been thrown or lit can hurt.
    if ((object.power === 0 && object.fuseTicks === 0) || !isLoose(object)) continue;
    watchThrow(situation, world, object);
    watchDanger(situation, world, object);
  }
  // The rest is of use only to one who could act on it.
  if (self.status !== 'free') return;
  if (mind.prize.kind === 'none') lookForThing(situation, world);
  if (mind.prize.kind !== 'none' || self.held.includes(NONE)) situation.handAction = handActionOf(world, self);
}
