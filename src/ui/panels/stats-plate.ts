import type { Vec3 } from '../../sim/math/vec3.ts';
import type { StatsReadout } from '../hud/hud.ts';
import { fillBox, write } from './drawing.ts';
import { attachToHand } from './placing.ts';
import { Sign } from './sign.ts';
import { ORDER, proseFont, THEME } from './theme.ts';

const WIDTH = 480;
const HEIGHT = 160;
const PADDING = 14;

/** It sits just above the gauge. */
const RISE_METRES = 0.17;
const STOREY_METRES = 0.065;

/** A few statistics, such as the connection's, on the player's off hand. */
export class StatsPlate {
  private readonly sign = new Sign({ widthPixels: WIDTH, heightPixels: HEIGHT, widthMetres: 0.175 }, ORDER.gauge);
  /** Belongs in the arena. */
  readonly root = this.sign.mesh;
  private painted: StatsReadout | null = null;
  private readonly riseMetres: number;

  /** `stackIndex` counts the plates between it and the gauge. */
  constructor(stackIndex = 0) {
    this.riseMetres = RISE_METRES + stackIndex * STOREY_METRES;
  }

  draw(reading: StatsReadout | null, eye: Vec3, hand: Vec3): void {
    const { root } = this;
    root.visible = reading !== null;
    if (!reading) return;
    if (reading !== this.painted) this.paint(reading);
    attachToHand(root, hand, eye, this.riseMetres);
  }

  private paint(reading: StatsReadout): void {
    const pen = this.sign.repaint();
    const height = (HEIGHT - 2 * PADDING) / reading.figures.length;
    const lettering = {
      font: proseFont(Math.min(36, Math.floor(height * 0.9))),
      colour: reading.tooSlow ? THEME.ember : THEME.paper,
      align: 'left',
    } as const;
    fillBox(pen, { x: 2, y: 2, width: WIDTH - 4, height: HEIGHT - 4 }, 22, THEME.ink);
    for (const [line, text] of reading.figures.entries()) {
      write(pen, text, { x: 20, y: PADDING + line * height, width: WIDTH - 40, height }, lettering);
    }
    this.painted = reading;
  }
}
