// Between waves three things are laid out, and each defender takes one by standing at it.

import { emit } from '../events.ts';
import { otherSide } from '../intent.ts';
import { nextRandom, scramble } from '../math/random.ts';
import { distance, type Vec3 } from '../math/vec3.ts';
import { DAMAGE_TYPES, NONE, offHandFor } from '../specs.ts';
import { type Fighter, isInArena, kitCodec } from '../state/fighter.ts';
import { OFFERS, type Offer } from '../state/siege.ts';
import { mainSideOf, type World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { VEHICLE_HULL } from '../vehicles/vehicle.ts';

export const CHOOSING_TICKS = 60;
/** Whoever merely finds themselves on an offer has this long to step off, or it would take their weapon unasked. */
export const NOTICE_TICKS = 180;
export const OFFER_METRES = 0.9;
export const MAX_ARMOUR = 0.6;

function isUnderVehicle({ parked }: World['siege'], place: Vec3): boolean {
  for (const { spec, position } of parked) {
    if (spec !== NONE && distance(position, place) < VEHICLE_HULL.radius + OFFER_METRES) return true;
  }
  return false;
}

/**
 * They stand on the arena's first spawns, which are near its middle. One that an empty vehicle would cover moves on, by a
 * stride that keeps it off the others' spawns.
 */
export function offerPlaceOf({ arena, siege }: Pick<World, 'arena' | 'siege'>, number: number): Vec3 {
  const { spawns } = arena.whole;
  let at = number % spawns.length;
  while (at + OFFERS < spawns.length && isUnderVehicle(siege, spawns[at].position)) at += OFFERS;
  return spawns[at].position;
}

/** Two different weapons, and a piece of armour between them. */
export function layOutOffers({ content, siege }: World, seed: number): void {
  const random = { seed: scramble(scramble(seed) + siege.wave) };
  const draw = (indices: number[]): number => indices.splice(Math.floor(nextRandom(random) * indices.length), 1)[0];
  const weapons = [...content.weapons.keys()].filter((index) => content.weapons[index].offence);
  for (const [number, offer] of siege.offers.entries()) {
    offer.kind = number % 2 === 0 && weapons.length > 0 ? 'weapon' : 'armour';
    offer.index = draw(offer.kind === 'weapon' ? weapons : [...content.armours.keys()]);
  }
}

export const hasChosen = ({ siege }: Pick<World, 'siege'>, { kit }: Fighter): boolean =>
  kit.rewardedWave === siege.wave;

/** The offer at which a fighter stands, or `NONE`. */
export function offerAt(world: World, { position }: Fighter): number {
  for (let number = 0; number < OFFERS; number++) {
    if (distance(position, offerPlaceOf(world, number)) <= OFFER_METRES) return number;
  }
  return NONE;
}

export function beginChoosing(world: World, fighter: Fighter): void {
  const walksUp = isInArena(fighter) && offerAt(world, fighter) === NONE;
  fighter.kit.noticeTicks = walksUp ? 0 : NOTICE_TICKS;
  fighter.kit.choosingTicks = 0;
}

export function chooseOffer(world: World, fighter: Fighter): void {
  const { kit } = fighter;
  const number = offerAt(world, fighter);
  if (!isInArena(fighter)) kit.noticeTicks = NOTICE_TICKS;
  else kit.noticeTicks = number === NONE ? 0 : countDown(kit.noticeTicks);
  const able = fighter.status === 'free' && kit.noticeTicks === 0 && !hasChosen(world, fighter);
  kit.choosingTicks = able && number !== NONE ? kit.choosingTicks + 1 : 0;
  if (kit.choosingTicks < CHOOSING_TICKS) return;
  kit.rewardedWave = world.siege.wave;
  take(world, fighter, world.siege.offers[number]);
  emit(world, 'reward', NONE, fighter.id, offerPlaceOf(world, number)).detail = number;
}

/** Each weapon that is taken is keener than the last. Armour adds up. */
function take(world: World, fighter: Fighter, { kind, index }: Offer): void {
  const { kit, weapons } = fighter;
  if (kind === 'armour') {
    const { absorbs } = world.content.armours[index];
    for (const type of DAMAGE_TYPES) kit.armour[type] = Math.min(MAX_ARMOUR, kit.armour[type] + absorbs[type]);
    kitCodec.round(kit);
    return;
  }
  const side = mainSideOf(world, fighter);
  weapons[side] = index;
  weapons[otherSide(side)] = offHandFor(world.content.weapons, index);
  fighter.action.chainMove = NONE;
  kit.honing++;
}
