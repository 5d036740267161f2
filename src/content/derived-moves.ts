// The moves that no move set has to write: a sweep from the other side, cuts at the shins, and a bash.

import { MIN_OPENER_TICKS } from '../sim/combat/timeline.ts';
import { clamp, inverseLerp } from '../sim/math/scalar.ts';
import { DEGREE } from '../sim/math/trig.ts';
import { Channel, createRig, sampleRig } from '../sim/pose/rig.ts';
import {
  type Action,
  type Animation,
  type Key,
  type MoveSpec,
  NONE,
  type Rig,
  type WrittenAction,
} from '../sim/specs.ts';
import { deriveHandActions, PLAIN_MOVE } from './hand-moves.ts';
import type { MoveTables, WrittenOffence } from './moves.ts';

const isAtRest = ({ at }: Key): boolean => at === 0 || at >= 3;

const withRigs = ({ keys }: Animation, edit: (rig: Rig, key: Key) => void): Animation => ({
  loops: false,
  keys: keys.map((key) => {
    const rig = key.rig.slice();
    if (!isAtRest(key)) edit(rig, key);
    return { ...key, rig };
  }),
});

const YAWS = [Channel.hips, Channel.chest, Channel.leftHand, Channel.leftAim, Channel.rightHand, Channel.rightAim];
const ROLLS = [Channel.chest + 2, Channel.leftAim + 2, Channel.rightAim + 2];

/** It goes round the way that the sweep came back, at the sweep's own heights, with the edge turned over. */
function backhandOf(sweep: Animation): Animation {
  const reversed = createRig();
  return withRigs(sweep, (rig, { at }) => {
    sampleRig(reversed, sweep, clamp(3 - at, 1, 2.1));
    for (const channel of YAWS) rig[channel] = reversed[channel];
    for (const channel of ROLLS) rig[channel] *= -1;
  });
}

/** A low cut is made from this deep a squat and bow, and passes this high over the floor. */
const LOW = {
  hips: -0.44,
  bow: -38 * DEGREE,
  hand: -44 * DEGREE,
  fistMetres: 0.42,
  headMetres: 0.24,
  downAt: 1.7,
} as const;

function lowered(sweep: Animation, reachMetres: number): Animation {
  const aim = -(LOW.fistMetres - LOW.headMetres) / reachMetres;
  return withRigs(sweep, (rig, { at }) => {
    // The weapon is still raised in the wind-up, so that it can be seen.
    const down = at <= 1 ? inverseLerp(at, -1, LOW.downAt) : 1;
    rig[Channel.hips + 1] = LOW.hips;
    rig[Channel.chest + 1] = LOW.bow * down;
    rig[Channel.leftHand + 1] = LOW.hand * down;
    rig[Channel.rightHand + 1] = LOW.hand * down;
    rig[Channel.rightAim + 1] = at < 1 ? 0 : aim;
  });
}

/** From the guard, the guarding hand draws in and drives out, with the shoulder behind it. */
function bashOf(guard: Rig, ready: Rig, offHanded: boolean): Animation {
  const hand = offHanded ? Channel.leftHand : Channel.rightHand;
  const inward = offHanded ? -1 : 1;
  const key = (at: number, ease: Key['ease'], out: number): Key => {
    const rig = guard.slice();
    rig[Channel.hips + 2] -= 0.2 * out;
    rig[Channel.chest] += inward * 22 * DEGREE * out;
    rig[Channel.chest + 1] -= 10 * DEGREE * out;
    rig[Channel.leftFoot + 2] -= 0.2 * Math.max(0, out);
    rig.set([inward * 10 * DEGREE, 0, 0.48 + 0.16 * out], hand);
    return { at, ease, rig };
  };
  const keys = [key(0.7, 'out', -0.7), key(1, 'in', -0.3), key(1.7, 'out', 1), key(2.3, 'smooth', 0.9)];
  return {
    loops: false,
    keys: [{ at: 0, ease: 'smooth', rig: guard }, ...keys, { at: 3, ease: 'smooth', rig: ready }],
  };
}

/** A blow that leads to no other shoves its target out of reach, so that it cannot be repeated without a reply. */
const ENDS_COMBO = { chainsTo: NONE, baseKnockback: 15 } as const;

const BASH = {
  ...PLAIN_MOVE,
  ...ENDS_COMBO,
  id: 'bash',
  verb: 'strike',
  startupTicks: MIN_OPENER_TICKS,
  activeTicks: 6,
  recoveryTicks: 20,
  stamina: 10,
  damage: 3,
  guardDamage: 8,
  cancels: ['guard'],
  lungeSpeed: 3,
} as const;

/**
 * Call it once every weapon has its written moves. Replays name moves and animations by their place in the tables, so
 * these come last.
 */
export function deriveActions(
  { moves, animations }: MoveTables,
  { actions, stances }: WrittenOffence,
  reachMetres: number,
  bashesOffHanded: boolean,
): Record<Action, number> {
  const add = (move: Omit<MoveSpec, 'animation'>, animation: Animation): number =>
    moves.push({ ...move, animation: animations.push(animation) - 1 }) - 1;
  const written = (action: WrittenAction): MoveSpec => moves[actions[action]];
  const sweep = written('horizontal');
  const keys = animations[sweep.animation];
  const low = lowered(keys, reachMetres);
  const { arc, offHanded } = sweep;
  const firstRigOf = (animation: number): Rig => animations[animation].keys[0].rig;
  return {
    ...actions,
    ...deriveHandActions(firstRigOf(stances.ready), add),
    backhand: add({ ...sweep, id: 'backhand', line: sweep.line === 'left' ? 'right' : 'left' }, backhandOf(keys)),
    low: add({ ...sweep, id: 'lowSweep', line: 'low', carries: false }, low),
    lowLight: add({ ...written('light'), ...ENDS_COMBO, id: 'lowCut', arc, offHanded, line: 'low' }, low),
    bash: add(
      { ...BASH, offHanded: bashesOffHanded },
      bashOf(firstRigOf(stances.guard), firstRigOf(stances.ready), bashesOffHanded),
    ),
  };
}
