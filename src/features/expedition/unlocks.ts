// What a player has earned for the runs that they begin from the menu. Links and the daily run lock nothing.
import { withExpedition } from '../../content/expedition/index.ts';
import type { App } from '../../shell/app.ts';
import { DIFFICULTIES } from '../../sim/modes/expedition/traits.ts';

/** How many of the difficulties, from the easiest on. */
export const openDifficulties = (_app: App): number => DIFFICULTIES.open;

export const lockedRelics = (app: App): string[] =>
  withExpedition(app.content).relics.flatMap(({ id, unlockedBy }) => (unlockedBy === null ? [] : id));
