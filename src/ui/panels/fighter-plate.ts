import { dangerShare, type FighterHud, percentColour } from '../hud.ts';
import { fillBar, fillBox, write } from './drawing.ts';
import { type Pen, Sign } from './sign.ts';
import { displayFont, THEME } from './theme.ts';

const WIDTH = 320;
const HEIGHT = 176;
/** More stocks than this are shown as a number. */
const MAX_PIPS = 4;
const LOW_STAMINA = 0.25;
/** Each step of the stamina bar costs a texture upload. */
const STAMINA_STEPS = 25;

/** One fighter's name, percent, stocks and stamina. */
export class FighterPlate {
  readonly sign: Sign;
  private readonly shown = { name: '', colour: '', percent: -1, stocks: null as number | null, stamina: -1 };

  constructor(widthMetres: number, order: number) {
    this.sign = new Sign({ widthPixels: WIDTH, heightPixels: HEIGHT, widthMetres }, order);
  }

  draw({ name, colour, percent, stocks, stamina: exactStamina }: FighterHud): void {
    const { shown } = this;
    const stamina = Math.floor(exactStamina * STAMINA_STEPS) / STAMINA_STEPS;
    const sameFighter = name === shown.name && colour === shown.colour;
    if (sameFighter && percent === shown.percent && stocks === shown.stocks && stamina === shown.stamina) return;
    Object.assign(shown, { name, colour, percent, stocks, stamina });

    const pen = this.sign.repaint();
    fillBox(pen, { x: 2, y: 2, width: WIDTH - 4, height: HEIGHT - 4 }, 26, colour);
    fillBox(pen, { x: 8, y: 8, width: WIDTH - 16, height: HEIGHT - 16 }, 20, THEME.ink);
    const [nameBox, percentBox] = [
      { x: 22, y: 20, width: 116, height: 44 },
      { x: 142, y: 16, width: 158, height: 100 },
    ];
    write(pen, name, nameBox, { font: displayFont(38), colour: THEME.paper, align: 'left' });
    write(pen, `${percent}%`, percentBox, { font: displayFont(92), colour: percentColour(percent), align: 'right' });
    if (stocks !== null) paintStocks(pen, stocks, colour);
    fillBar(pen, { x: 22, y: 116, width: WIDTH - 44, height: 10 }, dangerShare(percent), percentColour(percent));
    const staminaColour = stamina < LOW_STAMINA ? THEME.ember : THEME.sky;
    fillBar(pen, { x: 22, y: 134, width: WIDTH - 44, height: 22 }, stamina, staminaColour);
  }
}

function paintStocks(pen: Pen, stocks: number, colour: string): void {
  const pips = stocks > MAX_PIPS ? 1 : stocks;
  for (let pip = 0; pip < pips; pip++) fillBox(pen, { x: 22 + pip * 30, y: 74, width: 26, height: 26 }, 13, colour);
  if (pips === stocks) return;
  const box = { x: 54, y: 70, width: 80, height: 36 };
  write(pen, `× ${stocks}`, box, { font: displayFont(36), colour: THEME.paper, align: 'left' });
}
