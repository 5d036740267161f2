// The training dummy. It is a machine, and no fair opponent: it has no reaction time and nothing to decide.
import { FEINT_TICKS } from '../sim/combat/feints.ts';
import { lineOfHand, lineOfMove } from '../sim/combat/lines.ts';
import { Button, type Controls, type Intent, isHeld } from '../sim/intent.ts';
import { scramble } from '../sim/math/random.ts';
import { areWithin, levelDistance } from '../sim/math/vec3.ts';
import { poseReader } from '../sim/pose/history.ts';
import { createPose } from '../sim/pose/pose.ts';
import { type Line, NONE } from '../sim/specs.ts';
import type { Fighter } from '../sim/state/fighter.ts';
import { mainSideOf, moveOf, type World } from '../sim/state/world.ts';
import { letGo } from './controls.ts';

export const DUMMY_DRILLS = ['still', 'guard', 'low-guard', 'read', 'attack'] as const;
export type DummyDrill = (typeof DUMMY_DRILLS)[number];

const SINGLE_ATTACKS = ['light', 'combo', 'horizontal', 'backhand', 'vertical', 'thrust', 'low'] as const;
type SingleAttack = (typeof SINGLE_ATTACKS)[number];
export type DummyAttack = SingleAttack | 'feint' | 'mixed';

/** Slow enough to learn the rhythm of, and to get a blow in between. */
const LIGHT_EVERY_TICKS = 120;
/** The others take longer, and more stamina has to come back after them. */
const OTHERS_EVERY_TICKS = 180;
/** The second and third press of a combo, which are queued during the first move. */
const COMBO_PRESS_TICKS = [4, 8];
/** A feint shows a chop, and then turns it into a cut at the shins. */
const FEINT = { turnTicks: 30, releaseTicks: 45 };
/** It follows a partner who has been pushed out of reach, but not one who has walked off. */
const FOLLOW_METRES = [1.6, 4] as const;

/** A hand rests once it has kept within this distance for this long, so the turn at the top of a swing shows nothing. */
const REST = { ticks: 18, metres: 0.12 };

const readArms = poseReader('present', 'arms');
const _before = createPose();
const _now = createPose();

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
  if (kind === 'guard' || kind === 'low-guard' || kind === 'read') controls.buttons |= Button.guard;
  if (kind === 'low-guard') controls.buttons |= Button.crouch;
  if (self.lockTarget === NONE) return;
  const partner = world.fighters[self.lockTarget];
  if (kind === 'read' && (isLow(lineShownBy(world, partner)) ?? isHeld(self.intent, Button.crouch)))
    controls.buttons |= Button.crouch;
  if (kind !== 'attack') return;

  const metres = levelDistance(self.position, partner.position);
  const follows = partner.grounded && metres > FOLLOW_METRES[0] && metres < FOLLOW_METRES[1];
  if (follows) controls.moveForward = 0.5;

  const everyTicks = attack === 'light' ? LIGHT_EVERY_TICKS : OTHERS_EVERY_TICKS;
  const turn = Math.floor((ticks + 1) / everyTicks);
  if (turn > 0) strike(controls, attack === 'mixed' ? mixedAttack(turn) : attack, (ticks + 1) % everyTicks);
}

const isLow = (line: Line | null): boolean | null => (line === null ? null : line === 'low');

/**
 * The line that a move opens in, or that a real hand rests in. It is null once the attack is under way, so whoever goes
 * by it is fooled by any feint.
 */
export function lineShownBy(world: World, fighter: Fighter): Line | null {
  const side = mainSideOf(world, fighter);
  if (fighter.intent.vr) {
    const before = readArms(_before, world.poses, fighter.id, world.tick - REST.ticks);
    const now = readArms(_now, world.poses, fighter.id, world.tick);
    const rests = before.present && areWithin(before.arms[side].end, now.arms[side].end, REST.metres);
    return rests && fighter.hands[side].stroke.grade === 'still' ? lineOfHand(fighter, side) : null;
  }
  const move = moveOf(world, fighter);
  if (!move) return 'high';
  return fighter.action.ticks < FEINT_TICKS ? lineOfMove(world, fighter, move) : null;
}

/** Each comes once in a round, in an order that changes. Their count is prime, so any stride visits them all. */
function mixedAttack(turn: number): SingleAttack {
  const { length } = SINGLE_ATTACKS;
  const shuffle = scramble(Math.ceil(turn / length)) >>> 1;
  return SINGLE_ATTACKS[(shuffle + turn * (1 + (shuffle % (length - 1)))) % length];
}

function strike(controls: Controls, attack: SingleAttack | 'feint', ticksIntoTurn: number): void {
  if (attack === 'feint') {
    if (ticksIntoTurn < FEINT.releaseTicks) controls.buttons |= Button.heavy;
    if (ticksIntoTurn >= FEINT.turnTicks && ticksIntoTurn < FEINT.releaseTicks) controls.moveForward = -1;
    else if (ticksIntoTurn < FEINT.turnTicks) controls.moveForward = 0;
    return;
  }
  if (attack === 'combo' && COMBO_PRESS_TICKS.includes(ticksIntoTurn)) controls.buttons |= Button.light;
  if (ticksIntoTurn > 0) return;
  if (attack === 'light' || attack === 'combo') {
    controls.buttons |= Button.light;
    return;
  }
  controls.buttons |= Button.heavy;
  controls.moveRight = Number(attack === 'horizontal') - Number(attack === 'backhand');
  controls.moveForward = Number(attack === 'thrust') - Number(attack === 'low');
}
