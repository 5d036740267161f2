// The training dummy. It is a machine, and no fair opponent: it has no reaction time and nothing to decide.
import { Button, type Controls, type Intent } from '../sim/intent.ts';
import { scramble } from '../sim/math/random.ts';
import { levelDistance } from '../sim/math/vec3.ts';
import { NONE } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import type { World } from '../sim/state/world.ts';
import { letGo } from './controls.ts';

export const DUMMY_DRILLS = ['still', 'guard', 'attack'] as const;
export type DummyDrill = (typeof DUMMY_DRILLS)[number];

const SINGLE_ATTACKS = ['light', 'combo', 'horizontal', 'vertical', 'thrust'] as const;
type SingleAttack = (typeof SINGLE_ATTACKS)[number];
export type DummyAttack = SingleAttack | 'mixed';

/** Slow enough to learn the rhythm of, and to get a blow in between. */
const LIGHT_EVERY_TICKS = 120;
/** The others take longer, and more stamina has to come back after them. */
const OTHERS_EVERY_TICKS = 180;
/** The second and third press of a combo, which are queued during the first move. */
const COMBO_PRESS_TICKS = [4, 8];
/** It follows a partner who has been pushed out of reach, but not one who has walked off. */
const FOLLOW_METRES = [1.6, 4] as const;

/** `ticks` is the time that it keeps its rhythm by. */
export function drill(
  { controls }: Intent,
  kind: DummyDrill,
  world: World,
  self: Fighter,
  attack: DummyAttack = 'light',
  ticks = world.tick,
): void {
  letGo(controls);
  controls.yaw = self.yaw;
  controls.buttons = Button.lockOn;
  if (kind === 'guard') controls.buttons |= Button.guard;
  if (kind !== 'attack' || self.lockTarget === NONE) return;

  const partner = world.fighters[self.lockTarget];
  const metres = levelDistance(self.position, partner.position);
  const follows = partner.grounded && metres > FOLLOW_METRES[0] && metres < FOLLOW_METRES[1];
  if (follows) controls.moveForward = 0.5;

  const everyTicks = attack === 'light' ? LIGHT_EVERY_TICKS : OTHERS_EVERY_TICKS;
  const turn = Math.floor((ticks + 1) / everyTicks);
  if (turn > 0) strike(controls, attack === 'mixed' ? mixedAttack(turn) : attack, (ticks + 1) % everyTicks);
}

/** Each comes once in a round, in an order that changes. Their count is prime, so any stride visits them all. */
function mixedAttack(turn: number): SingleAttack {
  const { length } = SINGLE_ATTACKS;
  const shuffle = scramble(Math.ceil(turn / length)) >>> 1;
  return SINGLE_ATTACKS[(shuffle + turn * (1 + (shuffle % (length - 1)))) % length];
}

function strike(controls: Controls, attack: SingleAttack, ticksIntoTurn: number): void {
  if (attack === 'combo' && COMBO_PRESS_TICKS.includes(ticksIntoTurn)) controls.buttons |= Button.light;
  if (ticksIntoTurn > 0) return;
  if (attack === 'light' || attack === 'combo') {
    controls.buttons |= Button.light;
    return;
  }
  controls.buttons |= Button.heavy;
  controls.moveRight = Number(attack === 'horizontal');
  controls.moveForward = Number(attack === 'thrust');
}
