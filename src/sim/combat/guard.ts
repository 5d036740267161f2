// The guard button, which on flat screens puts a weapon in the way. Where it puts it is for guard-aim.ts.

import { Button, isHeld, otherSide, type Side } from '../intent.ts';
import { cos } from '../math/trig.ts';
import type { Pose } from '../pose/pose.ts';
import type { Line } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import type { World } from '../state/world.ts';
import { mainSideOf, weaponOf } from '../state/world.ts';
import { countDown } from '../time.ts';
import { feintToGuard } from './feints.ts';
import { mayCancel } from './timeline.ts';

export const PARRY_TICKS = 8;
/** A guard raised sooner than this after the last one was lowered only blocks, so tapping is no endless parry. */
export const PARRY_COOLDOWN_TICKS = 20;
/** The guard covers about 80° to either side. */
const FRONT_COSINE = 0.17;

type Stand = Pick<Pose, 'guard' | 'yaw'>;

export function guard(world: World, fighter: Fighter): void {
  const { action, intent } = fighter;
  const wanted = !intent.vr && fighter.grounded && isHeld(intent, Button.guard);
  action.parryTicks = countDown(action.parryTicks);
  const feints = wanted && wasPressed(fighter, Button.guard) && feintToGuard(world, fighter);
  if (feints || (wanted && (fighter.status === 'free' || mayCancel(world, fighter, 'guard')))) {
    setStatus(fighter, 'guard');
    if (action.parryCooldownTicks === 0) action.parryTicks = PARRY_TICKS;
  } else if (!wanted && fighter.status === 'guard') {
    setStatus(fighter, 'free');
  }
  action.parryCooldownTicks = fighter.status === 'guard' ? PARRY_COOLDOWN_TICKS : countDown(action.parryCooldownTicks);
}

/** Whether a raised guard faces a blow that travels along `yaw`. */
export const guardsAgainst = ({ guard, yaw: facing }: Stand, yaw: number): boolean =>
  guard !== 'none' && -cos(yaw - facing) >= FRONT_COSINE;

/** Standing it covers from the knees up, and crouching from the chest down. */
export const covers = ({ guard }: Stand, line: Line): boolean => line !== (guard === 'standing' ? 'low' : 'high');

/** A raised guard meets a blow with whatever the off hand holds, or else with the weapon. */
export function guardSideOf(world: World, fighter: Fighter): Side {
  const main = mainSideOf(world, fighter);
  return weaponOf(world, fighter, otherSide(main)).guards.length > 0 ? otherSide(main) : main;
}
