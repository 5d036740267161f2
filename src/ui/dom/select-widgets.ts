// What the fighter select adds to the common widgets.
import { type ChoiceItem, MAX_RATING, type RatingsItem } from '../menu/menu.ts';
import { element } from './element.ts';
import type { Current, Widget } from './widget.ts';

/** Every option of a choice at once. It is a short cut for a pointer: keys and screen readers work `control`. */
export function spreadOf(item: Current<ChoiceItem>, control: HTMLElement): Widget {
  const tiles = item().options.map(({ value, label }) => {
    const tile = element('button', '', label);
    tile.tabIndex = -1;
    tile.addEventListener('click', () => {
      if (value !== item().value) item().set(value);
      control.focus();
    });
    return tile;
  });
  const root = element('span', 'spread', ...tiles);
  root.ariaHidden = 'true';
  const draw = (): void => {
    for (const [at, { value }] of item().options.entries()) tiles[at].classList.toggle('on', value === item().value);
  };
  return { root, control: null, draw };
}

export function ratingsWidget(item: Current<RatingsItem>): Widget {
  const meters = item().ratings.map(({ label }) =>
    Object.assign(element('i'), { role: 'meter', ariaLabel: label, ariaValueMax: `${MAX_RATING}` }),
  );
  const root = element(
    'div',
    'ratings',
    ...item().ratings.map(({ label }, at) => element('span', '', label, meters[at])),
  );
  root.style.setProperty('--pips', `${MAX_RATING}`);
  const draw = (): void => {
    for (const [at, { value }] of item().ratings.entries()) {
      meters[at].ariaValueNow = `${value}`;
      meters[at].style.backgroundSize = `${(100 * value) / MAX_RATING}% 100%`;
    }
  };
  return { root, control: null, draw };
}
