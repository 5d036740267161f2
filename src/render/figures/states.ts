// What each state of a fighter or a weapon looks like.
import type { EffectPalette } from '../../content/palettes.ts';
import type { Held, Pose } from '../../sim/pose/pose.ts';
import type { Fighter } from '../../sim/state/fighter.ts';
import type { Finish } from './finish.ts';

const GHOST_OPACITY = 0.5;

export function finishBody(out: Finish, fighter: Fighter, flash: number, colours: EffectPalette): Finish {
  out.reset(fighter.team);
  if (flash > 0) return out.tinted(colours.flash, Math.min(flash * 1.3, 0.85));
  if (fighter.status === 'dash') return out.tinted(colours.ghost, 0.45);
  if (fighter.status === 'stagger') return out.tinted(colours.broken, 0.22);
  if (fighter.invulnerableTicks === 0) return out;
  return out.tinted(colours.flash, 0.4);
}

/** Seen from the front, a drawn-back blade hides behind its owner, so the whole body warns of a heavy. */
export function warnOfHeavy(out: Finish, pose: Pose, colours: EffectPalette): Finish {
  for (const { state, heavy } of pose.held) {
    if (heavy && (state === 'windUp' || state === 'incoming')) out.glowing(colours.heavy, 0.4);
  }
  return out;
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
