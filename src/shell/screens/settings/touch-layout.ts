import { BUTTON_SCALES, type Placing, TOUCH_LABELS, type TouchButtonId } from '../../../settings/touch-layout.ts';
import { type ButtonItem, button, type Screen } from '../../../ui/menu/menu.ts';
import type { App } from '../../app.ts';
import { resetButtons } from './reset.ts';

function touchLayoutScreen(app: App, selected: TouchButtonId, select: (id: TouchButtonId) => void): Screen {
  const scale = app.profile.settings.touchLayout[selected]?.scale ?? 1;
  const back = (): void => app.menus.pop();
  const change = (id: TouchButtonId, placing: Placing): void => {
    app.profile.syncFromStorage();
    const { touchLayout } = app.profile.settings;
    app.changeSetting('touchLayout', { ...touchLayout, [id]: { ...touchLayout[id], ...placing } });
  };
  return {
    id: 'touch-layout',
    look: 'panel',
    title: 'Touch layout',
    text: `Drag a button. Selected: ${TOUCH_LABELS[selected]}`,
    back,
    arranger: { selected, select, move: (id, orientation, spot) => change(id, { [orientation]: spot }) },
    items: [
      {
        kind: 'slider',
        id: 'size',
        label: 'Size',
        ...BUTTON_SCALES,
        value: scale,
        reading: `${Math.round(scale * 100)}%`,
        set: (value) => change(selected, { scale: value }),
      },
      ...resetButtons(app, 'touchLayout'),
      button('back', 'Done', back, true),
    ],
  };
}

export const touchLayoutButton = (app: App): ButtonItem =>
  button('touch-layout', 'Touch layout', () => {
    let selected: TouchButtonId = 'light';
    const select = (id: TouchButtonId): void => {
      selected = id;
      app.menus.refresh();
    };
    app.menus.push(() => touchLayoutScreen(app, selected, select));
  });
