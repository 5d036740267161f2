import { impulseOf } from '../abilities/impulses.ts';
import { hypot } from '../math/scalar.ts';
import { add, addScaled, dot, heading, set, type Vec3, vec3 } from '../math/vec3.ts';
import type { Fighter, Status } from '../state/fighter.ts';
import { lastSeenPose, type World } from '../state/world.ts';

/** How near two fighters' centres may come. */
const PERSONAL_SPACE_METRES = 0.8;
/** A lunge pulls up at this distance, so that the blade arrives and not the fist, and there is room to meet it. */
export const STRIKING_METRES = 1.15;
const SAME_LEVEL_METRES = 1.4;
/** The share of an overlap that each of the two gives up in a tick. */
const YIELD = 0.12;
/** Gives each fighter its own way out when two stand on the very same spot. */
const GOLDEN_ANGLE = 2.399963;

const PASSING: readonly Status[] = ['dash', 'roll', 'hitstun', 'cling'];

const away = vec3();
const change = vec3();

/**
 * Alters a tick's motion so that fighters push each other apart. Nobody can walk into someone, so nobody can be
 * shoved off the stage by walking. A dash, a roll, a launch or a climb passes through.
 */
export function avoidCrowding(world: World, fighter: Fighter, motion: Vec3): void {
  const { position, status } = fighter;
  if (PASSING.includes(status) || impulseOf(world, fighter)?.intangible) return;
  const closest = status === 'move' ? STRIKING_METRES : PERSONAL_SPACE_METRES;
  set(change, 0, 0, 0);
  for (const other of world.fighters) {
    const { present, feet } = lastSeenPose(world, fighter, other.id);
    if (other === fighter || !present || Math.abs(feet.y - position.y) > SAME_LEVEL_METRES) continue;
    const gap = hypot(position.x - feet.x, position.z - feet.z);
    if (gap >= closest) continue;
    if (gap > 0) set(away, (position.x - feet.x) / gap, 0, (position.z - feet.z) / gap);
    else heading(away, fighter.id * GOLDEN_ANGLE);
    addScaled(change, change, away, Math.max(0, PERSONAL_SPACE_METRES - gap) * YIELD - Math.min(0, dot(motion, away)));
  }
  add(motion, motion, change);
}
