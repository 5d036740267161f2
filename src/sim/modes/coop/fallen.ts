// A player who is badly hurt, or has come back from the void, lies where it is until it is revived.

import { emit } from '../../events.ts';
import { distance } from '../../math/vec3.ts';
import { NONE } from '../../specs.ts';
import { type Fighter, isInArena, setStatus } from '../../state/fighter.ts';
import { integer } from '../../state/shape.ts';
import { playersOf, type World } from '../../state/world.ts';
import { COOP } from '../mode.ts';

/** Part of each player's state: while it is down, how near it has come to getting up, and how many blows have set that back. */
export const rallyFields = { rallyTicks: integer(), setbacks: integer() };
type Rally = Record<keyof typeof rallyFields, number>;

/** A player drops once it is back on its feet, or afloat, with this much. */
export const DOWN_PERCENT = 150;
/** Getting up alone takes this long and costs a stock. A comrade who stands near makes it quicker, and free. */
export const RALLY_TICKS = 300;
const HELPED_PACE = 3;
/** Only so many blows delay it, so that nobody is kept down for ever. */
const SETBACK_TICKS = 30;
const MAX_SETBACKS = 6;
const RISING_INVULNERABLE_TICKS = 150;

export function strikeDown(world: World, fighter: Fighter, rally: Rally): void {
  setStatus(fighter, 'down');
  Object.assign(rally, { rallyTicks: 0, setbacks: 0 });
  emit(world, 'down', fighter.lastHitBy, fighter.id, fighter.position);
}

export function setBack(rally: Rally): void {
  if (rally.setbacks === MAX_SETBACKS) return;
  rally.setbacks++;
  rally.rallyTicks = Math.max(0, rally.rallyTicks - SETBACK_TICKS);
}

export function revive(world: World, fighter: Fighter, helper: number): void {
  setStatus(fighter, 'free');
  fighter.percent = 0;
  fighter.invulnerableTicks = RISING_INVULNERABLE_TICKS;
  if (helper !== NONE) world.fighters[helper].score.revives++;
  emit(world, 'rally', helper, fighter.id, fighter.position);
}

function helperOf({ fighters }: World, fallen: Fighter): number {
  for (const other of fighters) {
    const able =
      other.team === fallen.team && isInArena(other) && other.status !== 'down' && other.status !== 'hitstun';
    if (able && distance(other.position, fallen.position) <= COOP.helpingMetres) return other.id;
  }
  return NONE;
}

export function stepFallen(world: World, fighter: Fighter, rally: Rally): void {
  const { status } = fighter;
  if (!isInArena(fighter)) return;
  if (status !== 'down') {
    const landed = fighter.grounded || fighter.motor.mode === 'water';
    if (fighter.percent < DOWN_PERCENT || !landed || status === 'hitstun' || status === 'ride') return;
    fighter.score.falls++;
    strikeDown(world, fighter, rally);
    return;
  }
  const helper = helperOf(world, fighter);
  rally.rallyTicks += helper === NONE ? Math.min(1, fighter.stocks) : HELPED_PACE;
  if (rally.rallyTicks < RALLY_TICKS) return;
  if (helper === NONE) fighter.stocks--;
  revive(world, fighter, helper);
}

/** Whether no player is on its feet, or can still get up alone. */
export const isOverrun = (world: World): boolean =>
  playersOf(world).every(({ status, stocks }) => status === 'down' && stocks === 0);
