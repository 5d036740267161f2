// Each kind of menu item as rows of cells. Everything is pointed at and clicked: nothing drags or scrolls.
import { lerp } from '../../sim/math/scalar.ts';
import {
  type EntryItem,
  type Item,
  LETTERS,
  labelOf,
  noteOf,
  nudge,
  type SliderItem,
  slideTo,
  type TableItem,
  withLetter,
} from '../menu/menu.ts';
import { THEME } from './theme.ts';

export type CellStyle = 'logo' | 'title' | 'prose' | 'label' | 'heading' | 'datum' | 'button' | 'primary' | 'track';

export interface Cell {
  readonly look: CellStyle;
  readonly text: string;
  /** Its part of the row's width, against the other cells'. */
  readonly weight: number;
  readonly align?: 'left' | 'center' | 'right';
  readonly colour?: string;
  /** Whether its text may take two lines. */
  readonly wraps?: boolean;
  /** How full a track is. */
  readonly fraction?: number;
  /** How many of a rating's pips are lit. They are drawn in place of any text. */
  readonly pips?: number;
  /** Names whatever can be pressed, and is the same after the screen is laid out again. */
  readonly id?: string;
  /** Is told how far across the cell it was pressed, from 0 to 1. */
  readonly press?: (across: number) => void;
}

export interface PanelRow {
  readonly height: number;
  readonly cells: readonly Cell[];
  /** Whether it heads the next row, and so never ends a page. */
  readonly heads?: boolean;
}

/** What the panel itself remembers of a screen. It lays the screen out again after every press. */
export interface PanelState {
  page: number;
  /** The entry whose keypad is open. */
  typingId: string | null;
}

/** About 4°, which an unsteady hand can hit. */
const CONTROL_HEIGHT = 100;
const TABLE_HEIGHT = 60;
const RATINGS_HEIGHT = 56;
const TWO_LINES_HEIGHT = 96;
const KEYS_PER_ROW = 10;

export const controlRow = (...cells: Cell[]): PanelRow => ({ height: CONTROL_HEIGHT, cells });

export const key = (id: string, text: string, weight: number, press: () => void, lit = false): Cell => ({
  look: lit ? 'primary' : 'button',
  id,
  text,
  weight,
  press,
});

export function rowsOf(item: Item, state: PanelState): PanelRow[] {
  const { id } = item;
  const label: Cell = { look: 'label', text: item.label, weight: 3.4, align: 'left' };
  switch (item.kind) {
    case 'button':
      return [controlRow(key(id, item.label, 1, () => item.press(), item.primary))];
    case 'summary':
      return [
        controlRow(
          label,
          key(id, item.value, 5.6, () => item.press()),
        ),
      ];
    case 'toggle':
      return [
        controlRow(
          label,
          key(id, item.value ? 'On' : 'Off', 5.6, () => item.set(!item.value), item.value),
        ),
      ];
    case 'choice':
    case 'slider': {
      const less = key(`${id} less`, '‹', 1, () => nudge(item, -1));
      const more = key(`${id} more`, '›', 1, () => nudge(item, 1));
      const value: Cell = item.kind === 'slider' ? track(item) : { look: 'label', text: labelOf(item), weight: 3.6 };
      const row = controlRow(label, less, value, more);
      const text = item.kind === 'choice' ? noteOf(item) : undefined;
      if (!text) return [row];
      const note: Cell = { look: 'datum', text, weight: 1, align: 'left', colour: THEME.muted, wraps: true };
      return [row, { height: TWO_LINES_HEIGHT, cells: [note] }];
    }
    case 'entry':
      return [
        controlRow(
          label,
          key(id, item.value || (item.placeholder ?? ''), 5.6, () => (state.typingId = id)),
        ),
      ];
    case 'binding': {
      const weight = 5.6 / item.slots.length;
      const slots = item.slots.map((text, slot) => key(`${id} ${slot}`, text, weight, () => item.press(slot)));
      return [controlRow(label, ...slots)];
    }
    case 'table':
      return tableRows(item);
    case 'ratings': {
      const cells = item.ratings.flatMap(({ label: text, value }): Cell[] => [
        { look: 'heading', text, weight: 1, align: 'right' },
        { look: 'datum', text: '', weight: 1.1, pips: value },
      ]);
      return [{ height: RATINGS_HEIGHT, cells }];
    }
  }
}

function track(item: SliderItem): Cell {
  const { id, min, max, value, reading } = item;
  const press = (across: number): void => slideTo(item, lerp(min, max, across));
  return { look: 'track', id, text: reading, weight: 3.6, fraction: (value - min) / (max - min), press };
}

function tableRows({ columns, rows, names, sentences }: TableItem): PanelRow[] {
  const isList = columns.length === 0;
  const termWeight = isList ? (names ? 1 : sentences ? 0.36 : 0.5) : 1.8;
  const row = (look: CellStyle, texts: readonly string[], colour?: string): PanelRow => ({
    height: sentences ? TWO_LINES_HEIGHT + 12 : TABLE_HEIGHT,
    heads: look === 'label',
    cells: texts.map((text, column) =>
      column === 0
        ? { look: isList ? 'heading' : look, text, weight: termWeight, align: 'left', colour }
        : { look, text, weight: 1, align: isList ? 'left' : 'center', wraps: sentences },
    ),
  });
  const body = rows.map(({ cells, colour, heads }) =>
    row(heads ? 'label' : 'datum', cells, sentences ? THEME.gold : colour),
  );
  return isList ? body : [row('heading', columns), ...body];
}

/** Takes the place of the screen's items while an entry is being typed. `waysOut` go in its last row. */
export function keypadRows(item: EntryItem, state: PanelState, waysOut: readonly Cell[]): PanelRow[] {
  const type = (letter: string): void => item.set(withLetter(item, item.value, letter));
  const keys = [...(item.alphabet ?? LETTERS)].map((letter) =>
    key(`key ${letter}`, letter === ' ' ? '␣' : letter, 1, () => type(letter)),
  );
  const rows = [controlRow({ look: 'label', text: `${item.label}: ${item.value}_`, weight: 1 })];
  for (let at = 0; at < keys.length; at += KEYS_PER_ROW) rows.push(controlRow(...keys.slice(at, at + KEYS_PER_ROW)));
  const erase = key('key erase', 'Erase', 1, () => item.set([...item.value].slice(0, -1).join('')));
  const finish = (): void => {
    state.typingId = null;
    item.submit?.();
  };
  const done = key('key done', 'Done', 1, finish, true);
  return [...rows, controlRow(...waysOut, erase, done)];
}
