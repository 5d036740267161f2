// What each state of a fighter or a weapon looks like.

import type { EffectPalette } from '../../content/palettes.ts';
import type { Side } from '../../sim/intent.ts';
import type { Held, Pose } from '../../sim/pose/pose.ts';
import { NONE } from '../../sim/specs.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { World } from '../../sim/state/world.ts';
import type { Finish } from './finish.ts';

const GHOST_OPACITY = 0.5;

export function finishBody(out: Finish, fighter: Fighter, flash: number, colours: EffectPalette): Finish {
  out.reset(fighter.team);
  if (flash > 0) return out.tinted(colours.flash, Math.min(flash * 1.3, 0.85));
  if (fighter.status === 'dash') return out.tinted(colours.ghost, 0.45);
  if (fighter.status === 'stagger' || fighter.status === 'held') return out.tinted(colours.broken, 0.22);
  if (fighter.invulnerableTicks === 0) return out;
  return out.tinted(colours.flash, 0.4);
}

/** Seen from the front, a drawn-back arm hides behind its owner, so the whole body warns of a heavy, and of a grab. */
export function warnOfAttack(out: Finish, { content }: World, pose: Pose, colours: EffectPalette): Finish {
  for (const { state, heavy, move } of pose.held) {
    if (state !== 'windUp' && state !== 'incoming') continue;
    if (heavy) out.glowing(colours.heavy, 0.4);
    else if (content.moves[move]?.verb === 'grab') out.glowing(colours.peril, 0.7);
  }
  return out;
}

/** A real hand's weapon shows that letting go of it in a swing would throw it. */
export function showReadyThrow(out: Finish, { hands, item }: Fighter, side: Side, colours: EffectPalette): void {
  const { grip } = hands[side];
  if (item === NONE && (grip === 'cocked' || grip === 'throwing')) out.glowing(colours.fresh, 0.9);
}

export function finishWeapon(
  out: Finish,
  fighter: Fighter,
  held: Held,
  guards: boolean,
  colours: EffectPalette,
): Finish {
  out.reset(fighter.team);
  if (fighter.status === 'guard' && guards) {
    return fighter.action.parryTicks > 0 ? out.glowing(colours.parry, 1) : out.glowing(colours.block, 0.55);
  }
  switch (held.state) {
    case 'rest':
      return out;
    // A flat fighter's whole body shows that it cannot act. A tracked hand still moves, so its weapon has to.
    case 'ghost':
      return fighter.intent.vr ? finishGhost(out, fighter.team, colours) : out;
    case 'spent':
      return out.tinted(colours.spent, fighter.intent.vr ? 0.6 : 0.3);
    case 'windUp':
      return held.heavy ? out.glowing(colours.heavy, 0.8) : out.glowing(colours.light, 0.55);
    case 'incoming':
    case 'live':
      return held.heavy ? out.glowing(colours.heavy, 1.1) : out.glowing(colours.light, 0.8);
  }
}

export const finishGhost = (out: Finish, team: number, colours: EffectPalette): Finish =>
  out.reset(team).tinted(colours.ghost, 0.8).faded(GHOST_OPACITY);

export const finishUntracked = (out: Finish, team: number, colours: EffectPalette): Finish =>
  out.reset(team).tinted(colours.lost, 0.85).faded(GHOST_OPACITY);
