// What a player has earned for the runs that they begin from a menu. Links and the daily run lock nothing.
import { withExpedition } from '../../content/expedition/index.ts';
import type { App } from '../../shell/app.ts';
import { DIFFICULTIES, EXPEDITION } from '../../sim/modes/expedition/traits.ts';
import type { Option } from '../../ui/menu/menu.ts';
import { featsDoneIn } from '../records/feats.ts';
import { recordOf } from '../records/ledger.ts';

type Player = Pick<App, 'content' | 'profile'>;

/** How many of the difficulties, from the easiest on. A win on the hardest of them opens the next. */
export const openDifficulties = ({ profile }: Player): number =>
  Math.min(DIFFICULTIES.count, Math.max(DIFFICULTIES.open, (recordOf(profile, EXPEDITION.id).difficulty ?? 0) + 1));

export const difficultyOptions = ({ content }: Player, count: number): Option[] =>
  withExpedition(content)
    .difficulties.slice(0, count)
    .map(({ name, description }, at) => ({ value: `${at + 1}`, label: name, note: description }));

export function lockedRelics({ content, profile }: Player): string[] {
  const done = featsDoneIn(profile).map(({ id }) => id);
  return withExpedition(content).relics.flatMap(({ id, unlockedBy }) =>
    unlockedBy === null || done.includes(unlockedBy) ? [] : id,
  );
}
