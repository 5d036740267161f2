// Where a right-handed person holds a weapon and a shield, and the gestures that lead from one place to the next.
import { LINES, type Line } from '../../sim/specs.ts';

/** The fist's yaw, pitch and metres from its shoulder, then the grip's own yaw, pitch and roll. Angles are degrees. */
export type Posture = readonly [number, number, number, number, number, number];

export const WEAPON_READY: Posture = [5, -35, 0.45, 5, 45, 0];
export const SHIELD_READY: Posture = [10, -50, 0.42, 15, 40, 0];

/** An ability goes along a blade, and well below the axis of any other grip. */
export const AIMING: Readonly<Record<'blade' | 'other', Posture>> = {
  blade: [15, -15, 0.5, 0, 0, 0],
  other: [-15, -15, 0.5, 0, 45, 0],
};

export interface GestureStep {
  readonly to: Posture;
  /** A blow is struck at a swordsman's full speed. Anything else is a hand being put somewhere. */
  readonly blow?: boolean;
  readonly holdTicks?: number;
}

const FOREHAND: Posture = [-45, -8, 0.52, -50, 12, 90];
const BACKHAND: Posture = [50, -8, 0.58, 58, 0, 90];

/** Long enough, with the drawing, for the weapon to glow. */
const PRIME_TICKS = 6;

export const GESTURES = ['rest', 'forehand', 'backhand', ...LINES] as const;
export type Gesture = (typeof GESTURES)[number];

export const STEPS: Readonly<Record<'forehand' | 'backhand' | Line, readonly GestureStep[]>> = {
  forehand: [
    { to: FOREHAND, holdTicks: 1 },
    { to: BACKHAND, blow: true },
  ],
  backhand: [
    { to: BACKHAND, holdTicks: 1 },
    { to: FOREHAND, blow: true },
  ],
  right: [
    { to: [-100, -5, 0.5, -120, 15, 90], holdTicks: PRIME_TICKS },
    { to: [60, -10, 0.6, 80, -5, 90], blow: true },
  ],
  left: [
    { to: [85, -5, 0.5, 115, 15, 90], holdTicks: PRIME_TICKS },
    { to: [-50, -10, 0.6, -75, -5, 90], blow: true },
  ],
  low: [
    { to: [-100, -30, 0.5, -120, 0, 90], holdTicks: PRIME_TICKS },
    { to: [60, -45, 0.6, 80, -22, 90], blow: true },
  ],
  high: [
    { to: [0, 85, 0.45, 0, 135, 0], holdTicks: PRIME_TICKS },
    { to: [15, -40, 0.6, 6, -35, 0], blow: true },
  ],
  centre: [
    { to: [8, 25, -0.28, 6, 2, 0], holdTicks: PRIME_TICKS },
    { to: [8, -5, 0.6, 6, 0, 0], blow: true },
  ],
};

/** For a blow in each line: where the shield goes, where the weapon blocks, and where it beats out to for a parry. */
export const DEFENCES: Readonly<Record<Line, Readonly<Record<'shield' | 'block' | 'beat', Posture>>>> = {
  right: { shield: [28, -8, 0.42, 30, 45, 0], block: [55, -40, 0.55, 10, 80, 0], beat: [62, -28, 0.6, 25, 72, 0] },
  left: { shield: [-50, -8, 0.5, -25, 45, 0], block: [-30, -40, 0.5, -10, 80, 0], beat: [-45, -25, 0.55, -25, 72, 0] },
  high: { shield: [-28, 42, 0.5, 0, 90, 0], block: [-10, 50, 0.5, 80, 15, 90], beat: [-5, 45, 0.56, 75, 25, 90] },
  low: { shield: [28, -55, 0.6, 40, 45, 0], block: [55, -40, 0.55, 10, -60, 0], beat: [62, -40, 0.6, 25, -55, 0] },
  centre: { shield: [-28, -12, 0.42, 0, 45, 0], block: [30, -45, 0.5, 0, 80, 0], beat: [62, -35, 0.58, 25, 72, 0] },
};
