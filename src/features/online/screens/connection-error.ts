import { reloadFromNetwork } from '../../../app/browser/updates.ts';
import type { Trouble, TroubleKind } from '../../../net/transport/connection.ts';
import type { Venue } from '../../../shell/activity.ts';
import { forgetLink } from '../../../shell/link.ts';
import { faultScreen } from '../../../shell/screens/fault.ts';
import { button, type Screen } from '../../../ui/menu/menu.ts';

const TITLES: Record<TroubleKind, string> = {
  noServer: 'No server',
  version: 'New version',
  refused: 'Cannot join',
  expelled: 'Disconnected',
  closed: 'Room closed',
  lost: 'Connection lost',
};

export function troubleScreen(venue: Venue, { kind, message }: Trouble, tryAgain: () => void): Screen {
  const title = button('title', 'Main menu', () => venue.showTitle());
  if (kind === 'version') return faultScreen(TITLES[kind], message, 'Reload', reloadFromNetwork, [title]);
  if (kind !== 'noServer') return faultScreen(TITLES[kind], message, 'Try again', tryAgain, [title]);
  const playAlone = (): void => {
    forgetLink();
    venue.play('versus');
  };
  const text = `${message} You can still fight bots.`;
  return faultScreen(TITLES[kind], text, 'Fight a bot', playAlone, [title, button('again', 'Try again', tryAgain)]);
}
