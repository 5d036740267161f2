import {
  acceptedText,
  type ButtonItem,
  type ChoiceItem,
  type EntryItem,
  type Item,
  labelOf,
  nudge,
  type Row,
  type SliderItem,
  type TableItem,
  type ToggleItem,
} from '../menu.ts';
import { element, icon, textOf } from './element.ts';

/** The elements that show one item. They outlive its value, so that a slider is not pulled from under a thumb. */
export interface Widget {
  readonly root: HTMLElement;
  /** What takes the keyboard's focus, if anything does. */
  readonly control: HTMLElement | null;
  draw(): void;
}

/** Gives the item as it is now. */
type Current<T> = () => T;

function buttonWidget(item: Current<ButtonItem>): Widget {
  const root = element('button', item().primary ? 'plate primary' : 'plate');
  root.classList.toggle('beckons', item().beckons === true);
  const setLabel = textOf(root);
  root.addEventListener('click', () => item().press());
  return { root, control: root, draw: () => setLabel(item().label) };
}

function field({ label }: Item, control: HTMLElement, ...parts: HTMLElement[]): HTMLElement {
  control.setAttribute('aria-label', label);
  return element('div', 'field', element('span', 'label', label), element('span', 'value', ...parts));
}

function choiceWidget(item: Current<ChoiceItem>): Widget {
  const control = element('span', 'chosen');
  control.role = 'spinbutton';
  control.tabIndex = 0;
  control.addEventListener('keydown', ({ code }) => {
    if (code === 'ArrowLeft' || code === 'ArrowRight') nudge(item(), code === 'ArrowLeft' ? -1 : 1);
  });
  const arrow = (direction: -1 | 1, name: string, path: string): HTMLElement => {
    const button = element('button', 'arrow', icon(path));
    button.tabIndex = -1;
    button.setAttribute('aria-label', `${item().label}: ${name}`);
    button.addEventListener('click', () => {
      nudge(item(), direction);
      control.focus();
    });
    return button;
  };
  const root = field(
    item(),
    control,
    arrow(-1, 'previous', 'M15 5l-7 7 7 7'),
    control,
    arrow(1, 'next', 'M9 5l7 7-7 7'),
  );
  const draw = (): void => {
    const { options, value } = item();
    control.textContent = labelOf(item());
    control.setAttribute('aria-valuetext', labelOf(item()));
    control.setAttribute('aria-valuenow', `${options.findIndex((option) => option.value === value) + 1}`);
  };
  return { root, control, draw };
}

function toggleWidget(item: Current<ToggleItem>): Widget {
  const control = element('button', 'switch');
  control.role = 'switch';
  const root = field(item(), control, control);
  root.addEventListener('click', () => item().set(!item().value));
  return { root, control, draw: () => control.setAttribute('aria-checked', `${item().value}`) };
}

function sliderWidget(item: Current<SliderItem>): Widget {
  const { min, max, step } = item();
  const control = Object.assign(element('input'), { type: 'range', min, max, step });
  const reading = element('span', 'reading');
  control.addEventListener('input', () => item().set(control.valueAsNumber));
  const draw = (): void => {
    control.valueAsNumber = item().value;
    control.setAttribute('aria-valuetext', item().reading);
    control.style.setProperty('--filled', `${(100 * (item().value - min)) / (max - min)}%`);
    reading.textContent = item().reading;
  };
  return { root: field(item(), control, control, reading), control, draw };
}

function entryWidget(item: Current<EntryItem>): Widget {
  const control = Object.assign(element('input', 'entry'), { autocomplete: 'off', spellcheck: false, dir: 'auto' });
  control.placeholder = item().placeholder ?? '';
  control.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Otherwise the same press would go on to click whichever button has the focus next.
    event.preventDefault();
    item().submit?.();
  });
  if (item().alphabet) control.autocapitalize = 'characters';
  const draw = (): void => {
    // Writing the same text again would move the caret to its end.
    if (control.value !== item().value) control.value = item().value;
  };
  control.addEventListener('input', () => {
    item().set(acceptedText(item(), control.value));
    draw();
  });
  return { root: field(item(), control, control), control, draw };
}

function tableRow({ cells: [first, ...rest], colour }: Row): HTMLElement {
  const heading = Object.assign(element('th', '', element('bdi', '', first)), { scope: 'row' });
  if (colour) heading.style.color = colour;
  return element('tr', '', heading, ...rest.map((cell) => element('td', '', cell)));
}

function tableWidget(item: Current<TableItem>): Widget {
  const root = element('table', item().columns.length > 0 ? 'figures' : 'terms');
  root.classList.toggle('names', item().names === true);
  root.setAttribute('aria-label', item().label);
  const draw = (): void => {
    const { columns, rows } = item();
    root.replaceChildren(element('tbody', '', ...rows.map(tableRow)));
    if (columns.length === 0) return;
    root.prepend(element('thead', '', element('tr', '', ...columns.map((name) => element('th', '', name)))));
  };
  return { root, control: null, draw };
}

const WIDGETS: { [Kind in Item['kind']]: (item: Current<Extract<Item, { kind: Kind }>>) => Widget } = {
  button: buttonWidget,
  choice: choiceWidget,
  toggle: toggleWidget,
  slider: sliderWidget,
  entry: entryWidget,
  table: tableWidget,
};

/** `item` must give the same kind of item for as long as the widget lives. */
export const createWidget = (item: Current<Item>): Widget =>
  (WIDGETS[item().kind] as (item: Current<Item>) => Widget)(item);
