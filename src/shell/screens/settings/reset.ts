import { readSettings, type SettingName, type SettingValue } from '../../../settings/settings.ts';
import { type ButtonItem, button } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';

/** What each reset replaced. It outlasts the screen, since a loss is often noticed only in play. */
const replaced = new WeakMap<App, Map<SettingName, SettingValue>>();

/** Reset for a set of bindings or a layout, and its undoing for as long as nothing newer would be lost by that. */
export function resetButtons(app: App, name: SettingName, tell?: (note: string) => void): ButtonItem[] {
  const kept = replaced.get(app) ?? new Map<SettingName, SettingValue>();
  replaced.set(app, kept);
  const isDefault = (): boolean =>
    JSON.stringify(app.profile.settings[name]) === JSON.stringify(readSettings({})[name]);
  const reset = button('reset', 'Reset', () => {
    app.profile.syncFromStorage();
    if (!isDefault()) kept.set(name, app.profile.settings[name]);
    tell?.('The defaults are back.');
    app.changeSetting(name, {});
  });
  const former = kept.get(name);
  if (former === undefined || !isDefault()) return [reset];
  const undo = button('undo-reset', 'Undo reset', () => {
    kept.delete(name);
    tell?.('Your own are back.');
    app.changeSetting(name, former);
  });
  return [reset, undo];
}
