import { TURN } from '../../sim/math/trig.ts';

/** More pointers than these overlap, and cannot be read. */
export const MAX_POINTERS = 6;
const MAX_CALM_POINTERS = 3;

/** The screen's edge is divided into this many sectors, with one pointer at most in each. */
const SECTORS = 12;

export interface OffscreenTarget {
  readonly bearing: number;
  readonly metres: number;
  readonly team: number;
  readonly alarming: boolean;
}

const sectorOf = ({ bearing }: OffscreenTarget): number =>
  ((Math.round((bearing / TURN) * SECTORS) % SECTORS) + SECTORS) % SECTORS;

/** The few in an off-screen crowd who get a pointer: the alarming, and then the nearest. */
export function pickTargets(targets: readonly OffscreenTarget[]): OffscreenTarget[] {
  const ranked = [...targets].sort((a, b) => Number(b.alarming) - Number(a.alarming) || a.metres - b.metres);
  const best = ranked.filter((target) => target === ranked.find((other) => sectorOf(other) === sectorOf(target)));
  const alarms = best.filter(({ alarming }) => alarming).length;
  return best.slice(0, Math.min(MAX_POINTERS, alarms + MAX_CALM_POINTERS));
}
