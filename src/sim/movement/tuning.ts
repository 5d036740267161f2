import { NONE, type Tuning } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { styleOf, type World } from '../state/world.ts';
import { surfaceUnder } from './surfaces.ts';

const product = (a: Tuning, b: Tuning): Tuning => ({
  topSpeed: a.topSpeed * b.topSpeed,
  grip: a.grip * b.grip,
  groundControl: a.groundControl * b.groundControl,
  airControl: a.airControl * b.airControl,
  jump: a.jump * b.jump,
  gravity: a.gravity * b.gravity,
});

const isNeutral = ({ topSpeed, grip, groundControl, airControl, jump, gravity }: Tuning): boolean =>
  topSpeed === 1 && grip === 1 && groundControl === 1 && airControl === 1 && jump === 1 && gravity === 1;

/** The style, the surface and the modifiers, multiplied. */
export function tuningOf(world: World, fighter: Fighter): Readonly<Tuning> {
  const surface = surfaceUnder(world, fighter);
  let tuning: Tuning = surface && !isNeutral(surface) ? product(styleOf(world), surface) : styleOf(world);
  for (const { spec } of fighter.modifiers) if (spec !== NONE) tuning = product(tuning, world.content.modifiers[spec]);
  return tuning;
}

/** How fast time runs for a fighter's own motion. Hitstun ignores it, so a launch is the same in every style. */
export const timeScaleOf = (world: World, { status }: Fighter): number =>
  status === 'hitstun' ? 1 : styleOf(world).timeScale;
