import {
  acceptedText,
  type BindingItem,
  type ButtonItem,
  type ChoiceItem,
  type EntryItem,
  type Item,
  labelOf,
  type MenuCommand,
  noteOf,
  nudge,
  type Row,
  type SliderItem,
  type SummaryItem,
  spell,
  type TableItem,
  type ToggleItem,
} from '../menu/menu.ts';
import { isComposingKey } from './composition.ts';
import { element, icon, textOf } from './element.ts';
import { ratingsWidget, spreadOf } from './select-widgets.ts';
import type { Current, Widget } from './widget.ts';

const SIDEWAYS: Partial<Record<MenuCommand, -1 | 1>> = { left: -1, right: 1 };

function nudgeBy(item: ChoiceItem | SliderItem, command: MenuCommand): boolean {
  const direction = command === 'confirm' && item.kind === 'choice' ? 1 : SIDEWAYS[command];
  if (direction) nudge(item, direction);
  return direction !== undefined;
}

function buttonWidget(item: Current<ButtonItem>): Widget {
  const root = element('button', item().primary ? 'plate primary' : 'plate');
  root.classList.toggle('highlighted', item().highlighted === true);
  root.classList.toggle('quiet', item().quiet === true);
  const setLabel = textOf(root);
  root.addEventListener('click', () => item().press());
  return { root, control: root, draw: () => setLabel(item().label) };
}

function field({ label }: Item, control: HTMLElement, ...parts: HTMLElement[]): HTMLElement {
  control.setAttribute('aria-label', label);
  return element('div', 'field', element('span', 'label', label), element('span', 'value', ...parts));
}

const NEXT_ICON = 'M9 5l7 7-7 7';

function summaryWidget(item: Current<SummaryItem>): Widget {
  const value = element('span', 'chosen');
  const control = element('button', 'summary', value, element('span', 'arrow', icon(NEXT_ICON)));
  const root = field(item(), control, control);
  root.addEventListener('click', () => item().press());
  const draw = (): void => {
    value.textContent = item().value;
    control.setAttribute('aria-description', item().value);
  };
  return { root, control, draw };
}

function choiceWidget(item: Current<ChoiceItem>): Widget {
  const control = element('span', 'chosen');
  control.role = 'spinbutton';
  control.tabIndex = 0;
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
  const root = field(item(), control, arrow(-1, 'previous', 'M15 5l-7 7 7 7'), control, arrow(1, 'next', NEXT_ICON));
  const note = element('small', 'note');
  const spread = item().spread ? spreadOf(item, control) : null;
  if (spread) root.append(spread.root);
  if (noteOf(item())) root.append(note);
  const draw = (): void => {
    const { options, value } = item();
    spread?.draw();
    control.textContent = labelOf(item());
    note.textContent = noteOf(item()) ?? '';
    control.setAttribute('aria-description', note.textContent);
    control.setAttribute('aria-valuetext', labelOf(item()));
    control.setAttribute('aria-valuenow', `${options.findIndex((option) => option.value === value) + 1}`);
  };
  return { root, control, draw, navigate: (command) => nudgeBy(item(), command) };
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
  return {
    root: field(item(), control, control, reading),
    control,
    draw,
    navigate: (command) => nudgeBy(item(), command),
  };
}

function entryWidget(item: Current<EntryItem>): Widget {
  const control = Object.assign(element('input', 'entry'), { autocomplete: 'off', spellcheck: false, dir: 'auto' });
  control.placeholder = item().placeholder ?? '';
  control.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || isComposingKey(event)) return;
    // Otherwise the same press would go on to click whichever button has the focus next.
    event.preventDefault();
    item().submit?.();
  });
  if (item().alphabet) control.autocapitalize = 'characters';
  let isComposing = false;
  const draw = (): void => {
    // A write would make an input method start its word again, and one of the same text would move the caret.
    if (!isComposing && control.value !== item().value) control.value = item().value;
  };
  const take = (): void => {
    item().set(item().takesAnyText ? control.value : acceptedText(item(), control.value));
    draw();
  };
  control.addEventListener('input', take);
  control.addEventListener('compositionstart', () => (isComposing = true));
  control.addEventListener('compositionend', () => {
    isComposing = false;
    take();
  });
  // A gamepad spells between one press of its confirming button and the next.
  const { classList } = control;
  control.addEventListener('blur', () => classList.remove('spelling'));
  const navigate = (command: MenuCommand): boolean => {
    const spelling = classList.contains('spelling');
    if (command === 'confirm' || command === 'back') classList.toggle('spelling', command === 'confirm' && !spelling);
    else if (spelling) spell(item(), command);
    if (command === 'confirm' && spelling) item().submit?.();
    return spelling || command === 'confirm';
  };
  return { root: field(item(), control, control), control, draw, navigate };
}

function bindingWidget(item: Current<BindingItem>): Widget {
  const slots = item().slots.map((_, slot) => {
    const button = element('button', 'slot');
    button.addEventListener('click', () => item().press(slot));
    return button;
  });
  const root = field(item(), slots[0], ...slots);
  const draw = (): void => {
    for (const [slot, text] of item().slots.entries()) {
      slots[slot].textContent = text;
      slots[slot].setAttribute('aria-label', `${item().label}${slot > 0 ? ', other' : ''}: ${text}`);
    }
  };
  const navigate = (command: MenuCommand): boolean => {
    const direction = SIDEWAYS[command];
    if (direction) slots.at(direction > 0 ? -1 : 0)?.focus();
    return direction !== undefined;
  };
  return { root, control: slots[0], draw, navigate };
}

function tableRow({ cells: [first, ...rest], colour, heads, own }: Row): HTMLElement {
  const heading = Object.assign(element('th', '', element('bdi', '', first)), { scope: 'row' });
  if (colour) heading.style.color = colour;
  const row = element('tr', heads ? 'heads' : '', heading, ...rest.map((cell) => element('td', '', cell)));
  if (own) row.setAttribute('aria-current', 'true');
  return row;
}

function tableWidget(item: Current<TableItem>): Widget {
  const root = element('table', item().columns.length > 0 ? 'figures' : 'terms');
  root.classList.toggle('names', item().names === true);
  root.classList.toggle('sentences', item().sentences === true);
  root.setAttribute('aria-label', item().label);
  const draw = (): void => {
    const { columns, rows } = item();
    root.replaceChildren(element('tbody', '', ...rows.map(tableRow)));
    if (columns.length === 0) return;
    root.prepend(
      element('thead', '', element('tr', '', ...columns.map((name) => element('th', '', element('span', '', name))))),
    );
  };
  return { root, control: null, draw };
}

const WIDGETS: { [Kind in Item['kind']]: (item: Current<Extract<Item, { kind: Kind }>>) => Widget } = {
  button: buttonWidget,
  summary: summaryWidget,
  choice: choiceWidget,
  toggle: toggleWidget,
  slider: sliderWidget,
  entry: entryWidget,
  binding: bindingWidget,
  table: tableWidget,
  ratings: ratingsWidget,
};

/** `item` must give the same kind of item for as long as the widget lives. */
export const createWidget = (item: Current<Item>): Widget =>
  (WIDGETS[item().kind] as (item: Current<Item>) => Widget)(item);
