import { type ButtonItem, button, type Item, type Option, type Screen, type SummaryItem } from '../../ui/menu/menu.ts';
import type { MenuContext } from '../app.ts';

export const optionsOf = (entries: readonly { id: string; name: string; description?: string }[]): Option[] =>
  entries.map(({ id, name, description }) => ({ value: id, label: name, note: description }));

export const optionsFrom = (labels: Readonly<Record<string, string>>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

export const numbered = (numbers: readonly number[], label: (number: number) => string = String): Option[] =>
  numbers.map((number) => ({ value: `${number}`, label: label(number) }));

/** A row that opens another screen on top of this one. */
export const summary = (
  { menus }: Pick<MenuContext, 'menus'>,
  id: string,
  label: string,
  value: string,
  to: () => Screen,
): SummaryItem => ({ kind: 'summary', id, label, value, press: () => menus.push(to) });

/** A button that opens another screen on top of this one. */
export const link = (
  context: MenuContext,
  id: string,
  label: string,
  to: (context: MenuContext) => Screen,
): ButtonItem => button(id, label, () => context.menus.push(() => to(context)));

/** A screen that was opened from another, and leads back to it. */
export function subScreen({ menus }: MenuContext, id: string, title: string, items: Item[], text?: string): Screen {
  const back = (): void => menus.pop();
  const actions = items.filter((item) => item.kind === 'button');
  const fields = items.filter((item) => item.kind !== 'button');
  return { id, look: 'panel', title, text, back, items: [...fields, button('back', 'Back', back), ...actions] };
}

/** Says why a file was not taken. */
export const refusalScreen = (context: MenuContext, title: string, text: string): Screen =>
  subScreen(context, 'refusal', title, [], text);

export const saveReplayButtons = ({ files }: MenuContext): ButtonItem[] =>
  files.hasReplay ? [button('save-replay', 'Save replay', () => files.saveReplay())] : [];

/** Leaving VR by accident is a nuisance, so that button goes last, and the way in goes early. */
export const vrEntryButtons = (context: MenuContext): ButtonItem[] =>
  context.vr.state === 'inside' ? [] : vrButtons(context);
export const vrExitButtons = (context: MenuContext): ButtonItem[] =>
  context.vr.state === 'inside' ? vrButtons(context) : [];

export function vrButtons(context: MenuContext): ButtonItem[] {
  const { vr } = context;
  switch (vr.state) {
    case 'none':
      return [];
    case 'blocked':
      return [link(context, 'vr', 'Why no VR?', () => subScreen(context, 'no-vr', 'VR is off', [], vr.reason))];
    case 'ready':
      return [button('vr', 'Enter VR', vr.enter)];
    case 'inside':
      return [button('vr', 'Exit VR', vr.exit)];
  }
}
