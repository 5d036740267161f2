import type { App } from '../../shell/app.ts';
import { inviteLink } from './address.ts';
import { inviteScreen } from './screens/room.ts';

/** Some desktops have a share sheet too, but there people would rather paste. */
export const canShare = ({ device }: App): boolean => device.kind === 'touch' && 'share' in navigator;

export async function invite(app: App, code: string): Promise<void> {
  const url = inviteLink(code);
  try {
    if (canShare(app)) {
      await navigator.share({ title: 'Clangor', text: `Fight me in room ${code}.`, url });
    } else {
      // Inside another site's frame, the link is the frame's own, which friends may not be let in to.
      const isFramed = window.top !== window.self;
      await navigator.clipboard.writeText(isFramed ? `Fight me in room ${code}. ${url}` : url);
      app.notices.add(`The link is copied. Whoever opens it, or types the code ${code}, joins this room.`);
    }
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!dismissed && app.menus.isOpen) app.menus.push(() => inviteScreen(app, code, url));
  }
}
