import { SIDES } from '../intent.ts';
import { NONE } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { type World, weaponIndexOf } from '../state/world.ts';
import { despawn, spawnObject } from './pool.ts';

/** Indices into `Content.weapons`, by `Side`. */
export const weaponsOf = (world: World, fighter: Fighter): number[] =>
  SIDES.map((side) => weaponIndexOf(world, fighter, side));

/** Replaces what is in a fighter's hands. `weapons` are as `weaponsOf` gives them. */
export function arm(world: World, fighter: Fighter, weapons: readonly number[]): void {
  for (const id of fighter.held) if (id !== NONE) despawn(world.objects[id]);
  for (const side of SIDES) {
    const id = weapons[side] === world.content.emptyHand ? NONE : spawnObject(world, 'weapon', weapons[side], fighter);
    fighter.held[side] = id;
    if (id !== NONE) world.objects[id].holder = fighter.id;
  }
}
