import { BUTTON_SCALES, type Placing, TOUCH_LABELS, type TouchButtonId } from '../../../settings/touch-layout.ts';
import { type ButtonItem, button, type Screen } from '../../../ui/menu/menu.ts';
import type { MenuContext } from '../../app.ts';
import { resetButtons } from './reset.ts';

function touchLayoutScreen(context: MenuContext, selected: TouchButtonId, select: (id: TouchButtonId) => void): Screen {
  const scale = context.settings.touchLayout[selected]?.scale ?? 1;
  const back = (): void => context.menus.pop();
  const change = (id: TouchButtonId, placing: Placing): void => {
    context.profile.catchUp();
    const { touchLayout } = context.settings;
    context.changeSetting('touchLayout', { ...touchLayout, [id]: { ...touchLayout[id], ...placing } });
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
      ...resetButtons(context, 'touchLayout'),
      button('back', 'Done', back, true),
    ],
  };
}

export const touchLayoutButton = (context: MenuContext): ButtonItem =>
  button('touch-layout', 'Touch layout', () => {
    let selected: TouchButtonId = 'light';
    const select = (id: TouchButtonId): void => {
      selected = id;
      context.menus.refresh();
    };
    context.menus.push(() => touchLayoutScreen(context, selected, select));
  });
