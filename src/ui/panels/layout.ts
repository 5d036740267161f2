import type { Item, Screen } from '../menu/menu.ts';
import { type Box, type MeasureText, wrap } from './drawing.ts';
import { type Cell, controlRow, key, keypadRows, type PanelRow, type PanelState, rowsOf } from './item-rows.ts';
import { proseFont } from './theme.ts';

export const PANEL_WIDTH = 1024;
export const MAX_PANEL_HEIGHT = 1152;
export const PROSE_FONT = proseFont(38);

const MARGIN = 40;
/** A cover has no plate to fill, so its buttons can be narrower and leave more of the arena in view. */
const COVER_INSET = 110;
const GUTTER = 12;
const FOOTER_BUTTONS_PER_ROW = 3;

export type PlacedCell = Cell & Box;

export interface PanelLayout {
  readonly look: Screen['look'];
  readonly height: number;
  readonly cells: readonly PlacedCell[];
}

const heightOf = (rows: readonly PanelRow[]): number => rows.reduce((sum, row) => sum + row.height, 0);

const isButton = ({ kind }: Item): boolean => kind === 'button';
const isBack = ({ id }: Item): boolean => id === 'back';

function headerRows({ look, title, text }: Screen, measure: MeasureText): PanelRow[] {
  const lines = text ? wrap(text, PROSE_FONT, PANEL_WIDTH - 2 * MARGIN - GUTTER, measure) : [];
  return [
    {
      height: look === 'cover' ? 320 : 110,
      cells: [{ look: look === 'cover' ? 'logo' : 'title', text: title, weight: 1 }],
    },
    ...lines.map((line): PanelRow => ({ height: 52, cells: [{ look: 'prose', text: line, weight: 1 }] })),
    { height: 16, cells: [] },
  ];
}

/** In rows as even as they can be, so that no last button is left to span the panel alone. */
function buttonRows(buttons: readonly Item[], mostPerRow: number, state: PanelState): PanelRow[] {
  const cells = buttons.flatMap((item) => rowsOf(item, state)[0].cells);
  const rows: PanelRow[] = [];
  for (let left = Math.ceil(cells.length / mostPerRow); left > 0; left--) {
    rows.push(controlRow(...cells.splice(0, Math.ceil(cells.length / left))));
  }
  return rows;
}

/** Where there is more than one row, the way back has the last to itself. */
function footerRows(buttons: readonly Item[], state: PanelState): PanelRow[] {
  const apart = buttons.length > FOOTER_BUTTONS_PER_ROW ? buttons.filter(isBack) : [];
  const others = buttons.filter((item) => !apart.includes(item));
  return [...buttonRows(others, FOOTER_BUTTONS_PER_ROW, state), ...buttonRows(apart, 1, state)];
}

/** What the screen is about, and under it the buttons that stay in view on every page. */
function contentRows({ items }: Screen, roomPixels: number, state: PanelState): [body: PanelRow[], footer: PanelRow[]] {
  const typing = items.find((item) => item.id === state.typingId);
  const buttons = items.filter(isButton);
  if (typing?.kind === 'entry') {
    const leave = typing.submit ? buttons.find(isBack) : undefined;
    return [keypadRows(typing, state, leave ? rowsOf(leave, state)[0].cells : []), []];
  }
  const fields = items.filter((item) => !isButton(item)).flatMap((item) => rowsOf(item, state));
  if (fields.length > 0) return [fields, footerRows(buttons, state)];
  const column = buttonRows(buttons, 1, state);
  if (heightOf(column) <= roomPixels) return [column, []];
  // They go in pairs, and the last rows take three if that saves a page.
  const withTriples = (rows: number): PanelRow[] => {
    const firstTriple = buttons.length - rows * FOOTER_BUTTONS_PER_ROW;
    const triples = buttonRows(buttons.slice(firstTriple), FOOTER_BUTTONS_PER_ROW, state);
    return [column[0], ...buttonRows(buttons.slice(1, firstTriple), 2, state), ...triples];
  };
  const layouts = Array.from({ length: Math.ceil(buttons.length / FOOTER_BUTTONS_PER_ROW) }, (_, rows) =>
    withTriples(rows),
  );
  return [layouts.find((rows) => heightOf(rows) <= roomPixels) ?? layouts[0], []];
}

/** The rows of the present page, and if there are others, a row to turn to them. */
function pageOf(rows: readonly PanelRow[], roomPixels: number, state: PanelState): readonly PanelRow[] {
  if (heightOf(rows) <= roomPixels) return rows;
  const pagerHeight = controlRow().height;
  const pages: PanelRow[][] = [[]];
  for (const row of rows) {
    const needed = row.heads ? 2 * row.height : row.height;
    if (heightOf(pages[pages.length - 1]) + needed + pagerHeight > roomPixels) pages.push([]);
    pages[pages.length - 1].push(row);
  }
  const page = state.page % pages.length;
  const turn = (by: number) => () => (state.page = (page + by + pages.length) % pages.length);
  const count: Cell = { look: 'label', text: `${page + 1} of ${pages.length}`, weight: 1 };
  // Pages are padded alike, so that the pager stays under the pointer.
  const padding: PanelRow = { height: roomPixels - pagerHeight - heightOf(pages[page]), cells: [] };
  return [
    ...pages[page],
    padding,
    controlRow(key('page less', '‹', 1, turn(-1)), count, key('page more', '›', 1, turn(1))),
  ];
}

function place({ cells, height }: PanelRow, y: number, margin: number): PlacedCell[] {
  const pixelsPerWeight = (PANEL_WIDTH - 2 * margin) / cells.reduce((sum, cell) => sum + cell.weight, 0);
  let x = margin;
  return cells.map((cell) => {
    const width = cell.weight * pixelsPerWeight;
    x += width;
    return { ...cell, x: x - width + GUTTER / 2, y: y + GUTTER / 2, width: width - GUTTER, height: height - GUTTER };
  });
}

/** Lays a screen out in pixels, from the top left. */
export function layOut(screen: Screen, state: PanelState, measure: MeasureText): PanelLayout {
  const header = headerRows(screen, measure);
  const roomPixels = MAX_PANEL_HEIGHT - 2 * MARGIN - heightOf(header);
  const [rows, footer] = contentRows(screen, roomPixels, state);
  const body = pageOf(rows, roomPixels - heightOf(footer), state);
  const cells: PlacedCell[] = [];
  let y = MARGIN;
  for (const row of [...header, ...body, ...footer]) {
    const inset = screen.look === 'cover' && body.includes(row) ? COVER_INSET : 0;
    cells.push(...place(row, y, MARGIN + inset));
    y += row.height;
  }
  return { look: screen.look, height: y + MARGIN, cells };
}

/** What can be pressed at a point. The gutters count, so that a pointer is never between two buttons. */
export function targetAt({ cells }: PanelLayout, x: number, y: number): PlacedCell | null {
  for (const cell of cells) {
    const across = Math.abs(x - cell.x - cell.width / 2) <= (cell.width + GUTTER) / 2;
    if (cell.press && across && Math.abs(y - cell.y - cell.height / 2) <= (cell.height + GUTTER) / 2) return cell;
  }
  return null;
}
