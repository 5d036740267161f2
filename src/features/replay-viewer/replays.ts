// Saving, opening and choosing replays. The page fetches this, and all that it imports, only once it is needed.

import { InputError, quote } from '../../content/input-error.ts';
import type { MatchSetup } from '../../match/setup.ts';
import { MAX_REPLAY_BYTES } from '../../replay/envelope.ts';
import { REPLAY_EXTENSION, readReplay, writeReplay } from '../../replay/file.ts';
import { Playback } from '../../replay/playback.ts';
import { isProfile } from '../../settings/profile/profile-file.ts';
import type { App } from '../../shell/app.ts';
import { datedName, download, timeOfDay } from '../../shell/files/downloads.ts';
import { bytesOf, pickFile } from '../../shell/files/uploads.ts';
import { loadOrNotify } from '../../shell/lazy-module.ts';
import { refusalScreen } from '../../shell/screens/common.ts';
import { fetchPresentationOf } from '../expedition/download.ts';
import type { ReplayLibrary, SavedReplay } from './replay-library.ts';
import { describeReplay, replaysScreen } from './replay-screens.ts';
import type { ViewerHost } from './viewer.ts';
import { ReplayViewer } from './viewer.ts';

export { killCamOf } from './kill-cam.ts';

const IF_HELD_BACK = 'If it is not among your downloads, leave VR and save it again from Replays.';

export async function save(app: App, library: ReplayLibrary, { replay, date }: SavedReplay): Promise<void> {
  const fileName = datedName(date, REPLAY_EXTENSION);
  download(fileName, await writeReplay(replay), 'application/octet-stream');
  // A headset may hold a download back, and does not say so.
  if (app.device.kind !== 'vr') library.markSaved(replay);
  app.notices.add(`Saved ${fileName}.${app.device.kind === 'vr' ? ` ${IF_HELD_BACK}` : ''}`);
}

export function showReplays(app: App, library: ReplayLibrary): void {
  const listed = (entry: SavedReplay) => ({
    label: entry.file ?? timeOfDay(entry.date),
    description: describeReplay(entry.replay),
    watch: () => watch(app, library, entry),
  });
  const pick = (): void => pickFile((file) => void openFile(app, library, file));
  app.menus.push(() => replaysScreen(app, library.entries.map(listed), pick));
}

function refuse(app: App, name: string | null, error: InputError): void {
  const text = `${name === null ? 'This replay' : quote(name)} cannot be played: ${error.message}.`;
  if (app.menus.shown?.id === 'refusal') app.menus.pop();
  if (app.menus.isOpen) app.menus.push(() => refusalScreen(app, 'Not opened', text));
  else app.notices.add(text);
}

/** `setup` is that of a match which is watched straight from its results, and so may be played again or returned to. */
export function watch(app: App, library: ReplayLibrary, entry: SavedReplay, setup: MatchSetup | null = null): void {
  const leave = (fault?: InputError): void => {
    app.showTitle();
    showReplays(app, library);
    if (fault) refuse(app, entry.file, fault);
  };
  const { activity } = app;
  const viewer = new ReplayViewer(app, entry.replay, {
    leave,
    leaveLabel: 'Leave',
    save: entry.file ? null : () => void save(app, library, entry),
    rematch: setup && (() => app.rematch(setup)),
    results: setup && (() => app.begin(activity)),
  });
  app.begin(viewer);
}

export function watchWithin(app: App, library: ReplayLibrary, host: ViewerHost, entry: SavedReplay): void {
  const leave = (fault?: InputError): void => {
    host.dropViewer();
    if (fault) refuse(app, null, fault);
  };
  const viewer = new ReplayViewer(app, entry.replay, {
    leave,
    leaveLabel: 'Back to room',
    save: () => void save(app, library, entry),
    rematch: null,
    results: null,
  });
  host.takeViewer(viewer);
  viewer.start();
}

export async function openFile(app: App, library: ReplayLibrary, file: File): Promise<void> {
  try {
    const bytes = await bytesOf(file, MAX_REPLAY_BYTES);
    if (isProfile(bytes)) throw new InputError('it is a profile, which is imported under Settings, in Profile');
    const replay = await readReplay(bytes, app.content);
    // Decodes both ends first, so that a damaged file is refused before it replaces anything.
    new Playback(replay).seek(replay.lastTick);
    if ((await loadOrNotify(app, () => fetchPresentationOf(replay.mode.id))) === null) return;
    const entry = { replay, date: new Date(), file: file.name };
    library.add(entry);
    if (app.activity.isIdle) watch(app, library, entry);
    else app.notices.add(`${quote(file.name)} is waiting under Replays, on the main menu.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse(app, file.name, error);
  }
}
