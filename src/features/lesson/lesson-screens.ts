import type { DeviceKind } from '../../settings/bindings/controls-help.ts';
import { VERSUS } from '../../settings/profile/choices.ts';
import type { SettingName } from '../../settings/settings.ts';
import type { App } from '../../shell/app.ts';
import { submenu, vrButtons } from '../../shell/screens/common.ts';
import { fullScreenButtons } from '../../shell/screens/full-screen.ts';
import { controlsScreen } from '../../shell/screens/settings/controls.ts';
import { settingsScreen } from '../../shell/screens/settings/settings.ts';
import { button, type Screen } from '../../ui/menu/menu.ts';
import { DUEL, GENTLEST } from '../duel/setup-screen.ts';

/** Each device is played differently enough to have the lesson offered anew. */
const TAUGHT = {
  desktop: 'taughtDesktop',
  touch: 'taughtTouch',
  vr: 'taughtVr',
} as const satisfies Record<DeviceKind, SettingName>;

export const isLessonDue = ({ profile: { settings }, device }: App): boolean => !settings[TAUGHT[device.kind]];

export const settleLesson = (app: App): void => app.changeSetting(TAUGHT[app.device.kind], true);

function decline(app: App): void {
  settleLesson(app);
  app.showTitle();
}

export const lessonOfferScreen = (app: App, start: () => void): Screen => ({
  id: 'lesson-offer',
  look: 'panel',
  title: 'Learn to fight?',
  text: 'Two minutes with a dummy. Clear enough room to swing freely. You can take it later from the title, where Duel is the gentlest fight.',
  back: () => decline(app),
  items: [button('decline', 'Not now', () => decline(app)), button('learn', 'Teach me', start, true)],
});

export const lessonPauseScreen = (app: App, skipStep: () => void): Screen => ({
  id: 'lesson-pause',
  look: 'panel',
  title: 'Lesson paused',
  back: () => app.activity.resume(),
  items: [
    button('resume', 'Resume', () => app.activity.resume(), true),
    button('skip-step', 'Skip this step', skipStep),
    button('skip', 'Skip the lesson', () => decline(app)),
    ...vrButtons(app),
    ...fullScreenButtons(app),
    submenu(app, 'controls', 'Controls', controlsScreen),
    submenu(app, 'settings', 'Settings', settingsScreen),
  ],
});

/** `skipped` names the steps that were not done. */
export const lessonEndScreen = (app: App, skipped: readonly string[], start: () => void): Screen => ({
  id: 'lesson-end',
  look: 'panel',
  title: 'Ready to fight',
  text: [
    'Raise their percent with lights, then throw them off with a heavy.',
    'Your fighter also has four abilities, and its recovery gets you back to the stage.',
    ...(app.device.kind === 'vr' ? [GENTLEST] : []),
    ...(skipped.length > 0 ? [`Skipped: ${skipped.join(', ').toLowerCase()}.`] : []),
  ].join(' '),
  items: [
    button('title', 'Main menu', () => app.showTitle()),
    button('again', 'Again', start),
    button('duel', 'Duel', () => app.play(DUEL), app.device.kind === 'vr'),
    button('fight', 'Fight', () => app.play(VERSUS), app.device.kind !== 'vr'),
  ],
});
