import { VERSUS } from '../../settings/profile/choices.ts';
import { type ButtonItem, button, type Screen } from '../../ui/menu/menu.ts';
import type { App } from '../app.ts';
import { buttonsIn } from '../feature.ts';
import { submenu, vrEntryButtons, vrExitButtons } from './common.ts';
import { fullScreenButtons } from './full-screen.ts';
import { controlsScreen } from './settings/controls.ts';
import { settingsScreen } from './settings/settings.ts';
import { matchSetupScreen } from './setup/match-setup.ts';

const quietly = (buttons: readonly ButtonItem[]): ButtonItem[] => buttons.map((each) => ({ ...each, quiet: true }));

export const titleScreen = (app: App): Screen => ({
  id: 'title',
  look: 'cover',
  title: 'Clangor',
  text: 'Hit hard. Mind the edge.',
  items: [
    ...buttonsIn(app.features, 'titleTop'),
    button('fight', 'Fight', () => app.play(VERSUS), true),
    ...buttonsIn(app.features, 'titlePlay'),
    ...vrEntryButtons(app),
    submenu(app, 'setup', 'Match setup', matchSetupScreen),
    ...buttonsIn(app.features, 'titleModes'),
    ...quietly([
      ...buttonsIn(app.features, 'titleExtras'),
      submenu(app, 'controls', 'Controls', controlsScreen),
      submenu(app, 'settings', 'Settings', settingsScreen),
      ...fullScreenButtons(app),
      ...vrExitButtons(app),
    ]),
  ],
});
