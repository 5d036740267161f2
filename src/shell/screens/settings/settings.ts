import { DECLARED_SETTINGS, type Group, type SettingValue } from '../../../settings/settings.ts';
import { button, type Item, type Screen } from '../../../ui/menu/menu.ts';
import type { MenuContext } from '../../app.ts';
import { link, subScreen } from '../common.ts';
import { measureButton } from './measuring.ts';
import { rebindingButtons } from './rebinding.ts';
import { presetItem, settingItem } from './setting-items.ts';

interface Page {
  readonly group: Group;
  readonly title: string;
  readonly text: string;
  /** Adds to the group's own settings. */
  readonly around?: (context: MenuContext, items: Item[]) => Item[];
}

const PAGES: readonly Page[] = [
  {
    group: 'sound',
    title: 'Sound',
    text: 'Sound cues put what you would hear into words. On Auto they show while you are muted.',
    around: (context, items) => [settingItem(context, 'volume'), ...items],
  },
  { group: 'camera', title: 'Camera', text: 'In first person, or with strafe-lock, you face and aim where you look.' },
  {
    group: 'look',
    title: 'Looking',
    text: 'How far the view turns for the same movement of your hand. Widen a dead zone if a gamepad drifts.',
  },
  {
    group: 'comfort',
    title: 'Comfort',
    text: 'A vignette darkens the edges of the view while you move.',
    around: (context, items) => [presetItem(context), ...items],
  },
  { group: 'steering', title: 'Steering', text: 'Nothing but your head and your stick ever turns the view.' },
  {
    group: 'body',
    title: 'Body',
    text: 'You meet every opponent at eye level. In an online match, a new weapon hand waits for the next round.',
    around: (context, items) => [...items, measureButton(context)],
  },
  {
    group: 'angles',
    title: 'Weapon angle',
    text: 'Tips what each hand holds up or down. A straight stab should point the blade at its target.',
  },
  { group: 'overlays', title: 'Overlays', text: 'Figures that are drawn over a match.' },
];

/** Those that apply to the device, and to the other settings as they stand. */
function itemsIn(context: MenuContext, wanted: Group | undefined): Item[] {
  const values: Readonly<Record<string, SettingValue>> = context.settings;
  return DECLARED_SETTINGS.filter(
    ([, { devices, group, when }]) =>
      group === wanted && devices.includes(context.device.kind) && (!when || values[when[0]] === when[1]),
  ).map(([name]) => settingItem(context, name));
}

function pageScreen(context: MenuContext, { group, title, text, around }: Page): Screen {
  const items = itemsIn(context, group);
  return subScreen(context, group, title, around?.(context, items) ?? items, text);
}

export function settingsScreen(context: MenuContext): Screen {
  // A setting that is alone in its group needs no screen of its own.
  const rest = PAGES.flatMap((page) => {
    const items = itemsIn(context, page.group);
    return items.length > 1 ? [link(context, page.group, page.title, () => pageScreen(context, page))] : items;
  });
  const profile = button('profile', 'Profile', () => context.files.showProfile());
  const report = button('report', 'Device report', () => context.saveDeviceReport());
  const items = [...itemsIn(context, undefined), ...rest, ...rebindingButtons(context), profile, report];
  return subScreen(context, 'settings', 'Settings', items, 'Slower opponents applies only offline.');
}
