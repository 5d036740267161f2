import type { ConnectionError, ConnectionErrorKind } from '../../../net/transport/connection.ts';
import { VERSUS } from '../../../settings/profile/choices.ts';
import type { App } from '../../../shell/app.ts';
import { forgetLink } from '../../../shell/link.ts';
import { errorScreen } from '../../../shell/screens/error.ts';
import { button, type Screen } from '../../../ui/menu/menu.ts';

const TITLES: Record<ConnectionErrorKind, string> = {
  noServer: 'No server',
  version: 'New version',
  refused: 'Cannot join',
  expelled: 'Disconnected',
  closed: 'Room closed',
  lost: 'Connection lost',
};

/** For a page that a server has refused as too old. A plain reload would get the same page from the worker. */
async function reloadFromNetwork(): Promise<void> {
  try {
    await (await navigator.serviceWorker?.getRegistration())?.unregister();
  } finally {
    location.reload();
  }
}

/** `tryWithoutPacks` is given if the player's own packs may be what the server has refused. */
export function connectionErrorScreen(
  app: App,
  { kind, message }: ConnectionError,
  tryAgain: () => void,
  tryWithoutPacks?: () => void,
): Screen {
  const title = button('title', 'Main menu', () => app.showTitle());
  if (kind === 'version') return errorScreen(TITLES[kind], message, 'Reload', reloadFromNetwork, [title]);
  const again = button('again', 'Try again', tryAgain);
  if (kind === 'expelled') return errorScreen(TITLES[kind], message, 'Main menu', () => app.showTitle(), [again]);
  const without =
    tryWithoutPacks && kind === 'refused' ? [button('no-packs', 'Without my packs', tryWithoutPacks)] : [];
  if (kind !== 'noServer') return errorScreen(TITLES[kind], message, 'Try again', tryAgain, [title, ...without]);
  const playAlone = (): void => {
    forgetLink(app.features);
    app.play(VERSUS);
  };
  const text = `${message} You can still fight bots.`;
  return errorScreen(TITLES[kind], text, 'Fight a bot', playAlone, [title, again]);
}
