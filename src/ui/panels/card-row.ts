import { AWAY, type FighterHud, type Headline, headlineOf, LOW_STAMINA } from '../hud/hud.ts';
import { signed } from '../text/wording.ts';
import { fillBar, fillBox, write } from './drawing.ts';
import { type Pen, Sign } from './sign.ts';
import { displayFont, THEME } from './theme.ts';

const WIDTH = 320;
const HEIGHT = 176;
export const CARD_ASPECT = WIDTH / HEIGHT;

/** More stocks than this are shown as a number. */
const MAX_PIPS = 4;
/** Each step of the stamina bar costs a texture upload. */
const STAMINA_STEPS = 25;

/** What a card says. Null is for what it leaves out. */
type Card = Pick<FighterHud, 'name' | 'colour' | 'stocks' | 'points' | 'away'> & {
  headline: Headline;
  stamina: number | null;
};

interface Style {
  readonly cards: number;
  readonly cardMetres: number;
  readonly order: number;
  readonly showsStamina: boolean;
}

/** Fighters' cards side by side on one sign. Each is painted only when it changes. */
export class CardRow {
  readonly sign: Sign;
  private readonly style: Style;
  private readonly shown: Card[] = [];

  constructor(style: Style) {
    const { cards, cardMetres, order } = style;
    this.style = style;
    this.sign = new Sign({ widthPixels: cards * WIDTH, heightPixels: HEIGHT, widthMetres: cards * cardMetres }, order);
  }

  /** Shows as many as it has room for, starting at `first`. */
  draw(fighters: readonly FighterHud[], first: number): void {
    const count = Math.min(this.style.cards, fighters.length - first);
    if (count !== this.shown.length) {
      this.shown.length = 0;
      this.sign.repaint();
    }
    for (let slot = 0; slot < count; slot++) {
      if (!this.note(slot, fighters[first + slot])) continue;
      const x = (slot + (this.style.cards - count) / 2) * WIDTH;
      const pen = this.sign.repaint(x, WIDTH);
      pen.translate(x, 0);
      paintCard(pen, this.shown[slot]);
    }
  }

  /** Returns whether the card in this slot has changed. */
  private note(slot: number, fighter: FighterHud): boolean {
    const { name, colour, stocks, away, stamina: exact } = fighter;
    const points = fighter.goal === null ? fighter.points : null;
    const headline = headlineOf(fighter);
    const stamina = this.style.showsStamina ? Math.floor(exact * STAMINA_STEPS) / STAMINA_STEPS : null;
    const old: Card | undefined = this.shown[slot];
    const sameFighter = old?.name === name && old.colour === colour && old.away === away;
    const sameTally = sameFighter && old.headline.of === headline.of && old.points === points;
    if (sameTally && old.headline.figure === headline.figure && old.stocks === stocks && old.stamina === stamina)
      return false;
    this.shown[slot] = { name, colour, headline, stocks, points, stamina, away };
    return true;
  }
}

function paintCard(pen: Pen, { name, colour, headline, stocks, points, stamina, away }: Card): void {
  fillBox(pen, { x: 4, y: 2, width: WIDTH - 8, height: HEIGHT - 4 }, 26, colour);
  fillBox(pen, { x: 10, y: 8, width: WIDTH - 20, height: HEIGHT - 16 }, 20, THEME.ink);
  const nameBox = { x: 24, y: 20, width: 140, height: 44 };
  const percentBox = { x: 166, y: 16, width: 132, height: 100 };
  write(pen, name, nameBox, { font: displayFont(38), colour: THEME.paper, align: 'left' });
  const figure = { font: displayFont(88), colour: headline.colour, align: 'right' } as const;
  const text = `${headline.figure}${headline.unit}`;
  if (away) write(pen, AWAY, percentBox, { ...figure, font: displayFont(56), colour: THEME.muted });
  else if (headline.of === null) write(pen, text, percentBox, figure);
  else {
    write(pen, text, { ...percentBox, height: 66 }, { ...figure, font: displayFont(68) });
    const small = { ...figure, font: displayFont(32), colour: THEME.muted };
    write(pen, `of ${headline.of}`, { ...percentBox, y: 78, height: 34 }, small);
  }
  const tally = { font: displayFont(50), colour: THEME.paper, align: 'left' } as const;
  if (points !== null) write(pen, signed(points), { ...nameBox, y: 66 }, tally);
  if (stocks !== null) paintStocks(pen, stocks, colour);

  const bar = { x: 24, y: 132, width: WIDTH - 48, height: 22 };
  fillBar(pen, stamina === null ? bar : { ...bar, y: 114, height: 10 }, headline.fraction, headline.colour);
  if (stamina !== null) fillBar(pen, bar, stamina, stamina < LOW_STAMINA ? THEME.ember : THEME.sky);
}

function paintStocks(pen: Pen, stocks: number, colour: string): void {
  const pips = stocks > MAX_PIPS ? 1 : stocks;
  for (let pip = 0; pip < pips; pip++) fillBox(pen, { x: 24 + pip * 34, y: 72, width: 30, height: 30 }, 15, colour);
  if (pips === stocks) return;
  const box = { x: 60, y: 70, width: 90, height: 36 };
  write(pen, `× ${stocks}`, box, { font: displayFont(36), colour: THEME.paper, align: 'left' });
}
