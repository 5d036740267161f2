import { type ButtonItem, button, type Item, type Option, type Screen, type SummaryItem } from '../../ui/menu/menu.ts';
import type { App } from '../app.ts';

export const optionsOf = (entries: readonly { id: string; name: string; description?: string }[]): Option[] =>
  entries.map(({ id, name, description }) => ({ value: id, label: name, note: description }));

export const optionsFrom = (labels: Readonly<Record<string, string>>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

export const numbered = (numbers: readonly number[], label: (number: number) => string = String): Option[] =>
  numbers.map((number) => ({ value: `${number}`, label: label(number) }));

/** A row that opens another screen on top of this one. */
export const summary = ({ menus }: App, id: string, label: string, value: string, to: () => Screen): SummaryItem => ({
  kind: 'summary',
  id,
  label,
  value,
  press: () => menus.push(to),
});

/** A button that opens another screen on top of this one. */
export const submenu = (app: App, id: string, label: string, to: (app: App) => Screen): ButtonItem =>
  button(id, label, () => app.menus.push(() => to(app)));

/** A screen that was opened from another, and leads back to it. */
export function subScreen({ menus }: App, id: string, title: string, items: Item[], text?: string): Screen {
  const back = (): void => menus.pop();
  const actions = items.filter((item) => item.kind === 'button');
  const fields = items.filter((item) => item.kind !== 'button');
  return { id, look: 'panel', title, text, back, items: [...fields, button('back', 'Back', back), ...actions] };
}

/** Says why a file was not taken. */
export const refusalScreen = (app: App, title: string, text: string): Screen =>
  subScreen(app, 'refusal', title, [], text);

/** Leaving VR by accident is a nuisance, so that button goes last, and the way in goes early. */
export const vrEntryButtons = (app: App): ButtonItem[] => (app.vr.state === 'inside' ? [] : vrButtons(app));
export const vrExitButtons = (app: App): ButtonItem[] => (app.vr.state === 'inside' ? vrButtons(app) : []);

export function vrButtons(app: App): ButtonItem[] {
  const { vr } = app;
  switch (vr.state) {
    case 'none':
      return [];
    case 'blocked':
      return [submenu(app, 'vr', 'Why no VR?', () => subScreen(app, 'no-vr', 'VR is off', [], vr.reason))];
    case 'ready':
      return [button('vr', 'Enter VR', vr.enter)];
    case 'inside':
      return [button('vr', 'Exit VR', vr.exit)];
  }
}
