import type { GameMode } from '../state/world.ts';
import { duel } from './duel/duel.ts';
import { EXPEDITION } from './expedition/traits.ts';
import type { ModeTraits } from './mode.ts';
import { siege } from './siege/siege.ts';
import { stock } from './stock/stock.ts';
import { timed } from './timed/timed.ts';
import { training } from './training/training.ts';

/** Listing a mode here offers it in links, on the command line and in rooms, and if it is versus, in the match set-up. */
export const MODES: readonly GameMode[] = [training, stock, timed, duel, siege];

/** Those of some content, and then those that can be chosen although their rules have yet to be added to it. */
export const offeredModesOf = ({ modes }: { readonly modes: readonly ModeTraits[] }): ModeTraits[] => [
  ...modes,
  ...[EXPEDITION].filter((later) => modes.every(({ id }) => id !== later.id)),
];
