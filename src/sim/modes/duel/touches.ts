// What counts as a touch, and the halt that follows one.

import { lastSeenPosition } from '../../crowd.ts';
import { emit } from '../../events.ts';
import { Button, controlsCodec, type Intent } from '../../intent.ts';
import { levelDistance, normalize, set, turn, type Vec3, vec3 } from '../../math/vec3.ts';
import { createPose } from '../../pose/pose.ts';
import { NONE } from '../../specs.ts';
import { type Fighter, MAX_STAMINA } from '../../state/fighter.ts';
import { offenceOf, playersOf, type World } from '../../state/world.ts';
import { TICKS_PER_SECOND } from '../../time.ts';
import type { LandedBlow } from '../mode.ts';
import { noteLine } from './stale-lines.ts';
import type { DuelWorld } from './state.ts';

/** Touches this close together both count, as in épée. */
const DOUBLE_TICKS = 2;
export const HALT_TICKS = 1.75 * TICKS_PER_SECOND;
/** A halt parts fencers to this distance, which is beyond any opener's reach. */
export const PARTED_METRES = 3;

const _pose = createPose();
const _away = vec3();

/** A wide stroke that was not wound up is still a good light. */
export const isSound = ({ hit }: LandedBlow): boolean => hit.flaw === 'none' || hit.flaw === 'unwound';

const isClean = (world: DuelWorld, blow: LandedBlow): boolean =>
  isSound(blow) && blow.hit.move !== offenceOf(world, blow.attacker).actions.bash;

/** Whether a touch has been scored, and the fight has yet to go on. */
export const isCalled = ({ tick, modeState }: DuelWorld): boolean => tick < modeState.resumeTick;

export const isHalted = (world: DuelWorld): boolean =>
  isCalled(world) && world.tick > world.modeState.touchTick + DOUBLE_TICKS;

/** Goes by when each blade arrived, since with lag their verdicts can come in any order. */
export function judgeTouch(world: DuelWorld, blow: LandedBlow): void {
  const { hit, attacker, target } = blow;
  const { fencers, touchTick } = world.modeState;
  const hasScored = playersOf(world).some(({ id, team }) => team === attacker.team && fencers[id].scored);
  if (hasScored || !isClean(world, blow) || (isCalled(world) && hit.tick > touchTick + DOUBLE_TICKS)) return;
  noteLine(world, attacker, hit.line);
  awardTouch(world, attacker, target.id, hit.tick, hit.point);
}

export function awardTouch(world: DuelWorld, scorer: Fighter, target: number, tick: number, point: Vec3): void {
  const { modeState: state } = world;
  if (!isCalled(world)) Object.assign(state, { touchTick: tick, resumeTick: world.tick + HALT_TICKS });
  state.fencers[scorer.id].touches++;
  state.fencers[scorer.id].scored = true;
  emit(world, 'touch', scorer.id, target, point);
}

/** Each exchange starts level. */
export function resume(world: DuelWorld): void {
  world.modeState.fencedTicks = 0;
  for (const fighter of playersOf(world)) {
    fighter.stamina = MAX_STAMINA;
    Object.assign(world.modeState.fencers[fighter.id], { scored: false, pressure: 0 });
  }
  emit(world, 'resume', NONE, NONE);
}

/** Returns how far off the nearest opponent is as the fighter last saw it, and sets `outAway` to the way from there. */
export function findOpponent(outAway: Vec3, world: World, fighter: Fighter): number {
  const { position } = fighter;
  let nearestMetres = Number.POSITIVE_INFINITY;
  set(outAway, 0, 0, 0);
  for (const { id, team } of world.fighters) {
    const { present, feet } = lastSeenPosition(_pose, world, fighter, id);
    if (team === fighter.team || !present || levelDistance(position, feet) >= nearestMetres) continue;
    nearestMetres = levelDistance(position, feet);
    normalize(outAway, set(outAway, position.x - feet.x, 0, position.z - feet.z));
  }
  return nearestMetres;
}

/** In a halt, a fighter on a flat screen steps back out of distance. A headset is never moved, and only cannot close in. */
export function standOff(world: DuelWorld, fighter: Fighter, { controls, vr }: Intent): void {
  if (!isHalted(world) || findOpponent(_away, world, fighter) >= PARTED_METRES) return;
  const { x: right, z: back } = turn(_away, _away, -controls.yaw);
  if (vr) {
    const closing = Math.min(0, controls.moveRight * right - controls.moveForward * back);
    controls.moveRight -= closing * right;
    controls.moveForward += closing * back;
  } else {
    controls.moveRight = right / 2;
    controls.moveForward = -back / 2;
    controls.buttons |= Button.strafe;
  }
  controlsCodec.round(controls);
}
