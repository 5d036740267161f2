import type { Item, Screen } from '../menu.ts';
import { DECLARED_SETTINGS, type Setting, type SettingName, type SettingValue } from '../settings.ts';
import { subScreen } from './common.ts';
import type { MenuContext } from './context.ts';

function itemFor(context: MenuContext, id: SettingName, setting: Setting): Item {
  const value = context.settings[id];
  const common = { id, label: setting.label, set: (next: SettingValue) => context.changeSetting(id, next) };
  switch (setting.kind) {
    case 'toggle':
      return { ...common, kind: 'toggle', value: Boolean(value) };
    case 'choice':
      return { ...common, kind: 'choice', options: setting.options, value: `${value}` };
    case 'slider': {
      const { min, max, step } = setting;
      const share = Number(value);
      return { ...common, kind: 'slider', min, max, step, value: share, reading: `${Math.round(share * 100)}%` };
    }
  }
}

export function settingsScreen(context: MenuContext): Screen {
  const offered = DECLARED_SETTINGS.filter(([, { devices }]) => devices.includes(context.device.kind));
  const items = offered.map(([name, setting]) => itemFor(context, name, setting));
  return subScreen(context, 'settings', 'Settings', items);
}
