import type { Pen } from './sign.ts';
import { THEME } from './theme.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Lettering {
  readonly font: string;
  readonly colour: string;
  readonly align?: 'left' | 'center' | 'right';
  /** The width of a dark rim, for text that has no plate behind it. */
  readonly outline?: number;
}

export function fillBox(pen: Pen, { x, y, width, height }: Box, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function fillBar(pen: Pen, box: Box, fraction: number, colour: string): void {
  fillBox(pen, box, box.height / 2, THEME.haze);
  if (fraction > 0) fillBox(pen, { ...box, width: Math.max(box.height, box.width * fraction) }, box.height / 2, colour);
}

/** Draws the outline of a path that is 24 units square, with a line that is `lineWidth` of those units wide. */
export function strokeIcon(
  pen: Pen,
  path: string,
  { x, y, width }: Omit<Box, 'height'>,
  colour: string,
  lineWidth: number,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(width / 24, width / 24);
  Object.assign(pen, { strokeStyle: colour, lineWidth, lineCap: 'round', lineJoin: 'round' }).stroke(new Path2D(path));
  pen.restore();
}

/** One line, narrowed if it would not fit its box. */
export function write(pen: Pen, text: string, box: Box, { font, colour, align = 'center', outline }: Lettering): void {
  const x = box.x + box.width * { left: 0, center: 0.5, right: 1 }[align];
  const y = box.y + box.height / 2;
  pen.font = font;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
  if (outline) {
    pen.lineJoin = 'round';
    pen.lineWidth = outline * 2;
    pen.strokeStyle = THEME.ink;
    pen.strokeText(text, x, y, box.width);
  }
  pen.fillStyle = colour;
  pen.fillText(text, x, y, box.width);
}

/** The width of a text in pixels. */
export type MeasureText = (text: string, font: string) => number;

export const measureWith =
  (pen: Pen): MeasureText =>
  (text, font) => {
    pen.font = font;
    return pen.measureText(text).width;
  };

export function wrap(text: string, font: string, width: number, measure: MeasureText): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(joined, font) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** One line if it fits, and otherwise two of about the same length. */
export function writeInTwoLines(pen: Pen, text: string, box: Box, lettering: Lettering): void {
  const fits = measureWith(pen)(text, lettering.font) <= box.width;
  const cut = fits ? -1 : text.indexOf(' ', text.length / 2 - 2);
  const lines = cut < 0 ? [text] : [text.slice(0, cut), text.slice(cut + 1)];
  const height = box.height / lines.length;
  for (const [at, line] of lines.entries()) write(pen, line, { ...box, y: box.y + at * height, height }, lettering);
}
