import type { Ability } from '../../ui/bindings/actions.ts';

/** Up is the recovery, since that is the way that a thumb goes in a panic. */
export const FLICK_WAYS = {
  up: 'recovery',
  right: 'primary',
  left: 'secondary',
  down: 'ultimate',
} as const satisfies Record<string, Ability>;

/** More than a thumb rolls as it lands. */
const FLICK_PIXELS = 14;

/** The ability that lies this way, or null if it is too short a way to tell. */
export function abilityTowards(rightPixels: number, downPixels: number): Ability | null {
  if (Math.hypot(rightPixels, downPixels) < FLICK_PIXELS) return null;
  if (Math.abs(rightPixels) > Math.abs(downPixels)) return FLICK_WAYS[rightPixels > 0 ? 'right' : 'left'];
  return FLICK_WAYS[downPixels > 0 ? 'down' : 'up'];
}
