import { Button } from '../../sim/intent.ts';
import type { AbilitySlot } from '../../sim/specs.ts';
import type { ButtonLatch } from '../button-latch.ts';

/** Up is the recovery, since that is the way that a thumb goes in a panic. */
export const FLICK_WAYS = {
  up: 'recovery',
  right: 'primary',
  left: 'secondary',
  down: 'ultimate',
} as const satisfies Record<string, AbilitySlot>;

/** More than a thumb rolls as it lands. */
const FLICK_PIXELS = 14;
const HOLDER = 'abilities';

/** The ability that lies this way, or null if it is too short a way to tell. */
function abilityTowards(rightPixels: number, downPixels: number): AbilitySlot | null {
  if (Math.hypot(rightPixels, downPixels) < FLICK_PIXELS) return null;
  if (Math.abs(rightPixels) > Math.abs(downPixels)) return FLICK_WAYS[rightPixels > 0 ? 'right' : 'left'];
  return FLICK_WAYS[downPixels > 0 ? 'down' : 'up'];
}

/** One finger on the ability button. Its positions are in pixels from the button's centre. */
export class Flick {
  /** It stays chosen, and its button held, wherever the finger goes from there. */
  chosen: AbilitySlot | null = null;
  private readonly buttons: ButtonLatch;
  private landing: { right: number; down: number } | null = null;

  constructor(buttons: ButtonLatch) {
    this.buttons = buttons;
  }

  land(right: number, down: number): void {
    this.landing = { right, down };
  }

  move(right: number, down: number): void {
    if (this.landing) this.choose(abilityTowards(right - this.landing.right, down - this.landing.down));
  }

  /** A finger that never flicked has tapped whichever petal it landed on. */
  lift(): void {
    if (this.landing) this.choose(abilityTowards(this.landing.right, this.landing.down));
    this.cancel();
  }

  cancel(): void {
    this.buttons.release(HOLDER);
    this.landing = null;
    this.chosen = null;
  }

  private choose(ability: AbilitySlot | null): void {
    if (this.chosen || !ability) return;
    this.chosen = ability;
    this.buttons.press(HOLDER, Button[ability]);
  }
}
