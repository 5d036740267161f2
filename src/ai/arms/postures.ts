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
export const PRIME_TICKS = 6;

export const GESTURES = ['rest', 'forehand', 'backhand', 'jab', ...LINES] as const;
export type Gesture = (typeof GESTURES)[number];

export const STEPS: Readonly<Record<'forehand' | 'backhand' | 'jab' | Line, readonly GestureStep[]>> = {
  forehand: [
    { to: FOREHAND, holdTicks: 1 },
    { to: BACKHAND, blow: true },
  ],
  backhand: [
    { to: BACKHAND, holdTicks: 1 },
    { to: FOREHAND, blow: true },
  ],
  jab: [
    { to: [8, -15, 0.1, 6, 2, 0], holdTicks: 1 },
    { to: [8, -5, 0.6, 6, 0, 0], blow: true },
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
  right: { shield: [28, -8, 0.42, 30, 45, 0], block: [76, -50, 0.58, 59, 51, 0], beat: [85, -43, 0.6, 95, 22, 0] },
  left: { shield: [-50, -8, 0.5, -25, 45, 0], block: [-40, -27, 0.59, -56, 28, 0], beat: [-64, -26, 0.57, -27, 97, 0] },
  high: { shield: [21, 12, 0.59, -10, 90, 0], block: [20, 29, 0.57, 51, 13, 90], beat: [37, 34, 0.6, 89, -25, 90] },
  centre: { shield: [-9, -35, 0.36, 0, 20, 0], block: [47, -49, 0.58, 18, 12, 0], beat: [90, -32, 0.53, 48, -48, 0] },
  low: { shield: [28, -55, 0.6, 40, 45, 0], block: [85, -40, 0.6, 49, -48, 0], beat: [77, -62, 0.57, 78, -51, 0] },
};
