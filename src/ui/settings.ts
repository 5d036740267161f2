// A setting is declared once. Its type, its default, how it is read back from storage and its row on the settings
// screen all follow from its line in `SETTINGS`.
import type { DeviceKind } from './controls-help.ts';
import type { Option } from './menu.ts';

interface Declared<Value> {
  readonly label: string;
  readonly first: Value;
  /** The devices on which it is offered. */
  readonly devices: readonly DeviceKind[];
}

export type Setting =
  | (Declared<boolean> & { readonly kind: 'toggle' })
  | (Declared<number> & { readonly kind: 'slider'; readonly min: number; readonly max: number; readonly step: number })
  | (Declared<string> & { readonly kind: 'choice'; readonly options: readonly Option[] });

const FLAT = ['desktop', 'touch'] as const;
const ALL = [...FLAT, 'vr'] as const;

/** Sliders are shares, shown as percentages. The names are stored in players' profiles, so never change one. */
export const SETTINGS = {
  sensitivity: { kind: 'slider', label: 'Look speed', first: 1, min: 0.2, max: 3, step: 0.1, devices: FLAT },
  invertLook: { kind: 'toggle', label: 'Invert up and down', first: false, devices: FLAT },
  screenShake: { kind: 'toggle', label: 'Screen shake', first: true, devices: FLAT },
  volume: { kind: 'slider', label: 'Volume', first: 0.8, min: 0, max: 1, step: 0.05, devices: ALL },
  linkFigures: { kind: 'toggle', label: 'Show ping online', first: false, devices: ALL },
  frameFigures: { kind: 'toggle', label: 'Show performance', first: false, devices: ALL },
} as const satisfies Record<string, Setting>;

type ValueOf<S> = S extends { options: readonly { value: infer Choice }[] }
  ? Choice
  : S extends { kind: 'slider' }
    ? number
    : boolean;

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: ValueOf<(typeof SETTINGS)[Name]> };
export type SettingValue = Setting['first'];

export const DECLARED_SETTINGS = Object.entries(SETTINGS) as [SettingName, Setting][];

function accepts(setting: Setting, value: unknown): boolean {
  switch (setting.kind) {
    case 'toggle':
      return typeof value === 'boolean';
    case 'slider':
      return typeof value === 'number' && value >= setting.min && value <= setting.max;
    case 'choice':
      return setting.options.some((option) => option.value === value);
  }
}

/** Each setting stands alone: one that is missing or makes no sense takes its default, and the others are kept. */
export function readSettings(stored: Readonly<Record<string, unknown>>): Settings {
  return Object.fromEntries(
    DECLARED_SETTINGS.map(([name, setting]) => [name, accepts(setting, stored[name]) ? stored[name] : setting.first]),
  ) as Settings;
}
