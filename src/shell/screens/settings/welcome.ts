import { presetIn } from '../../../settings/presets.ts';
import { button, type Screen } from '../../../ui/menu/menu.ts';
import type { MenuContext } from '../../app.ts';
import { measureButton } from './measuring.ts';
import { presetItem, settingItem } from './setting-items.ts';

/** The few questions that make VR bearable, asked once. All are in the settings too. */
export function welcomeScreen(context: MenuContext, goOn: () => void = () => {}): Screen {
  const finish = (): void => {
    context.changeSetting('welcomed', true);
    goOn();
  };
  return {
    id: 'welcome',
    look: 'panel',
    title: 'How do you play?',
    text: presetIn(context.settings)?.blurb,
    items: [
      presetItem(context),
      settingItem(context, 'seated'),
      settingItem(context, 'mainHand'),
      settingItem(context, 'oneHanded'),
      measureButton(context),
      button('continue', 'Continue', finish, true),
    ],
  };
}
