// What abilities and modifiers do to the look of a body.
import type { EffectPalette } from '../../content/palettes.ts';
import { impulseOf } from '../../sim/abilities/impulses.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import { castOf, type World } from '../../sim/state/world.ts';
import type { Finish } from '../figures/finish.ts';
import { isUnder } from '../traits.ts';
import { castColourOf } from './looks.ts';

export function addAura(out: Finish, world: World, fighter: Fighter, colours: EffectPalette): void {
  const ability = castOf(world, fighter);
  if (impulseOf(world, fighter)?.intangible) out.tinted(colours.shadow, 0.85).glowing(colours.ghost, 0.4);
  else if (ability && fighter.action.ticks < ability.startupTicks)
    out.glowing(colours[castColourOf(world.content, ability)], 0.3);
  if (out.tintFraction === 0 && isUnder(world, fighter, 'slow')) out.tinted(colours.snare, 0.35);
}
