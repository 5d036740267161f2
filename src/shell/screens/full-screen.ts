import { type ButtonItem, button } from '../../ui/menu/menu.ts';
import type { App } from '../app.ts';
import { subScreen } from './common.ts';

const BY_INSTALLING =
  'This browser will not let the page fill the screen. On an iPhone, tap Share and then Add to Home Screen, and start the game from there.';

export function fullScreenButtons(app: App): ButtonItem[] {
  const offer = app.device.fullScreen;
  if (!offer) return [];
  const explain = (): void => app.menus.push(() => subScreen(app, 'full-screen', 'Full screen', [], BY_INSTALLING));
  return [button('full-screen', offer.isOn ? 'Windowed' : 'Full screen', () => void offer.toggle().catch(explain))];
}
