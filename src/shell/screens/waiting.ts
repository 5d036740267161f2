import { button, type Screen } from '../../ui/menu/menu.ts';

export const waitingScreen = (title: string, text: string, cancel: () => void): Screen => ({
  id: 'waiting',
  look: 'panel',
  title,
  text,
  back: cancel,
  items: [button('cancel', 'Cancel', cancel)],
});
