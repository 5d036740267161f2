// Attacking by button: a press and its context pick a move, which then owns the body until it ends.
import { emit } from '../events.ts';
import { Button, isHeld } from '../intent.ts';
import { lerp, shareBetween } from '../math/scalar.ts';
import { aimOf } from '../movement/facing.ts';
import { driveYawOf } from '../movement/steering.ts';
import { type Action, type MoveSpec, NONE } from '../specs.ts';
import { type Fighter, setStatus, wasPressed } from '../state/fighter.ts';
import { moveOf, offenceOf, sideOfMove, type World } from '../state/world.ts';
import { countDown } from '../time.ts';
import { announce, nameAttack } from './attack.ts';
import { drainStamina } from './stamina.ts';
import { lungeTickOf, phaseOf } from './timeline.ts';

const MAX_QUEUED_LIGHTS = 2;
const BUFFER_TICKS = 8;
/** The next hit of a combo may begin this far into the recovery, and until this long after it. */
const CHAIN_FROM_TICKS = 2;
const CHAIN_OPEN_TICKS = 20;

/** A heavy whose button is held this long is charged. It gains until it lets go by itself. */
export const CHARGE_TICKS = 18;
const FULL_CHARGE_TICKS = 60;
const CHARGED_POWER = 1.15;
const FULL_POWER = 1.4;
/** The share of its startup at which a held heavy waits. Every heavy's animation is drawn back by then. */
const HOLD_SHARE = 0.4;

/** Less tilt than this is a neutral stick. */
const NEUTRAL_TILT = 0.35;

export function powerOfCharge(chargeTicks: number): number {
  if (chargeTicks < CHARGE_TICKS) return 1;
  return lerp(CHARGED_POWER, FULL_POWER, shareBetween(chargeTicks, CHARGE_TICKS, FULL_CHARGE_TICKS));
}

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
    begin(world, fighter, chooseMove(world, fighter));
  }
  action.bufferTicks = countDown(action.bufferTicks);
}

function heavyOf({ intent: { controls } }: Fighter): Action {
  const sideways = Math.abs(controls.moveRight);
  if (controls.moveForward >= Math.max(sideways, NEUTRAL_TILT)) return 'thrust';
  return sideways >= NEUTRAL_TILT ? 'horizontal' : 'vertical';
}

function chooseMove(world: World, fighter: Fighter): number {
  const { action, grounded } = fighter;
  const { actions } = offenceOf(world, fighter);
  if (action.buffered === 'heavy') return grounded ? actions[heavyOf(fighter)] : actions.airHeavy;
  if (!grounded) return actions.airLight;
  return action.chainTicks > 0 && action.chainMove !== NONE ? action.chainMove : actions.light;
}

function begin(world: World, fighter: Fighter, index: number): void {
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
  fighter.yaw = aimOf(world, fighter);
  action.ticks = 0;
  action.attack = nameAttack(fighter);
  action.charging = move.chargeable;
  action.chargeTicks = 1;
  action.pauseTicks = fighter.hesitationTicks;
  action.chainMove = NONE;
  if (move.verticalSpeed > 0 && fighter.motor.floatTicksLeft > 0) velocity.y = Math.max(velocity.y, move.verticalSpeed);
  announce(world, 'windUp', fighter, sideOfMove(world, fighter, move), move.arc, move.heavy);
}

/** Returns whether the move is still being held back. */
function charge(world: World, fighter: Fighter, move: MoveSpec): boolean {
  const { action } = fighter;
  action.charging &&= isHeld(fighter.intent, Button.heavy) && action.chargeTicks < FULL_CHARGE_TICKS;
  if (!action.charging) return false;
  action.chargeTicks++;
  if (action.chargeTicks === CHARGE_TICKS)
    announce(world, 'primed', fighter, sideOfMove(world, fighter, move), move.arc, true);
  return action.ticks >= move.startupTicks * HOLD_SHARE;
}

/** Returns whether the move is waiting out a handicap, which it does drawn back and before any lunge. */
function hesitate({ action }: Fighter, move: MoveSpec): boolean {
  const drawnBack = action.ticks >= Math.min(move.startupTicks * HOLD_SHARE, lungeTickOf(move) - 1);
  if (!drawnBack || action.pauseTicks === 0) return false;
  action.pauseTicks--;
  return true;
}

function advance(world: World, fighter: Fighter, move: MoveSpec): void {
  const { action } = fighter;
  if (charge(world, fighter, move) || hesitate(fighter, move)) return;
  action.ticks++;
  if (action.ticks === lungeTickOf(move)) fighter.motor.driveYaw = driveYawOf(fighter);
  if (action.ticks === move.startupTicks)
    announce(world, 'swing', fighter, sideOfMove(world, fighter, move), move.arc, move.heavy);

  const mayChain = fighter.grounded && action.ticks >= move.startupTicks + move.activeTicks + CHAIN_FROM_TICKS;
  if (mayChain && action.queuedLights > 0 && move.chainsTo !== NONE) {
    action.queuedLights--;
    begin(world, fighter, move.chainsTo);
  } else if (phaseOf(move, action.ticks) === 'over') {
    setStatus(fighter, 'free');
    action.chainMove = move.chainsTo;
    action.chainTicks = CHAIN_OPEN_TICKS;
  }
}
