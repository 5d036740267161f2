import type { ItemModelName } from '../../../content/art.ts';
import type { FlatHelp } from '../../../input/flat-help.ts';
import type { VirtualPad } from '../../../input/virtual-pad.ts';
import { BELT_ACTIONS, BELT_STAND_INS } from '../../../settings/bindings/actions.ts';
import { nameOf } from '../../../settings/bindings/keymaps.ts';
import type { ItemSpec } from '../../../sim/specs.ts';
import { element, icon, textOf, visibilityOf, whenChanged } from '../../../ui/dom/element.ts';

/** By an item's model, as SVG paths 24 units square. */
const ICONS: Readonly<Record<ItemModelName, string>> = {
  bomb: 'M10 8a7 7 0 100 14 7 7 0 000-14zM15 10l3-3M19 2v1M22 5h-1M22 9l-1-.5',
  barrel: 'M7 3h10q4 9 0 18H7q-4-9 0-18zM6 8h12M6 16h12',
  spring: 'M5 21h14M5 3h14M7 21l10-4-10-5 10-5-10-4',
  fruit: 'M12 8C4 4 1 14 7 20q2 2 5 1 3 1 5-1c6-6 3-16-5-12zM12 8q0-5 5-6',
  rack: 'M5 21L16 5M12 4l8 7q3-7-3-9z',
  flask: 'M9 3h6M10 3v6L4 20h16L14 9V3M7 15h10',
  pot: 'M8 3h8M10 3v5a7 7 0 104 0V3M6 15h12',
  mine: 'M3 19a9 7 0 0118 0zM12 12V7M6 14L3 10M18 14l3-4',
  windbag: 'M8 3l3 5C2 12 3 21 12 21s10-9 1-13l3-5zM9 15q1.5-2 3 0t3 0',
};

function createPlace(place: number, pad: VirtualPad) {
  const [key, picture, name] = [element('kbd'), element('i'), element('span')];
  const root = element('button', 'place', key, picture, name);
  root.tabIndex = -1;
  // A finger that lands while another is down gets pointer events, but never a click.
  root.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    pad.useBelt(place);
  });
  const setItem = whenChanged((item: ItemSpec | undefined) => {
    root.setAttribute('aria-label', `Belt ${place + 1}: ${item?.name ?? 'empty'}`);
    root.classList.toggle('empty', !item);
    picture.replaceChildren(...(item ? [icon(ICONS[item.model as ItemModelName])] : []));
    name.textContent = item?.name ?? '';
  });
  return { root, setItem, setKey: textOf(key) };
}

/** The belt on a screen. It shows once there is something on it, or to put on it. */
export class BeltBar {
  readonly root = element('div', 'belt');
  private readonly pad: VirtualPad;
  private readonly places: ReturnType<typeof createPlace>[];
  private readonly hold = element('small');
  private readonly show = visibilityOf(this.root);
  private readonly setHeld = whenChanged((isHeld: boolean) => this.root.classList.toggle('held', isHeld));
  private readonly setHelp = whenChanged(({ keyboard, gamepad }: FlatHelp) => {
    this.hold.textContent = gamepad ? `Hold ${nameOf(gamepad, 'belt')}` : '';
    for (const [at, { setKey }] of this.places.entries())
      setKey(keyboard ? nameOf(keyboard, BELT_ACTIONS[at]) : gamepad ? nameOf(gamepad, BELT_STAND_INS[at]) : '');
  });

  constructor(pad: VirtualPad) {
    this.pad = pad;
    this.places = BELT_ACTIONS.map((_, place) => createPlace(place, pad));
    this.root.append(this.hold, ...this.places.map(({ root }) => root));
  }

  /** `items` are by place. */
  draw(items: readonly (ItemSpec | undefined)[], isCarrying: boolean, help: FlatHelp): void {
    this.show(isCarrying || items.some(Boolean));
    this.setHelp(help);
    this.setHeld(this.pad.beltHolder !== null);
    for (const [at, { setItem }] of this.places.entries()) setItem(items[at]);
  }
}
