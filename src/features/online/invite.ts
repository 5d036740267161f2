import type { Venue } from '../../shell/activity.ts';
import { inviteLink } from './address.ts';
import { inviteScreen } from './screens/room.ts';

/** Some desktops have a share sheet too, but there people would rather paste. */
export const canShare = ({ device }: Venue): boolean => device.kind === 'touch' && 'share' in navigator;

export async function invite(venue: Venue, code: string): Promise<void> {
  const url = inviteLink(code);
  try {
    if (canShare(venue)) {
      await navigator.share({ title: 'Clangor', text: `Fight me in room ${code}.`, url });
    } else {
      await navigator.clipboard.writeText(url);
      venue.notices.add('The link is copied. Whoever opens it joins this room.');
    }
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!dismissed && venue.menus.isOpen) venue.menus.push(() => inviteScreen(venue, code, url));
  }
}
