import { clipButtons } from '../../features/dojo/clips-screen.ts';
import { dojoButtons } from '../../features/dojo/dojo-screen.ts';
import { button, type Screen } from '../menu.ts';
import { link, saveReplayButtons, vrEntryButtons, vrExitButtons } from './common.ts';
import type { MenuContext } from './context.ts';
import { controlsScreen } from './controls.ts';
import { fullScreenButtons } from './full-screen.ts';
import { settingsScreen } from './settings.ts';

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
