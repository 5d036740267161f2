import { type ButtonItem, button, type Screen } from '../../ui/menu/menu.ts';

/** Says what went wrong, and offers the best way on after any others. */
export const faultScreen = (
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
