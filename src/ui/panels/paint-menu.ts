import logoUrl from '../../../assets/icons/logo.svg';
import { MAX_RATING } from '../menu/menu.ts';
import { fillBox, type Lettering, write, writeInTwoLines } from './drawing.ts';
import type { CellStyle } from './item-rows.ts';
import { MAX_PANEL_HEIGHT, PANEL_WIDTH, type PanelLayout, type PlacedCell, PROSE_FONT } from './layout.ts';
import type { Pen } from './sign.ts';
import { displayFont, proseFont, THEME } from './theme.ts';

/** Nothing is under 36 pixels, about 1.5°: a headset shows only some 20 pixels to the degree. */
const LOOKS: Record<CellStyle, Lettering & { plate?: string }> = {
  logo: { font: displayFont(210), colour: THEME.gold, outline: 14 },
  title: { font: displayFont(84), colour: THEME.gold },
  prose: { font: PROSE_FONT, colour: THEME.paper, outline: 6 },
  label: { font: displayFont(46), colour: THEME.paper, outline: 5 },
  heading: { font: displayFont(38), colour: THEME.muted },
  datum: { font: proseFont(36), colour: THEME.paper },
  button: { font: displayFont(52), colour: THEME.paper, plate: THEME.haze },
  primary: { font: displayFont(56), colour: THEME.ink, plate: THEME.gold },
  track: { font: displayFont(46), colour: THEME.paper, plate: THEME.slate, outline: 5 },
};

export const LOGO = Object.assign(new Image(), { src: logoUrl });

const POINTED_PLATE = THEME.sky;
const RADIUS = 20;
/** Keeps a label that has to be narrowed off the edges of its plate. */
const INSET = 12;

function paintPips(pen: Pen, cell: PlacedCell, lit: number): void {
  const width = cell.width / MAX_RATING;
  for (let pip = 0; pip < MAX_RATING; pip++) {
    const box = { x: cell.x + pip * width, y: cell.y + 8, width: width - 6, height: cell.height - 16 };
    fillBox(pen, box, 4, pip < lit ? THEME.gold : THEME.haze);
  }
}

function paintLogo(pen: Pen, { x, y, width, height }: PlacedCell): void {
  const drawnWidth = (height * LOGO.naturalWidth) / LOGO.naturalHeight;
  pen.drawImage(LOGO, x + (width - drawnWidth) / 2, y, drawnWidth, height);
}

function paintCell(pen: Pen, cell: PlacedCell, pointed: boolean): void {
  const { plate, ...lettering } = LOOKS[cell.look];
  const inverted = pointed && cell.look !== 'track';
  if (plate) fillBox(pen, cell, RADIUS, inverted ? POINTED_PLATE : plate);
  if (cell.fraction)
    fillBox(pen, { ...cell, width: cell.width * cell.fraction }, RADIUS, pointed ? POINTED_PLATE : THEME.gold);
  const colour = inverted ? THEME.ink : (cell.colour ?? lettering.colour);
  const box = plate ? { ...cell, x: cell.x + INSET, width: cell.width - 2 * INSET } : cell;
  (cell.wraps ? writeInTwoLines : write)(pen, cell.text, box, { ...lettering, colour, align: cell.align });
}

/** Paints a layout in the middle of a canvas of the greatest height. */
export function paintMenu(pen: Pen, layout: PanelLayout, pointedIds: readonly (string | undefined)[]): void {
  const { height } = layout;
  pen.translate(0, (MAX_PANEL_HEIGHT - height) / 2);
  if (layout.look !== 'cover') {
    fillBox(pen, { x: 2, y: 2, width: PANEL_WIDTH - 4, height: height - 4 }, 44, THEME.haze);
    fillBox(pen, { x: 8, y: 8, width: PANEL_WIDTH - 16, height: height - 16 }, 38, THEME.ink);
  }
  for (const cell of layout.cells) {
    if (cell.pips !== undefined) paintPips(pen, cell, cell.pips);
    else if (cell.look === 'logo' && LOGO.naturalWidth > 0) paintLogo(pen, cell);
    else paintCell(pen, cell, cell.id !== undefined && pointedIds.includes(cell.id));
  }
}
