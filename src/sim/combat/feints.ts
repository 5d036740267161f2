// A heavy that is still held back can be turned into another line, or into the guard.
import type { MoveSpec } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { moveOf, sideOfMove, type World } from '../state/world.ts';
import { emitWeaponEvent } from './attack.ts';
import { HOLD_FRACTION } from './charge.ts';
import { heavyIn, lineOfStick } from './lines.ts';
import { drainStamina } from './stamina.ts';
import { phaseOf } from './timeline.ts';

export const FEINT_STAMINA = 6;
/** The stick must stay this long, since it passes through other lines on its way. Letting it go takes longer still. */
export const FEINT_TICKS = 3;
const NEUTRAL_FEINT_TICKS = 8;

function pay(world: World, fighter: Fighter, move: MoveSpec): void {
  drainStamina(fighter, FEINT_STAMINA);
  emitWeaponEvent(world, 'feint', fighter, sideOfMove(world, fighter, move), move.arc, move.heavy);
}

/** While the button is held, the heavy follows the stick. */
export function feintToLine(world: World, fighter: Fighter, move: MoveSpec): void {
  const { action } = fighter;
  const line = lineOfStick(fighter.intent);
  const wanted =
    action.charging && fighter.grounded && move.verb === 'strike' ? heavyIn(world, fighter, line) : action.move;
  action.feintTicks = wanted === action.move || fighter.stamina < FEINT_STAMINA ? 0 : action.feintTicks + 1;
  if (action.feintTicks < (line === 'high' ? NEUTRAL_FEINT_TICKS : FEINT_TICKS)) return;
  pay(world, fighter, move);
  action.feintTicks = 0;
  action.move = wanted;
  action.ticks = Math.min(action.ticks, Math.floor(world.content.moves[wanted].startupTicks * HOLD_FRACTION));
}

/** Returns whether a heavy was given up. One thumb cannot hold two buttons, so it need not be held any more. */
export function feintToGuard(world: World, fighter: Fighter): boolean {
  const move = moveOf(world, fighter);
  if (
    !move?.chargeable ||
    move.verb === 'grab' ||
    phaseOf(move, fighter.action.ticks) !== 'windUp' ||
    fighter.stamina < FEINT_STAMINA
  )
    return false;
  pay(world, fighter, move);
  return true;
}
