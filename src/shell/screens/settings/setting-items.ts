import { entriesOf, PRESETS, presetIn } from '../../../settings/presets.ts';
import { type RowName, SETTINGS, type Setting, type SettingValue, type Unit } from '../../../settings/settings.ts';
import type { ChoiceItem, Item } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';
import { optionsOf } from '../common.ts';

const READINGS: Record<Unit, (value: number) => string> = {
  fraction: (value) => (value === 0 ? 'Off' : `${Math.round(value * 100)}%`),
  metres: (value) => `${value.toFixed(2)} m`,
  degrees: (value) => `${value}°`,
  degreesPerSecond: (value) => `${value}° a second`,
};

export function settingItem(app: App, id: RowName): Item {
  const setting: Setting = SETTINGS[id];
  const value = app.profile.settings[id];
  const common = { id, label: setting.label, set: (next: SettingValue) => app.changeSetting(id, next) };
  switch (setting.kind) {
    case 'toggle':
      return { ...common, kind: 'toggle', value: Boolean(value) };
    case 'choice':
      return { ...common, kind: 'choice', options: setting.options, value: `${value}` };
    case 'slider': {
      const { min, max, step, unit = 'fraction' } = setting;
      return {
        ...common,
        kind: 'slider',
        min,
        max,
        step,
        value: Number(value),
        reading: READINGS[unit](Number(value)),
      };
    }
  }
}

const OWN_MIX = { id: 'own', name: 'Your own' };

export function presetItem(app: App): ChoiceItem {
  const preset = presetIn(app.profile.settings);
  return {
    kind: 'choice',
    id: 'preset',
    label: 'Comfort',
    options: optionsOf(preset ? PRESETS : [OWN_MIX, ...PRESETS]),
    value: (preset ?? OWN_MIX).id,
    set(chosen) {
      for (const [name, value] of PRESETS.filter(({ id }) => id === chosen).flatMap(entriesOf)) {
        app.changeSetting(name, value);
      }
    },
  };
}
