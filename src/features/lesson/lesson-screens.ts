import type { DeviceKind } from '../../settings/bindings/controls-help.ts';
import type { SettingName } from '../../settings/settings.ts';
import type { MenuContext } from '../../shell/app.ts';
import { link, vrButtons } from '../../shell/screens/common.ts';
import { fullScreenButtons } from '../../shell/screens/full-screen.ts';
import { controlsScreen } from '../../shell/screens/settings/controls.ts';
import { settingsScreen } from '../../shell/screens/settings/settings.ts';
import { type ButtonItem, button, type Screen } from '../../ui/menu/menu.ts';

/** Each device is played differently enough to have the lesson offered anew. */
const TAUGHT = {
  desktop: 'taughtDesktop',
  touch: 'taughtTouch',
  vr: 'taughtVr',
} as const satisfies Record<DeviceKind, SettingName>;

export const isLessonDue = ({ settings, device }: MenuContext): boolean => !settings[TAUGHT[device.kind]];

export const settleLesson = (context: MenuContext): void => context.changeSetting(TAUGHT[context.device.kind], true);

/** It heads the title until the lesson has been done or turned down. */
export const firstLessonButtons = (context: MenuContext): ButtonItem[] =>
  isLessonDue(context) ? [{ ...button('learn', 'Learn to fight', () => context.learn()), beckons: true }] : [];

export const repeatLessonButtons = (context: MenuContext): ButtonItem[] =>
  isLessonDue(context) ? [] : [button('learn', 'Lesson', () => context.learn())];

function decline(context: MenuContext): void {
  settleLesson(context);
  context.showTitle();
}

export const lessonOfferScreen = (context: MenuContext): Screen => ({
  id: 'lesson-offer',
  look: 'panel',
  title: 'Learn to fight?',
  text: 'Two minutes with a dummy. Clear enough room to swing freely. You can take it later from the title.',
  back: () => decline(context),
  items: [
    button('decline', 'Not now', () => decline(context)),
    button('learn', 'Teach me', () => context.learn(), true),
  ],
});

export const lessonPauseScreen = (context: MenuContext, skipStep: () => void): Screen => ({
  id: 'lesson-pause',
  look: 'panel',
  title: 'Lesson paused',
  back: () => context.resume(),
  items: [
    button('resume', 'Resume', () => context.resume(), true),
    button('skip-step', 'Skip this step', skipStep),
    button('skip', 'Skip the lesson', () => decline(context)),
    ...vrButtons(context),
    ...fullScreenButtons(context),
    link(context, 'controls', 'Controls', controlsScreen),
    link(context, 'settings', 'Settings', settingsScreen),
  ],
});

/** `skipped` names the steps that were not done. */
export const lessonEndScreen = (context: MenuContext, skipped: readonly string[]): Screen => ({
  id: 'lesson-end',
  look: 'panel',
  title: 'Ready to fight',
  text: [
    'Raise their percent with lights, then throw them off with a heavy.',
    'Your fighter also has four abilities, and its recovery gets you back to the stage.',
    ...(skipped.length > 0 ? [`Skipped: ${skipped.join(', ').toLowerCase()}.`] : []),
  ].join(' '),
  items: [
    button('title', 'Main menu', () => context.showTitle()),
    button('again', 'Again', () => context.learn()),
    button('fight', 'Fight', () => context.play('versus'), true),
  ],
});
