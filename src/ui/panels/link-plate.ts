import type { Vec3 } from '../../sim/math/vec3.ts';
import type { LinkReading } from '../hud/hud.ts';
import { fillBox, write } from './drawing.ts';
import { rideHand } from './placing.ts';
import { Sign } from './sign.ts';
import { ORDER, proseFont, THEME } from './theme.ts';

const WIDTH = 480;
const HEIGHT = 160;
const PADDING = 14;

/** It rides just above the gauge. */
const RISE_METRES = 0.17;
const STOREY_METRES = 0.065;

/** A few figures, such as the link's, on the player's off hand. */
export class LinkPlate {
  private readonly sign = new Sign({ widthPixels: WIDTH, heightPixels: HEIGHT, widthMetres: 0.175 }, ORDER.gauge);
  /** Belongs in the arena. */
  readonly root = this.sign.mesh;
  private painted: LinkReading | null = null;
  private readonly riseMetres: number;

  /** `storey` counts the plates that stand between it and the gauge. */
  constructor(storey = 0) {
    this.riseMetres = RISE_METRES + storey * STOREY_METRES;
  }

  draw(reading: LinkReading | null, eye: Vec3, hand: Vec3): void {
    const { root } = this;
    root.visible = reading !== null;
    if (!reading) return;
    if (reading !== this.painted) this.paint(reading);
    rideHand(root, hand, eye, this.riseMetres);
  }

  private paint(reading: LinkReading): void {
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
