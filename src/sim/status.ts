import { endDash } from './movement/dash.ts';
import { renewAirtime } from './movement/gravity.ts';
import { type Fighter, setStatus } from './state/fighter.ts';
import { countDown } from './time.ts';

/** Runs down whatever ends by itself, and hands control back when it does. */
export function expireStatus(fighter: Fighter): void {
  fighter.invulnerableTicks = countDown(fighter.invulnerableTicks);
  if (fighter.statusTicks === 0 || --fighter.statusTicks > 0) return;
  if (fighter.status === 'dash' || fighter.status === 'roll') endDash(fighter);
  if (fighter.status === 'hitstun') renewAirtime(fighter);
  setStatus(fighter, 'free');
}
