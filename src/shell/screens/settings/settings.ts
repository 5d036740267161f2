import { DECLARED_SETTINGS, type SettingGroup, type SettingValue } from '../../../settings/settings.ts';
import { button, type Item, type Screen } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';
import { loadOrNotify, loadThen } from '../../lazy-module.ts';
import { submenu, subScreen } from '../common.ts';
import { measureButton } from './measuring.ts';
import { rebindingButtons } from './rebinding.ts';
import { presetItem, settingItem } from './setting-items.ts';

interface Page {
  readonly group: SettingGroup;
  readonly title: string;
  readonly text: string;
  /** Adds to the group's own settings. */
  readonly around?: (app: App, items: Item[]) => Item[];
}

const PAGES: readonly Page[] = [
  {
    group: 'sound',
    title: 'Sound',
    text: 'On Auto, cues name sounds while you are muted.',
    around: (app, items) => [settingItem(app, 'volume'), ...items],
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
    around: (app, items) => [presetItem(app), ...items],
  },
  { group: 'steering', title: 'Steering', text: 'Nothing but your head and your stick ever turns the view.' },
  {
    group: 'body',
    title: 'Body',
    text: 'You meet every opponent at eye level. In an online match, a new weapon hand waits for the next round.',
    around: (app, items) => [...items, measureButton(app)],
  },
  {
    group: 'angles',
    title: 'Weapon angle',
    text: 'Tips what each hand holds up or down. A straight stab should point the blade at its target. Set it in a match to see it.',
  },
  { group: 'overlays', title: 'Overlays', text: 'Figures that are drawn over a match.' },
];

/** Those that apply to the device, and to the other settings as they stand. */
function itemsIn(app: App, wanted: SettingGroup | undefined): Item[] {
  const values: Readonly<Record<string, SettingValue>> = app.profile.settings;
  return DECLARED_SETTINGS.filter(
    ([, { devices, group, when }]) =>
      group === wanted && devices.includes(app.device.kind) && (!when || values[when[0]] === when[1]),
  ).map(([name]) => settingItem(app, name));
}

function pageScreen(app: App, { group, title, text, around }: Page): Screen {
  const items = itemsIn(app, group);
  return { ...subScreen(app, group, title, around?.(app, items) ?? items, text), showsWeapons: group === 'angles' };
}

const loadProfileTransfer = () => import('./profile-transfer.ts');

export async function importDroppedProfile(app: App, file: File): Promise<void> {
  await (await loadOrNotify(app, loadProfileTransfer))?.importProfile(app, file);
}

export function settingsScreen(app: App): Screen {
  // A setting that is alone in its group needs no screen of its own.
  const rest = PAGES.flatMap((page) => {
    const items = itemsIn(app, page.group);
    return items.length > 1 ? [submenu(app, page.group, page.title, () => pageScreen(app, page))] : items;
  });
  const profile = button('profile', 'Profile', () =>
    loadThen(app, loadProfileTransfer, ({ showProfile }) => showProfile(app)),
  );
  const report = button('report', 'Device report', () => app.saveDeviceReport());
  const items = [...itemsIn(app, undefined), ...rest, ...rebindingButtons(app), profile, report];
  return subScreen(app, 'settings', 'Settings', items, 'Slower opponents applies only offline.');
}
