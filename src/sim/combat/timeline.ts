// Where a move is on its way from wind-up to recovery. `ticks` is 0 on the tick that the move begins.
import type { Cancel, MoveSpec, Timing } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { moveOf, type World } from '../state/world.ts';
import { TICK_SECONDS } from '../time.ts';

/** An opener winds up for this long with any weapon, so that a real arm can block it. */
export const MIN_OPENER_TICKS = 18;

/** A blade is open to a parry this long before it can hurt. With the swing itself, that is about 12 ticks. */
const INCOMING_TICKS = 8;
/** A lunge sets off this long before the blade can hurt, and lasts as long as it can. */
const LUNGE_LEAD_TICKS = 3;

export type MovePhase = 'windUp' | 'incoming' | 'active' | 'recovery' | 'over';

export function phaseOf({ startupTicks, activeTicks, recoveryTicks }: Timing, ticks: number): MovePhase {
  if (ticks < startupTicks) return ticks < startupTicks - INCOMING_TICKS ? 'windUp' : 'incoming';
  if (ticks < startupTicks + activeTicks) return 'active';
  return ticks < startupTicks + activeTicks + recoveryTicks ? 'recovery' : 'over';
}

/** Whether an opponent has to answer it, and so is warned of it. */
export const isThreat = ({ verb }: MoveSpec): boolean => verb === 'strike' || verb === 'grab' || verb === 'throw';

/** Whether a fighter is in the recovery of a move that `by` may cut short. */
export function mayCancel(world: World, fighter: Fighter, by: Cancel): boolean {
  const move = moveOf(world, fighter);
  return move?.cancels.includes(by) === true && phaseOf(move, fighter.action.ticks) === 'recovery';
}

export const lungeTickOf = (move: MoveSpec): number => move.startupTicks - LUNGE_LEAD_TICKS;

/** How far a lunge carries the fighter. */
export const lungeMetresOf = (move: MoveSpec): number =>
  move.lungeSpeed * (LUNGE_LEAD_TICKS + move.activeTicks) * TICK_SECONDS;

/** Whether the move is setting the fighter's speed. */
export const isDriving = (move: MoveSpec, ticks: number): boolean =>
  ticks >= lungeTickOf(move) && ticks < move.startupTicks + move.activeTicks;
