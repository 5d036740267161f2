// Water that is more than waist deep bears a fighter up. Crouching dives, and a jump leaps out. Weapons still work.

import { approach, clamp } from '../../math/scalar.ts';
import type { Fighter } from '../../state/fighter.ts';
import { terrainOf, type World } from '../../state/world.ts';
import { TICK_SECONDS } from '../../time.ts';
import { isDucking } from '../crouch.ts';
import { renewAirtime } from '../gravity.ts';
import { giveFooting } from '../jump.ts';
import { propel } from '../propulsion.ts';
import { timeScaleOf } from '../tuning.ts';
import { topOf, zoneAt } from '../zones.ts';
import { ladderToTake } from './ladder.ts';
import type { MoveMode } from './mode.ts';

/** How far below the surface the feet are when a fighter starts to swim, and when it floats at rest. */
const WADING_METRES = 0.9;
export const FLOATING_METRES = 1.15;

const SWIM_SPEED = 2.5;
/** For each metre from where it would float. */
const BUOYANT_SPEED = 5;
const DRAG = 70;

/** A launch flies through water as it does through air, and a leap leaves it. */
function depthOf(world: World, { position, velocity, status }: Fighter): number {
  const zone = status === 'hitstun' || velocity.y > SWIM_SPEED ? null : zoneAt(terrainOf(world), 'water', position);
  return zone ? topOf(zone) - position.y : 0;
}

export const water: MoveMode = {
  status: null,
  enter: (world, fighter) => depthOf(world, fighter) > WADING_METRES,
  step(world, fighter) {
    const { velocity, intent } = fighter;
    const depth = depthOf(world, fighter);
    if (depth <= WADING_METRES) return 'foot';
    if (ladderToTake(world, fighter)) return 'ladder';
    const rise = isDucking(intent) ? -SWIM_SPEED : (depth - FLOATING_METRES) * BUOYANT_SPEED;
    velocity.y = approach(
      velocity.y,
      clamp(rise, -SWIM_SPEED, SWIM_SPEED),
      DRAG * TICK_SECONDS * timeScaleOf(world, fighter),
    );
    renewAirtime(fighter);
    giveFooting(fighter);
    propel(world, fighter);
    return 'water';
  },
  exit({ motor }) {
    motor.runTicks = 0;
  },
};
