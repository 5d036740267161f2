// The move modes, and how a fighter passes from one to the next.

import { emit } from '../../events.ts';
import { driving } from '../../objects/vehicles/driving.ts';
import { NONE } from '../../specs.ts';
import { type Fighter, MOVE_MODES, type MoveModeName, setStatus } from '../../state/fighter.ts';
import type { World } from '../../state/world.ts';
import { countDown } from '../../time.ts';
import { grapple } from './grapple.ts';
import { haul, reachesForHold } from './haul.ts';
import { ladder } from './ladder.ts';
import { climb, hang } from './ledge.ts';
import type { MoveMode } from './mode.ts';
import { platform } from './platform.ts';
import { water } from './water.ts';

const MODES: Readonly<Record<Exclude<MoveModeName, 'foot'>, MoveMode>> = {
  hang,
  climb,
  ladder,
  water,
  grapple,
  platform,
  drive: driving,
  haul,
};

/** The modes that a fighter on foot enters automatically. */
const FOUND = ['haul', 'water', 'ladder', 'hang'] as const;
/** Those that a real hand can take over from. */
const HANDED_OVER: readonly MoveModeName[] = ['water', 'ladder', 'hang'];

/** The timer stops here, so that the state of a fighter at rest stops changing. */
const MAX_MODE_TICKS = 240;

/** Leaves the present mode for another or, if that one finds nothing to hold, for none. Returns whether it did. */
export function enterMode(world: World, fighter: Fighter, name: MoveModeName): boolean {
  const { motor } = fighter;
  const from = motor.mode;
  if (from !== 'foot') MODES[from].exit(fighter);
  const entered = name !== 'foot' && MODES[name].enter(world, fighter);
  motor.mode = entered ? name : 'foot';
  if (motor.mode === from) return entered;
  motor.modeTicks = 0;
  const status = entered ? MODES[name].status : null;
  if (status) setStatus(fighter, status);
  else if (from !== 'foot' && fighter.status === MODES[from].status) setStatus(fighter, 'free');
  emit(world, 'mode', NONE, fighter.id, fighter.position).detail = MOVE_MODES.indexOf(motor.mode);
  return entered;
}

/** Returns whether a mode has set this tick's velocity. */
export function stepMode(world: World, fighter: Fighter): boolean {
  const { motor } = fighter;
  motor.regrabTicks = countDown(motor.regrabTicks);
  const needed = motor.mode === 'foot' ? null : MODES[motor.mode].status;
  if (needed && fighter.status !== needed) enterMode(world, fighter, 'foot');
  if (HANDED_OVER.includes(motor.mode) && reachesForHold(world, fighter)) enterMode(world, fighter, 'haul');
  for (const name of FOUND) if (motor.mode === 'foot') enterMode(world, fighter, name);
  if (motor.mode === 'foot') return false;

  motor.modeTicks = Math.min(MAX_MODE_TICKS, motor.modeTicks + 1);
  const next = MODES[motor.mode].step(world, fighter);
  return next === motor.mode || enterMode(world, fighter, next);
}
