// Where a fighter may stand while the arena closes in. closing-in.ts has when and how it does.

import { levelDistance, type Vec3 } from '../math/vec3.ts';
import type { Fighter } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { TICKS_PER_SECOND } from '../time.ts';

/** So long outside is a knockout. */
export const OUTSIDE_TICKS = 3 * TICKS_PER_SECOND;
/** A bot turns back this far short of the edge. */
const SHELTER_METRES = 1.5;

/** How far inside the safe area a place is: less than 0 outside it, and infinity while all the arena is safe. */
export const marginOf = ({ safeArea }: World, position: Vec3): number =>
  safeArea.active ? safeArea.radius - levelDistance(position, safeArea.centre) : Number.POSITIVE_INFINITY;

/** Where a bot should make for, if it is near the edge or beyond it. */
export const shelterOf = (world: World, { position }: Fighter): Vec3 | null =>
  marginOf(world, position) < SHELTER_METRES ? world.safeArea.centre : null;
