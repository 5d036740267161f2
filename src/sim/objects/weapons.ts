// The weapons that a fighter has brought, which stay its own wherever they get to.
import { letFall } from '../hands/holdings.ts';
import { SIDES } from '../intent.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { objectsOf, remove, spawnObject } from './pool.ts';

/** Indices into `Content.weapons`, by the `Side` that each was brought in. */
export function weaponsOf(world: World, fighter: Fighter): number[] {
  const own = objectsOf(world, fighter.id, 'weapon');
  return SIDES.map((side) => own.find(({ hand }) => hand === side)?.spec ?? world.content.emptyHand);
}

/** Replaces a fighter's own weapons, and puts the new ones in its hands. `weapons` are as `weaponsOf` gives them. */
export function arm(world: World, fighter: Fighter, weapons: readonly number[]): void {
  for (const weapon of objectsOf(world, fighter.id, 'weapon')) remove(world, world.objects.indexOf(weapon));
  for (const side of SIDES) {
    if (fighter.held[side] !== NONE) letFall(world, fighter.held[side]);
    const id = weapons[side] === world.content.emptyHand ? NONE : spawnObject(world, 'weapon', weapons[side], fighter);
    fighter.held[side] = id;
    if (id !== NONE) Object.assign(world.objects[id], { holder: fighter.id, motion: 'held', hand: side });
  }
}
