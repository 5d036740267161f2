// A fighter's own weapon comes back when it is called, and by itself from the void. It is ghostly on its way.
import { otherSide, type Side } from '../intent.ts';
import { addScaled, length, scale, subtract, vec3 } from '../math/vec3.ts';
import { emitMissileEvent, setFlying, waistOf } from '../objects/loose.ts';
import { objectsOf } from '../objects/pool.ts';
import { type Fighter, isInArena } from '../state/fighter.ts';
import type { GameObject } from '../state/object.ts';
import type { World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { roomFor, take } from './holdings.ts';

/** It gathers speed, so that a call from afar leaves an opening, and ends faster than anyone can run. */
const SPEED = { first: 5, gainPerTick: 0.5, top: 30 } as const;
const ARRIVED_METRES = 0.7;
const STILL = vec3();

const _waist = vec3();
const _way = vec3();

const canBeCalled = ({ motion, lockTicks }: GameObject): boolean =>
  motion !== 'held' && motion !== 'returning' && lockTicks === 0;

/** An own weapon that is out of hand and would fit back in: the one that belongs in `side`, if there is a choice. */
export function weaponToCall(world: World, fighter: Fighter, side: Side): GameObject | undefined {
  const callable = objectsOf(world, fighter.id, 'weapon').filter(
    (own) => canBeCalled(own) && roomFor(world, fighter, world.content.weapons[own.spec], side) !== undefined,
  );
  return callable.find(({ hand }) => hand !== otherSide(side)) ?? callable[0];
}

export function sendHome(world: World, weapon: GameObject, bringer: Fighter): void {
  Object.assign(weapon, { owner: bringer.id, team: bringer.team, attack: 0, ageTicks: 0, lockTicks: 0 });
  weapon.motion = 'returning';
  emitMissileEvent(world, 'recall', bringer.id, weapon).hand = weapon.hand;
}

export function flyHome(world: World, id: number, weapon: GameObject): void {
  const fighter = world.fighters[weapon.owner];
  if (!isInArena(fighter)) return;
  const metres = length(subtract(_way, waistOf(_waist, fighter), weapon.position));
  if (metres > ARRIVED_METRES) {
    scale(weapon.velocity, _way, Math.min(SPEED.top, SPEED.first + SPEED.gainPerTick * weapon.ageTicks++) / metres);
    addScaled(weapon.position, weapon.position, weapon.velocity, TICK_SECONDS);
    return;
  }
  const side = roomFor(world, fighter, world.content.weapons[weapon.spec], weapon.hand);
  if (side === undefined) setFlying(world, id, fighter, weapon.position, STILL);
  else take(world, fighter, side, id);
}
