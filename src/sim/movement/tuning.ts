import { NONE, type Tuning } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { styleOf, type World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';
import { surfaceUnder } from './surfaces.ts';

const NEUTRAL: Readonly<Tuning> = { topSpeed: 1, grip: 1, groundControl: 1, airControl: 1, jump: 1, gravity: 1 };

const tuning: Tuning = { ...NEUTRAL };

function combine(a: Readonly<Tuning>, b: Readonly<Tuning>): void {
  tuning.topSpeed = a.topSpeed * b.topSpeed;
  tuning.grip = a.grip * b.grip;
  tuning.groundControl = a.groundControl * b.groundControl;
  tuning.airControl = a.airControl * b.airControl;
  tuning.jump = a.jump * b.jump;
  tuning.gravity = a.gravity * b.gravity;
}

/** The style, the surface and the modifiers, multiplied. The result holds until the next call. */
export function tuningOf(world: World, fighter: Fighter): Readonly<Tuning> {
  combine(styleOf(world), surfaceUnder(world, fighter) ?? NEUTRAL);
  for (const { spec } of fighter.modifiers) if (spec !== NONE) combine(tuning, world.content.modifiers[spec]);
  return tuning;
}

/** How much time one tick is for a fighter's own motion. A launch runs on the same clock in every style. */
export const stepSecondsOf = (world: World, { status }: Fighter): number =>
  status === 'hitstun' ? TICK_SECONDS : TICK_SECONDS * styleOf(world).timeScale;
