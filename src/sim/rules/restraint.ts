// Takes out of an intent whatever its mode does not allow, so that no other rule has to ask.
import { Button, type Intent } from '../intent.ts';
import type { Ban } from '../modes/mode.ts';
import type { Fighter } from '../state/fighter.ts';
import { forbids, type World } from '../state/world.ts';

const ABILITIES = Button.primary | Button.secondary | Button.recovery | Button.ultimate;
const BANNED: Record<Ban, number> = {
  jump: Button.jump,
  dash: Button.dash,
  abilities: ABILITIES,
  knockback: 0,
  hand: Button.hand,
};

export function restrain(world: World, fighter: Fighter, intent: Intent): void {
  const { mode } = world;
  if (mode.bans) for (const ban of mode.bans) intent.controls.buttons &= ~BANNED[ban];
  if (forbids(world, 'hand')) intent.tracking.squeezed.fill(false);
  if (mode.isHalted?.(world)) intent.controls.buttons &= ~(Button.light | Button.heavy | ABILITIES);
  mode.restrain?.(world, fighter, intent);
}
