import { presetIn } from '../../../settings/presets.ts';
import { button, type Screen } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';
import { measureButton } from './measuring.ts';
import { presetItem, settingItem } from './setting-items.ts';

/** The few questions that make VR bearable, asked once. All are in the settings too. */
export function welcomeScreen(app: App, goOn: () => void = () => {}): Screen {
  const finish = (): void => {
    app.changeSetting('welcomed', true);
    goOn();
  };
  return {
    id: 'welcome',
    look: 'panel',
    title: 'How do you play?',
    text: presetIn(app.profile.settings)?.blurb,
    items: [
      presetItem(app),
      settingItem(app, 'seated'),
      settingItem(app, 'mainHand'),
      settingItem(app, 'oneHanded'),
      measureButton(app),
      button('continue', 'Continue', finish, true),
    ],
  };
}
