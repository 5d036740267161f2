// Picks a fighter's animation from its state, and blends from whatever was showing before.

import { approach, clamp, smoothstep } from '../math/scalar.ts';
import { HANG_METRES } from '../movement/modes/ledge.ts';
import { isSprinting } from '../movement/steering.ts';
import { type Animation, type Content, NONE, type Rig, type Stance, type Timing } from '../specs.ts';
import type { Fighter } from '../state/fighter.ts';
import { abilityIndexOf, castOf, moveOf, offenceOf, specOf, type World } from '../state/world.ts';
import { countDown, TICK_SECONDS } from '../time.ts';
import { advanceGait } from './gait.ts';
import { createRig, mixRigs, sampleRig, unwindRig } from './rig.ts';

/** Shorter than any startup, so that a blade is exactly on its keys by the time that it can hurt. */
export const BLEND_TICKS = 6;

/** Whoever has hold of someone stays at the end of the grab's reach. */
const HOLDING_TIME = 2;
const CROUCH_PER_TICK = 0.125;

const _shown = createRig();

function stanceOf(world: World, fighter: Fighter): Stance {
  const { status, grounded } = fighter;
  if (status === 'held') return 'stagger';
  if (status === 'hitstun') return grounded ? 'flinch' : 'launched';
  if (status === 'guard' || status === 'dash' || status === 'stagger' || status === 'roll' || status === 'down')
    return status;
  const { mode } = fighter.motor;
  if (mode === 'haul') return grounded ? 'ready' : 'hang';
  if (mode !== 'foot' && mode !== 'platform' && mode !== 'drive') return mode === 'water' ? 'swim' : mode;
  // Only a jump looks like one: a rise that a launch left over is part of a fall.
  if (!grounded) return fighter.velocity.y > 0 ? 'rise' : 'fall';
  if (world.phase === 'over' && world.winner === fighter.team) return 'victory';
  if (fighter.motor.crouched) return 'crouch';
  const { mood } = fighter.intent;
  if (mood !== 'steady' && mood !== 'unaware') return mood;
  return isSprinting(fighter) ? 'sprint' : 'ready';
}

function blendFromBefore(rig: Rig, { animator }: Fighter): void {
  mixRigs(rig, rig, animator.from, smoothstep(animator.blendTicks / BLEND_TICKS));
}

/** The keyed part of a fighter's pose. */
export function rigOf(out: Rig, content: Content, fighter: Fighter): void {
  sampleRig(out, content.animations[fighter.animator.animation], fighter.animator.time);
  if (fighter.animator.blendTicks > 0) blendFromBefore(out, fighter);
}

function animationOf(world: World, fighter: Fighter): number {
  const { slot } = fighter.action;
  const { stances, casts, actions } = offenceOf(world, fighter);
  if (fighter.status === 'grab') return world.content.moves[actions.grab].animation;
  if (slot !== NONE) return casts[abilityIndexOf(world, fighter, slot)];
  return moveOf(world, fighter)?.animation ?? stances[stanceOf(world, fighter)];
}

/** A climb's keys go by metres risen, so that hands stay on their holds at any speed. Other stances go by seconds. */
function timeStance({ animator, motor, position }: Fighter, { keys, loops }: Animation): void {
  const end = keys[keys.length - 1].at;
  if (motor.mode === 'climb') animator.time = clamp(position.y + HANG_METRES - motor.hold.y, 0, end);
  else if (motor.mode === 'ladder' && end > 0) animator.time = position.y - Math.floor(position.y / end) * end;
  else if (loops && animator.time >= end) animator.time = TICK_SECONDS;
  else animator.time += clamp(end - animator.time, -TICK_SECONDS, TICK_SECONDS);
}

/** A move's active ticks together sweep exactly from 1 to 2. */
function timeMove({ animator, action }: Fighter, { startupTicks, activeTicks, recoveryTicks }: Timing): void {
  const done = action.ticks + 1;
  if (done <= startupTicks) animator.time = done / startupTicks;
  else if (done <= startupTicks + activeTicks) animator.time = 1 + (done - startupTicks) / activeTicks;
  else animator.time = 2 + (done - startupTicks - activeTicks) / recoveryTicks;
}

export function animate(world: World, fighter: Fighter): void {
  const { animator } = fighter;
  const move = moveOf(world, fighter) ?? castOf(world, fighter);
  const next = animationOf(world, fighter);
  const restarted = move !== null && fighter.action.ticks === 0;
  if (next !== animator.animation || restarted) {
    if (animator.animation !== NONE) {
      rigOf(_shown, world.content, fighter);
      unwindRig(_shown);
      animator.from.set(_shown);
      // A climb starts as the hang ends, and a blend would lift its hands off the ledge.
      animator.blendTicks = fighter.motor.mode === 'climb' ? 0 : BLEND_TICKS;
    }
    animator.animation = next;
    animator.time = 0;
  }
  animator.blendTicks = countDown(animator.blendTicks);

  if (move) timeMove(fighter, move);
  else if (fighter.status === 'grab') animator.time = HOLDING_TIME;
  else timeStance(fighter, world.content.animations[next]);
  animator.crouch = approach(animator.crouch, Number(fighter.motor.crouched), CROUCH_PER_TICK);
  advanceGait(fighter, specOf(world, fighter).size);
}
