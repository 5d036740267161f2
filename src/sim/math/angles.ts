import { laidOutApart } from './layout.ts';

/** A roll about Z, then a pitch up about X, then a yaw to the left about Y. */
export interface Angles {
  yaw: number;
  pitch: number;
  roll: number;
}

export const createAngles = laidOutApart<Angles>(() => ({ yaw: 0, pitch: 0, roll: 0 }));

export function setAngles(out: Angles, yaw: number, pitch: number, roll: number): Angles {
  out.yaw = yaw;
  out.pitch = pitch;
  out.roll = roll;
  return out;
}
