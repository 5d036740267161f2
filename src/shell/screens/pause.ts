import { button, type Screen } from '../../ui/menu/menu.ts';
import type { App } from '../app.ts';
import { buttonsIn } from '../feature.ts';
import { submenu, vrEntryButtons, vrExitButtons } from './common.ts';
import { fullScreenButtons } from './full-screen.ts';
import { controlsScreen } from './settings/controls.ts';
import { settingsScreen } from './settings/settings.ts';

/** `skip` is for a player who is out of a match that goes on. */
export const pauseScreen = (app: App, skip: (() => void) | null = null): Screen => ({
  id: 'pause',
  look: 'panel',
  title: 'Paused',
  back: () => app.activity.resume(),
  items: [
    ...(skip ? [button('skip', 'Skip to result', skip, true)] : []),
    button('resume', 'Resume', () => app.activity.resume(), !skip),
    ...buttonsIn(app.features, 'pauseTools'),
    ...vrEntryButtons(app),
    button('restart', 'Restart', () => app.rematch()),
    ...buttonsIn(app.features, 'pauseFiles'),
    ...fullScreenButtons(app),
    submenu(app, 'controls', 'Controls', controlsScreen),
    submenu(app, 'settings', 'Settings', settingsScreen),
    button('title', 'Main menu', () => app.showTitle()),
    ...vrExitButtons(app),
  ],
});
