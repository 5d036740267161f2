// Between waves three things are laid out, and each defender takes one by hand.

import { emit } from '../../events.ts';
import { nextRandom, scramble } from '../../math/random.ts';
import { copy, distance, type Vec3 } from '../../math/vec3.ts';
import { despawn, spawnObject } from '../../objects/pool.ts';
import { parkedVehiclesOf, VEHICLE_HULL } from '../../objects/vehicles/vehicle.ts';
import { NONE } from '../../specs.ts';
import type { Fighter } from '../../state/fighter.ts';
import type { GameObject } from '../../state/object.ts';
import { addArmour, takeWeapon } from '../coop/gear.ts';
import { OFFERS, type SiegeWorld } from './state.ts';

/** An offer can be taken from this near. */
export const OFFER_METRES = 1.3;

/** There are none except during a rest. */
export const offersOf = ({ modeState, objects }: SiegeWorld): GameObject[] =>
  modeState.offers.filter((id) => id !== NONE).map((id) => objects[id]);

export const armourOffer = (world: SiegeWorld): GameObject | undefined =>
  offersOf(world).find(({ type }) => type === 'armour');

/** Two different weapons, and a piece of armour between them. */
export function layOutOffers(world: SiegeWorld): void {
  const { content, modeState, rules } = world;
  const random = { seed: scramble(scramble(rules.seed) + modeState.wave) };
  const draw = (indices: number[]): number => indices.splice(Math.floor(nextRandom(random) * indices.length), 1)[0];
  const weapons = [...content.weapons.keys()].filter((index) => content.weapons[index].offence);
  for (let number = 0; number < OFFERS; number++) {
    const type = number % 2 === 0 && weapons.length > 0 ? 'weapon' : 'armour';
    modeState.offers[number] = spawnObject(
      world,
      type,
      draw(type === 'weapon' ? weapons : [...content.armours.keys()]),
      null,
    );
    world.objects[modeState.offers[number]].motion = 'offered';
  }
  placeOffers(world);
}

/**
 * They stand on the arena's first spawns, which are near its middle. One that an empty vehicle would cover moves on, by a
 * stride that keeps it off the others' spawns.
 */
export function placeOffers(world: SiegeWorld): void {
  const { spawns } = world.arena.whole;
  const isCovered = (spot: Vec3): boolean =>
    parkedVehiclesOf(world).some(({ position }) => distance(position, spot) < VEHICLE_HULL.radius + OFFER_METRES);
  for (const [number, offer] of offersOf(world).entries()) {
    let at = number % spawns.length;
    while (at + OFFERS < spawns.length && isCovered(spawns[at].position)) at += OFFERS;
    copy(offer.position, spawns[at].position);
  }
}

export function clearOffers(world: SiegeWorld): void {
  for (const offer of offersOf(world)) despawn(offer);
  world.modeState.offers.fill(NONE);
}

export const hasChosen = ({ modeState }: SiegeWorld, { id }: Fighter): boolean =>
  modeState.defenders[id].rewardedWave === modeState.wave;

export function chooseOffer(world: SiegeWorld, fighter: Fighter, id: number): void {
  const { modeState, objects } = world;
  modeState.defenders[fighter.id].rewardedWave = modeState.wave;
  take(world, fighter, objects[id]);
  emit(world, 'reward', NONE, fighter.id, objects[id].position).detail = modeState.offers.indexOf(id);
}

/** The offer stays for the others. */
function take(world: SiegeWorld, fighter: Fighter, { type, spec }: GameObject): void {
  const defender = world.modeState.defenders[fighter.id];
  if (type === 'armour') addArmour(defender, world.content.armours[spec]);
  else takeWeapon(world, fighter, defender, spec);
}
