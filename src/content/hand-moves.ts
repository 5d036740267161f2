// The moves that the hand button leads to. They are alike for every weapon, and set off from its own ready stance.

import { mirrorRig } from '../sim/pose/rig.ts';
import { type Animation, type HandAction, type MoveSpec, NONE, type Rig } from '../sim/specs.ts';
import { excursionFrom, type WrittenKey } from './animations.ts';
import { PLAIN_IMPACT } from './impact.ts';

/** What all the moves that no move set writes have in common. */
export const PLAIN_MOVE = {
  arc: 'thrust',
  line: 'centre',
  blunt: true,
  ...PLAIN_IMPACT,
  chargeable: false,
  stamina: 0,
  damage: 0,
  damageType: 'blunt',
  baseKnockback: 0,
  lift: 0,
  chainsTo: NONE,
  cancels: [],
  closesMetres: 0,
  lungeSpeed: 0,
  verticalSpeed: 0,
} as const;

interface HandMove extends Partial<MoveSpec> {
  readonly verb: MoveSpec['verb'];
  readonly offHanded: boolean;
  /** Its startup, active and recovery ticks. */
  readonly ticks: readonly [number, number, number];
  /** For the right hand, so those of the off hand are mirrored. */
  readonly keys: readonly WrittenKey[];
}

/** The hand that is not at work keeps its weapon out of the way. */
const ASIDE: Partial<WrittenKey> = { leftHand: [62, -48, 0.48], leftAim: [48, 38, 0], letGo: 1 };

const THROW: Omit<HandMove, 'offHanded'> = {
  verb: 'throw',
  ticks: [18, 3, 20],
  stamina: 20,
  chargeable: true,
  keys: [
    {
      ...ASIDE,
      at: 0.4,
      ease: 'out',
      hips: [0.03, -0.1, 0.12],
      chest: [-52, 12, 6],
      rightHand: [-112, 52, 0.52],
      rightAim: [-10, 125, 0],
    },
    { at: 0.7, ease: 'smooth', chest: [-58, 16, 6], rightAim: [-10, 140, 0], leftFoot: [-0.18, 0.12, -0.34] },
    {
      at: 1,
      ease: 'in',
      hips: [0, -0.12, -0.06],
      chest: [14, -10, 0],
      rightHand: [12, 30, 0.6],
      rightAim: [0, 40, 0],
      leftFoot: [-0.18, 0, -0.44],
    },
    {
      at: 2.3,
      ease: 'out',
      hips: [0, -0.19, -0.14],
      chest: [40, -30, -3],
      rightHand: [24, -38, 0.6],
      rightAim: [24, -24, 0],
      rightFoot: [0.2, 0.14, 0.38],
    },
  ],
};

const HAND_MOVES: Readonly<Record<HandAction, HandMove>> = {
  grab: {
    verb: 'grab',
    offHanded: true,
    ticks: [21, 8, 30],
    stamina: 12,
    chargeable: true,
    blockable: false,
    parryable: false,
    lungeSpeed: 4.5,
    keys: [
      {
        ...ASIDE,
        at: 0.4,
        ease: 'out',
        hips: [0.02, -0.16, 0.1],
        chest: [-38, -6, 0],
        rightHand: [-82, 16, 0.56],
        rightAim: [-60, 30, 0],
      },
      { at: 0.85, ease: 'smooth', hips: [0.02, -0.2, 0.1], chest: [-44, -12, 0] },
      {
        at: 1.15,
        ease: 'in',
        hips: [0, -0.14, -0.1],
        chest: [32, -16, 0],
        rightHand: [14, 2, 0.6],
        rightAim: [-25, 20, 0],
        leftFoot: [-0.2, 0, 0.3],
        rightFoot: [0.2, 0, -0.36],
      },
      { at: 2, ease: 'out', hips: [0, -0.12, 0], chest: [24, -4, 0], rightHand: [14, 4, 0.52] },
    ],
  },
  hurl: {
    verb: 'hurl',
    offHanded: true,
    ticks: [3, 6, 16],
    heavy: true,
    damage: 7,
    baseKnockback: 33,
    lift: 9,
    keys: [
      {
        ...ASIDE,
        at: 1,
        ease: 'linear',
        hips: [0, -0.16, 0.04],
        chest: [0, 6, 0],
        rightHand: [0, 0, 0.42],
        rightAim: [-25, 20, 0],
      },
      {
        at: 2,
        ease: 'out',
        hips: [0, -0.16, -0.18],
        chest: [52, -22, 0],
        rightHand: [18, 30, 0.62],
        rightAim: [10, 50, 0],
        leftFoot: [-0.2, 0.08, 0.4],
        rightFoot: [0.2, 0, -0.42],
      },
    ],
  },
  throw: { ...THROW, offHanded: false },
  offThrow: { ...THROW, offHanded: true },
  catch: {
    verb: 'take',
    offHanded: true,
    ticks: [1, 12, 18],
    keys: [
      { ...ASIDE, at: 1.4, ease: 'out', chest: [18, -4, 0], rightHand: [12, 10, 0.58], rightAim: [0, 60, 0] },
      { at: 2, ease: 'out', rightHand: [6, 4, 0.42] },
    ],
  },
  stoop: {
    verb: 'take',
    offHanded: true,
    ticks: [7, 6, 9],
    cancels: ['dash', 'jump', 'guard'],
    keys: [
      {
        ...ASIDE,
        at: 1.2,
        ease: 'out',
        hips: [0, -0.42, 0.08],
        chest: [14, -52, 0],
        rightHand: [8, -58, 0.62],
        rightAim: [0, -10, 0],
      },
    ],
  },
  eat: {
    verb: 'eat',
    offHanded: true,
    ticks: [36, 4, 12],
    keys: [
      { ...ASIDE, at: 0.4, ease: 'out', chest: [8, 6, 0], rightHand: [38, 26, 0.32], rightAim: [40, 50, 0] },
      { at: 1.5, ease: 'smooth', chest: [8, 18, 0], rightHand: [42, 42, 0.32] },
    ],
  },
  pass: {
    verb: 'pass',
    offHanded: false,
    ticks: [8, 2, 8],
    keys: [
      {
        at: 1,
        ease: 'out',
        chest: [0, -8, 0],
        leftHand: [-32, -36, 0.46],
        leftAim: [0, 60, 0],
        rightHand: [32, -36, 0.46],
        rightAim: [0, 60, 0],
        letGo: 1,
      },
    ],
  },
};

function mirrored(rig: Rig): Rig {
  const copy = rig.slice();
  mirrorRig(copy);
  return copy;
}

/** `add` puts a move and its animation in the tables, and returns the move's index. */
export function deriveHandActions(
  ready: Rig,
  add: (move: Omit<MoveSpec, 'animation'>, animation: Animation) => number,
): Record<HandAction, number> {
  const entries = Object.entries(HAND_MOVES).map(([id, { ticks, keys, ...move }]) => {
    const [startupTicks, activeTicks, recoveryTicks] = ticks;
    const sided = move.offHanded ? mirrored : (rig: Rig): Rig => rig;
    const played = excursionFrom(sided(ready), keys).keys.map((key) => ({ ...key, rig: sided(key.rig) }));
    return [
      id,
      add({ ...PLAIN_MOVE, ...move, id, startupTicks, activeTicks, recoveryTicks }, { keys: played, loops: false }),
    ];
  });
  return Object.fromEntries(entries);
}
