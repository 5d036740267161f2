import { dojoButtons } from '../../features/dojo/dojo-screen.ts';
import { clipButtons } from '../../features/motion-clips/clips-screen.ts';
import { button, type Screen } from '../../ui/menu/menu.ts';
import type { MenuContext } from '../app.ts';
import { link, saveReplayButtons, vrEntryButtons, vrExitButtons } from './common.ts';
import { fullScreenButtons } from './full-screen.ts';
import { controlsScreen } from './settings/controls.ts';
import { settingsScreen } from './settings/settings.ts';

/** `skip` is for a player who is out of a match that goes on. */
export const pauseScreen = (context: MenuContext, skip: (() => void) | null = null): Screen => ({
  id: 'pause',
  look: 'panel',
  title: 'Paused',
  back: () => context.resume(),
  items: [
    ...(skip ? [button('skip', 'Skip to result', skip, true)] : []),
    button('resume', 'Resume', () => context.resume(), !skip),
    ...dojoButtons(context),
    ...clipButtons(context),
    ...vrEntryButtons(context),
    button('restart', 'Restart', () => context.rematch()),
    ...saveReplayButtons(context),
    ...fullScreenButtons(context),
    link(context, 'controls', 'Controls', controlsScreen),
    link(context, 'settings', 'Settings', settingsScreen),
    button('title', 'Main menu', () => context.showTitle()),
    ...vrExitButtons(context),
  ],
});
