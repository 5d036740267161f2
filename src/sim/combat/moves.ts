// Attacking by button: a press and its context pick a move, which then owns the body until it ends.

import { emit } from '../events.ts';
import { Button, isHeld } from '../intent.ts';
import { cos } from '../math/trig.ts';
import { turnToAim } from '../movement/facing.ts';
import { driveYawOf, isSprinting, isSteering } from '../movement/steering.ts';
import { type Action, type Line, type MoveSpec, NONE } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import { moveOf, offenceOf, sideOfMove, type World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { emitWeaponEvent, newAttackId } from './attack.ts';
import { beginCharge, charge, HOLD_FRACTION, hasJustCharged } from './charge.ts';
import { beginClosing, close } from './closing.ts';
import { feintToLine } from './feints.ts';
import { heavyIn, lineOfStick } from './lines.ts';
import { drainStamina } from './stamina.ts';
import { isThreat, lungeTickOf, phaseOf } from './timeline.ts';

const MAX_QUEUED_LIGHTS = 2;
const BUFFER_TICKS = 8;
/** The next hit of a combo may begin this far into the recovery, and until this long after it. */
const CHAIN_FROM_TICKS = 2;
const CHAIN_OPEN_TICKS = 20;
/** A run at the target ends at least this long before the lunge, so that the blow can be seen coming. */
const CLOSING_LEAD_TICKS = 6;

const RUNNING_AT_COSINE = 0.5;

/** Keeps presses for when they can be acted on. It runs in hitstop too, which is when combos are pressed. */
export function bufferAttack(world: World, fighter: Fighter): void {
  const { action } = fighter;
  if (fighter.intent.vr) return;
  const light = wasPressed(fighter, Button.light);
  const heavy = wasPressed(fighter, Button.heavy);
  const chains = (moveOf(world, fighter)?.chainsTo ?? NONE) !== NONE;
  if (light && chains) {
    action.queuedLights = Math.min(MAX_QUEUED_LIGHTS, action.queuedLights + 1);
  } else if (light || heavy) {
    action.buffered = heavy ? 'heavy' : 'light';
    action.bufferTicks = BUFFER_TICKS;
  }
}

export function performMove(world: World, fighter: Fighter): void {
  const { action } = fighter;
  const move = moveOf(world, fighter);
  if (move) advance(world, fighter, move);
  else {
    action.queuedLights = 0;
    action.chainTicks = countDown(action.chainTicks);
  }
  if (action.bufferTicks > 0 && (fighter.status === 'free' || fighter.status === 'guard')) {
    action.bufferTicks = 0;
    beginMove(world, fighter, chooseMove(world, fighter));
  }
  action.bufferTicks = countDown(action.bufferTicks);
}

/**
 * What the buffered press means as the fighter now is, or null for the heavy in the stick's line. A running light or
 * heavy needs the stick towards the blow.
 */
function actionOf(fighter: Fighter, line: Line): Action | null {
  const heavy = fighter.action.buffered === 'heavy';
  if (!fighter.grounded) return heavy ? 'airHeavy' : 'airLight';
  if (isHeld(fighter.intent, Button.crouch)) return heavy ? null : 'lowLight';
  if (fighter.status === 'guard') {
    if (heavy) return 'guardHeavy';
    return line === 'centre' ? 'bash' : 'guardLight';
  }
  const runsAt =
    isSprinting(fighter) && isSteering(fighter) && cos(driveYawOf(fighter) - fighter.yaw) > RUNNING_AT_COSINE;
  if (!heavy) return runsAt ? 'sprintLight' : 'light';
  return runsAt && line !== 'left' && line !== 'right' ? 'sprintHeavy' : null;
}

function chooseMove(world: World, fighter: Fighter): number {
  const { chainTicks, chainMove } = fighter.action;
  const line = lineOfStick(fighter.intent);
  const action = actionOf(fighter, line);
  if (action === null) return heavyIn(world, fighter, line);
  return action === 'light' && chainTicks > 0 && chainMove !== NONE
    ? chainMove
    : offenceOf(world, fighter).actions[action];
}

export function beginMove(world: World, fighter: Fighter, index: number): void {
  const { action, velocity } = fighter;
  const move = world.content.moves[index];
  if (fighter.stamina < move.stamina) {
    action.queuedLights = 0;
    emit(world, 'winded', NONE, fighter.id, fighter.position);
    return;
  }
  drainStamina(fighter, move.stamina);
  setStatus(fighter, 'move');
  action.move = index;
  turnToAim(world, fighter);
  action.attack = newAttackId(fighter);
  action.feintTicks = 0;
  beginCharge(fighter, move);
  beginClosing(world, fighter, move);
  close(world, fighter, move);
  const courtesyTicks = Math.max(0, fighter.intent.leastStartupTicks - move.startupTicks);
  action.pauseTicks = isThreat(move) ? fighter.hesitationTicks + courtesyTicks : 0;
  action.chainMove = NONE;
  if (move.verticalSpeed > 0 && fighter.motor.floatTicksLeft > 0) velocity.y = Math.max(velocity.y, move.verticalSpeed);
  if (isThreat(move)) emitWeaponEvent(world, 'windUp', fighter, sideOfMove(world, fighter, move), move.arc, move.heavy);
}

const isDrawnBack = ({ action }: Fighter, move: MoveSpec): boolean =>
  action.ticks >= Math.min(move.startupTicks * HOLD_FRACTION, lungeTickOf(move) - 1);

/** A move waits, drawn back, for a charge, for its run at the target, and for a handicap. */
function isWaiting(world: World, fighter: Fighter, move: MoveSpec): boolean {
  const { action } = fighter;
  const held = charge(fighter, move, move.verb === 'strike' ? Button.heavy : Button.hand);
  if (hasJustCharged(fighter))
    emitWeaponEvent(world, 'primed', fighter, sideOfMove(world, fighter, move), move.arc, true);
  const closing = close(world, fighter, move) && action.ticks >= lungeTickOf(move) - CLOSING_LEAD_TICKS;
  if (held || closing) return true;
  if (!isDrawnBack(fighter, move) || action.pauseTicks === 0) return false;
  action.pauseTicks--;
  return true;
}

function advance(world: World, fighter: Fighter, move: MoveSpec): void {
  const { action } = fighter;
  const waits = isWaiting(world, fighter, move);
  if (!waits) action.ticks++;
  feintToLine(world, fighter, move);
  if (waits) return;
  if (action.ticks === lungeTickOf(move)) fighter.motor.driveYaw = driveYawOf(fighter);
  if (action.ticks === move.startupTicks && move.verb === 'strike')
    emitWeaponEvent(world, 'swing', fighter, sideOfMove(world, fighter, move), move.arc, move.heavy);

  const mayChain = fighter.grounded && action.ticks >= move.startupTicks + move.activeTicks + CHAIN_FROM_TICKS;
  if (mayChain && action.queuedLights > 0 && move.chainsTo !== NONE) {
    action.queuedLights--;
    beginMove(world, fighter, move.chainsTo);
  } else if (phaseOf(move, action.ticks) === 'over') {
    setStatus(fighter, 'free');
    action.chainMove = move.chainsTo;
    action.chainTicks = CHAIN_OPEN_TICKS;
  }
}
