import { button, type Screen } from '../menu.ts';

/** Says what went wrong, and offers the one way on. */
export const faultScreen = (title: string, text: string, way: string, go: () => void): Screen => ({
  id: 'fault',
  look: 'panel',
  title,
  text,
  items: [button('on', way, go, true)],
});
