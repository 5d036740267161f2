// What a bot sees of things that are out of hand: one to fetch, one to keep away from, and one that is thrown at it.
import { handActionOf } from '../../sim/hands/hand-button.ts';
import { addScaled, copy, distance, length, vec3 } from '../../sim/math/vec3.ts';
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
  const burst = world.content.effects[world.content.items[object.spec].burst];
  return object.fuseTicks > 0 && burst?.kind === 'blast' ? burst.radius : 0;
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

function watchThrow(situation: Situation, world: World, object: GameObject, metres: number): void {
  const { incoming, self, character } = situation;
  const { team, attack, ageTicks, velocity, position } = object;
  if (attack === 0 || team === self.team || ageTicks < character.temperament.reactionTicks) return;
  const seconds = metres / Math.max(1, length(velocity));
  addScaled(_ahead, position, velocity, seconds).y = _waist.y;
  if (distance(_ahead, _waist) > MISS_METRES || !canSee(situation, world, object)) return;
  incoming.attack = attack;
  incoming.ticks = Math.round(seconds * TICKS_PER_SECOND);
}

export function lookAtThings(situation: Situation, world: World): void {
  const { self, mind, peril } = situation;
  peril.radius = 0;
  situation.incoming.attack = 0;
  situation.handAction = 'grab';
  if (world.broadPhase.loose.length === 0) return;
  let nearestMetres = mind.prize.kind === 'none' ? FETCH_METRES : 0;
  waistOf(_waist, self);
  for (const id of world.broadPhase.loose) {
    const object = world.objects[id];
    if (!isLoose(object)) continue;
    const metres = distance(_waist, object.position);
    const dangerMetres = dangerMetresOf(situation, world, object);
    watchThrow(situation, world, object, metres);
    if (dangerMetres > 0) {
      if (metres > dangerMetres + WARY_METRES || !hasSightOf(world, self, object.position)) continue;
      copy(peril.position, object.position);
      peril.radius = dangerMetres;
    } else if (metres < nearestMetres && isWanted(situation, world, id) && canSee(situation, world, object)) {
      nearestMetres = metres;
      mind.prize.kind = 'thing';
      copy(mind.prize.position, object.position);
    }
  }
  if (mind.prize.kind !== 'none' || self.held.includes(NONE)) situation.handAction = handActionOf(world, self);
}
