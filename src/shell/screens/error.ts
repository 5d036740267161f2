import { type ButtonItem, button, type Screen } from '../../ui/menu/menu.ts';

/** Says what went wrong. The recommended action is the last button. */
export const errorScreen = (
  title: string,
  text: string,
  way: string,
  go: () => void,
  otherWays: readonly ButtonItem[] = [],
): Screen => ({
  id: 'fault',
  look: 'panel',
  title,
  text,
  items: [...otherWays, button('on', way, go, true)],
});
