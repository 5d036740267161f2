// Exporting and importing the profile. The page fetches this only once it is asked for.

import { InputError, quote } from '../../../content/input-error.ts';
import { encodeJson } from '../../../content/text.ts';
import { invalidValuesIn } from '../../../settings/profile/invalid-values.ts';
import type { StoredProfile } from '../../../settings/profile/profile.ts';
import { MAX_PROFILE_BYTES, parseProfile } from '../../../settings/profile/profile-file.ts';
import type { App } from '../../app.ts';
import { datedName, download } from '../../files/downloads.ts';
import { bytesOf, pickFile } from '../../files/uploads.ts';
import { refusalScreen } from '../common.ts';
import { importScreen, profileScreen } from './profile.ts';

const REPLACED = 'Your profile has been replaced. The one before it is kept, and can be restored.';
const UNCHANGED = 'That profile is the same as yours, so nothing has changed.';

function exportProfile({ profile, notices }: App): void {
  const fileName = datedName(new Date(), '-profile.json');
  download(fileName, encodeJson(profile.text), 'application/json');
  notices.add(`Saved ${fileName}.`);
}

/** Nothing is replaced until the player has seen what would take its place, and agreed. */
function offer(app: App, name: string, incoming: StoredProfile): void {
  const replace = (): void => {
    const before = app.profile.text;
    const replaced = app.profile.replace(incoming);
    app.menus.pop();
    if (!replaced) return;
    app.activity.onHandChanged?.();
    app.notices.add(app.profile.text === before ? UNCHANGED : REPLACED);
  };
  app.menus.push(() => importScreen(app, name, incoming, invalidValuesIn(app.content, incoming), replace));
}

async function offerRead(app: App, name: string, read: () => Promise<Uint8Array>): Promise<void> {
  // The answer to an earlier file may be open by now, and this one takes its place.
  const returnToProfile = (): boolean => app.menus.popTo('profile');
  try {
    if (app.profile.isNewer) throw new InputError('yours was saved by a newer Clangor, and only that can replace it');
    const incoming = parseProfile(await read());
    if (returnToProfile()) offer(app, name, incoming);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const text = `${name} cannot be imported: ${error.message}. Your profile is as it was.`;
    if (returnToProfile()) app.menus.push(() => refusalScreen(app, 'Not imported', text));
  }
}

export const importProfile = (app: App, file: File): Promise<void> =>
  offerRead(app, quote(file.name), () => bytesOf(file, MAX_PROFILE_BYTES));

export function showProfile(app: App): void {
  app.menus.push(() => {
    const { earlier } = app.profile;
    const restore = (): Promise<void> => offerRead(app, 'The earlier profile', async () => encodeJson(earlier ?? ''));
    return profileScreen(app, {
      save: () => exportProfile(app),
      load: () => pickFile((file) => void importProfile(app, file)),
      restore: earlier === null ? null : restore,
    });
  });
}
