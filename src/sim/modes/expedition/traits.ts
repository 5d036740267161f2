// The page knows this much of the Expedition before it is chosen. Its rules and assets are a download of their own.
import { DOWN_PERCENT } from '../coop/fallen.ts';
import { COOP, type ModeTraits } from '../mode.ts';

/** Three difficulties, and then the tiers that are earned. */
export const DIFFICULTIES = { count: 6, usual: 2, open: 3 } as const;

export const EXPEDITION: ModeTraits = {
  id: 'expedition',
  name: 'Expedition',
  description: `Up to ${COOP.maxPlayers} cross three regions of islands together.`,
  category: 'coop',
  options: ['allies', 'difficulty'],
  limitMinutes: 60,
  roams: true,
  percentLimit: DOWN_PERCENT,
};
