// Saving, opening and choosing replays. The page fetches this, and all that it imports, only once it is needed.

import { InputError, quote } from '../../content/input-error.ts';
import type { MatchSetup } from '../../match/setup.ts';
import { MAX_REPLAY_BYTES } from '../../replay/envelope.ts';
import { REPLAY_EXTENSION, readReplay, writeReplay } from '../../replay/file.ts';
import { Playback } from '../../replay/playback.ts';
import { isProfile } from '../../settings/profile/profile-file.ts';
import type { Venue, ViewerHost } from '../../shell/activity.ts';
import { datedName, download, timeOfDay } from '../../shell/files/downloads.ts';
import { bytesOf, pickFile } from '../../shell/files/uploads.ts';
import { refusalScreen } from '../../shell/screens/common.ts';
import type { ReplayShelf, ShelvedReplay } from './replay-library.ts';
import { describeReplay, replaysScreen } from './replay-screens.ts';
import { Viewer } from './viewer.ts';

export { finaleOf } from './finale.ts';

const IF_HELD_BACK = 'If it is not among your downloads, leave VR and save it again from Replays.';

export async function save(venue: Venue, { replay, date }: ShelvedReplay): Promise<void> {
  const fileName = datedName(date, REPLAY_EXTENSION);
  download(fileName, await writeReplay(replay), 'application/octet-stream');
  // A headset may hold a download back, and does not say so.
  if (venue.device.kind !== 'vr') venue.files.markSaved(replay);
  venue.notices.add(`Saved ${fileName}.${venue.device.kind === 'vr' ? ` ${IF_HELD_BACK}` : ''}`);
}

export function showReplays(venue: Venue, shelf: ReplayShelf): void {
  const listed = (entry: ShelvedReplay) => ({
    label: entry.file ?? timeOfDay(entry.date),
    description: describeReplay(entry.replay),
    watch: () => watch(venue, shelf, entry),
  });
  const pick = (): void => pickFile((file) => void openFile(venue, shelf, file));
  venue.menus.push(() => replaysScreen(venue, shelf.entries.map(listed), pick));
}

function refuse(venue: Venue, name: string | null, error: InputError): void {
  const text = `${name === null ? 'This replay' : quote(name)} cannot be played: ${error.message}.`;
  if (venue.menus.shown?.id === 'refusal') venue.menus.pop();
  if (venue.menus.isOpen) venue.menus.push(() => refusalScreen(venue, 'Not opened', text));
  else venue.notices.add(text);
}

/** `setup` is that of a match which is watched straight from its results, and so may be played again or returned to. */
export function watch(venue: Venue, shelf: ReplayShelf, entry: ShelvedReplay, setup: MatchSetup | null = null): void {
  const leave = (fault?: InputError): void => {
    venue.showTitle();
    showReplays(venue, shelf);
    if (fault) refuse(venue, entry.file, fault);
  };
  const { activity } = venue;
  const viewer = new Viewer(venue, entry.replay, {
    leave,
    leaveLabel: 'Leave',
    save: entry.file ? null : () => void save(venue, entry),
    rematch: setup && (() => venue.rematch(setup)),
    results: setup && (() => activity.returnToResults?.()),
  });
  venue.begin(viewer);
  viewer.start();
}

export function watchWithin(venue: Venue, host: ViewerHost, entry: ShelvedReplay): void {
  const leave = (fault?: InputError): void => {
    host.dropViewer();
    if (fault) refuse(venue, null, fault);
  };
  const viewer = new Viewer(venue, entry.replay, {
    leave,
    leaveLabel: 'Back to room',
    save: () => void save(venue, entry),
    rematch: null,
    results: null,
  });
  host.takeViewer(viewer);
  viewer.start();
}

export async function openFile(venue: Venue, shelf: ReplayShelf, file: File): Promise<void> {
  try {
    const bytes = await bytesOf(file, MAX_REPLAY_BYTES);
    if (isProfile(bytes)) throw new InputError('it is a profile, which is imported under Settings, in Profile');
    const replay = await readReplay(bytes, venue.content);
    // Its ends are tried before anything makes way for it.
    new Playback(replay).seek(replay.lastTick);
    const entry = { replay, date: new Date(), file: file.name };
    shelf.add(entry);
    if (venue.isIdle) watch(venue, shelf, entry);
    else venue.notices.add(`${quote(file.name)} is waiting under Replays, on the main menu.`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refuse(venue, file.name, error);
  }
}
