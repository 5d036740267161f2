import type { Flaw } from '../../sim/specs.ts';

/** Why a blow did less than it looked, short enough to be read in mid-fight. */
export const FLAW_WORDS: Readonly<Record<Exclude<Flaw, 'none'>, string>> = {
  glancing: 'Glancing',
  unwound: 'Not wound up',
  shaken: 'Shaken',
  flagging: 'Flailing',
  stale: 'Same line',
  crowding: 'Too close',
  spent: 'Spent',
  winded: 'Out of breath',
  ghostly: 'Ghostly',
};
