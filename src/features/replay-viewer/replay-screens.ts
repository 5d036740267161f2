import type { Replay } from '../../replay/recording.ts';
import type { App } from '../../shell/app.ts';
import { submenu, subScreen, vrButtons } from '../../shell/screens/common.ts';
import { settingsScreen } from '../../shell/screens/settings/settings.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { button, type Item, type Screen } from '../../ui/menu/menu.ts';
import { clockText } from '../../ui/text/wording.ts';
import { replayHelpOf } from './bindings.ts';

export interface ListedReplay {
  readonly label: string;
  readonly description: string;
  watch(): void;
}

export function describeReplay(replay: Replay): string {
  const { content, arena, lastTick, reels } = replay;
  const length = clockText(Math.floor((lastTick - reels[0].tick) / TICKS_PER_SECOND));
  return `${replay.mode.name}, ${content.arenas.find(({ id }) => id === arena)?.name}, ${length}`;
}

/** Long enough to tell two of the game's own file names apart, by their ends. */
const LABEL_LETTERS = 22;

const shortened = (label: string): string =>
  label.length > LABEL_LETTERS ? `…${label.slice(1 - LABEL_LETTERS)}` : label;

export function replaysScreen(app: App, listed: readonly ListedReplay[], pickFile: () => void): Screen {
  const { kind } = app.device;
  const rows = listed.map(
    ({ label, description, watch }, index): Item => ({
      kind: 'summary',
      id: `replay ${index}`,
      label: shortened(label),
      value: description,
      press: watch,
    }),
  );
  const text = [
    listed.length > 0
      ? 'The latest few are kept until you close the page.'
      : 'Each match that you play will be listed here.',
    { vr: 'To add a file, open it before you enter VR.', desktop: 'You can also drop a file on the page.', touch: '' }[
      kind
    ],
  ];
  const open = kind === 'vr' ? [] : [button('open', 'Open a file', pickFile, listed.length === 0)];
  return subScreen(app, 'replays', 'Replays', [...rows, ...open], text.join(' ').trim());
}

export interface ReplayExits {
  leave(): void;
  readonly leaveLabel: string;
  /** Null for a replay that came from a file. */
  readonly save: (() => void) | null;
  /** These two are null unless the match has only just been played alone. */
  readonly rematch: (() => void) | null;
  readonly results: (() => void) | null;
}

export function replayMenuScreen(app: App, exits: ReplayExits): Screen {
  const { leave, leaveLabel, save, rematch, results } = exits;
  const { kind, usesGamepad } = app.device;
  const help = replayHelpOf(kind, usesGamepad ? app.profile.settings.padMake : null);
  const rows = help.map(({ action, how }) => ({ cells: [action, how] }));
  return {
    id: 'replay',
    look: 'panel',
    compact: true,
    title: 'Replay',
    back: () => app.activity.resume(),
    items: [
      { kind: 'table', id: 'controls', label: 'Controls', columns: [], rows },
      button('resume', 'Resume', () => app.activity.resume(), true),
      ...(results ? [button('results', 'Back to results', results)] : []),
      ...(rematch ? [button('rematch', 'Play again', rematch)] : []),
      ...(save ? [button('save', 'Save replay', save)] : []),
      submenu(app, 'settings', 'Settings', settingsScreen),
      ...vrButtons(app),
      button('leave', leaveLabel, () => leave()),
    ],
  };
}
