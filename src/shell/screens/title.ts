import { firstLessonButtons, repeatLessonButtons } from '../../features/lesson/lesson-screens.ts';
import { clipButtons } from '../../features/motion-clips/clips-screen.ts';
import { siegeScreen } from '../../features/siege/setup-screen.ts';
import { type ButtonItem, button, type Screen } from '../../ui/menu/menu.ts';
import type { MenuContext } from '../app.ts';
import { link, vrEntryButtons, vrExitButtons } from './common.ts';
import { fullScreenButtons } from './full-screen.ts';
import { controlsScreen } from './settings/controls.ts';
import { settingsScreen } from './settings/settings.ts';
import { matchSetupScreen, trainingScreen } from './setup/match-setup.ts';

const quietly = (buttons: readonly ButtonItem[]): ButtonItem[] => buttons.map((each) => ({ ...each, quiet: true }));

export const titleScreen = (context: MenuContext): Screen => ({
  id: 'title',
  look: 'cover',
  title: 'Clangor',
  text: 'Hit hard. Mind the edge.',
  items: [
    ...firstLessonButtons(context),
    button('fight', 'Fight', () => context.play('versus'), true),
    button('online', 'Online', () => context.goOnline()),
    ...vrEntryButtons(context),
    link(context, 'setup', 'Match setup', matchSetupScreen),
    link(context, 'siege', 'Siege', siegeScreen),
    link(context, 'training', 'Training', trainingScreen),
    ...quietly([
      ...repeatLessonButtons(context),
      button('replays', 'Replays', () => context.files.showReplays()),
      ...clipButtons(context),
      link(context, 'controls', 'Controls', controlsScreen),
      link(context, 'settings', 'Settings', settingsScreen),
      ...fullScreenButtons(context),
      ...vrExitButtons(context),
    ]),
  ],
});
