import { laidOutApart } from '../math/layout.ts';
import { NONE, type Tuning } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { styleOf, type World } from '../state/world.ts';
import { surfaceUnder } from './surfaces.ts';

const tuning = laidOutApart<Tuning>(() => ({
  topSpeed: 1,
  grip: 1,
  groundControl: 1,
  airControl: 1,
  jump: 1,
  gravity: 1,
}))();

function multiplyBy(factors: Readonly<Tuning>): void {
  tuning.topSpeed *= factors.topSpeed;
  tuning.grip *= factors.grip;
  tuning.groundControl *= factors.groundControl;
  tuning.airControl *= factors.airControl;
  tuning.jump *= factors.jump;
  tuning.gravity *= factors.gravity;
}

/** The style, the surface and the modifiers, multiplied. The result holds until the next call. */
export function tuningOf(world: World, fighter: Fighter): Readonly<Tuning> {
  const surface = surfaceUnder(world, fighter);
  tuning.topSpeed = tuning.grip = tuning.groundControl = tuning.airControl = tuning.jump = tuning.gravity = 1;
  multiplyBy(styleOf(world));
  if (surface) multiplyBy(surface);
  for (const { spec } of fighter.modifiers) if (spec !== NONE) multiplyBy(world.content.modifiers[spec]);
  return tuning;
}

/** How fast time runs for a fighter's own motion. A launch runs on the same clock in every style. */
export const timeScaleOf = (world: World, { status }: Fighter): number =>
  status === 'hitstun' ? 1 : styleOf(world).timeScale;
