// Exporting and importing the profile. The page fetches this only once it is asked for.

import { InputError, quote } from '../../../content/input-error.ts';
import { encodeJson } from '../../../content/text.ts';
import type { StoredProfile } from '../../../settings/profile/profile.ts';
import { MAX_PROFILE_BYTES, parseProfile } from '../../../settings/profile/profile-file.ts';
import { unusableIn } from '../../../settings/profile/unusable.ts';
import type { Venue } from '../../activity.ts';
import { datedName, download } from '../../files/downloads.ts';
import { bytesOf, pickFile } from '../../files/uploads.ts';
import { refusalScreen } from '../common.ts';
import { importScreen, profileScreen } from './profile.ts';

const REPLACED = 'Your profile has been replaced. The one before it is kept, and can be restored.';
const UNCHANGED = 'That profile is the same as yours, so nothing has changed.';

function exportProfile({ profile, notices }: Venue): void {
  const fileName = datedName(new Date(), '-profile.json');
  download(fileName, encodeJson(profile.text), 'application/json');
  notices.add(`Saved ${fileName}.`);
}

/** Nothing is replaced until the player has seen what would take its place, and agreed. */
function offer(venue: Venue, name: string, incoming: StoredProfile): void {
  const replace = (): void => {
    const before = venue.profile.text;
    const replaced = venue.profile.replace(incoming);
    venue.menus.pop();
    if (!replaced) return;
    venue.activity.changeHands?.();
    venue.notices.add(venue.profile.text === before ? UNCHANGED : REPLACED);
  };
  venue.menus.push(() => importScreen(venue, name, incoming, unusableIn(venue.content, incoming), replace));
}

async function offerRead(venue: Venue, name: string, read: () => Promise<Uint8Array>): Promise<void> {
  // The answer to an earlier file may be open by now, and this one takes its place.
  const returnToProfile = (): boolean => venue.menus.popTo('profile');
  try {
    if (venue.profile.isNewer) throw new InputError('yours was saved by a newer Clangor, and only that can replace it');
    const incoming = parseProfile(await read());
    if (returnToProfile()) offer(venue, name, incoming);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const text = `${name} cannot be imported: ${error.message}. Your profile is as it was.`;
    if (returnToProfile()) venue.menus.push(() => refusalScreen(venue, 'Not imported', text));
  }
}

export const importProfile = (venue: Venue, file: File): Promise<void> =>
  offerRead(venue, quote(file.name), () => bytesOf(file, MAX_PROFILE_BYTES));

export function showProfile(venue: Venue): void {
  venue.menus.push(() => {
    const { earlier } = venue.profile;
    const restore = (): Promise<void> => offerRead(venue, 'The earlier profile', async () => encodeJson(earlier ?? ''));
    return profileScreen(venue, {
      save: () => exportProfile(venue),
      load: () => pickFile((file) => void importProfile(venue, file)),
      restore: earlier === null ? null : restore,
    });
  });
}
