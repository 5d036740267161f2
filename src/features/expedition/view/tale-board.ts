import { DEGREE } from '../../../sim/math/trig.ts';
import { addScaled, heading, type Vec3, vec3 } from '../../../sim/math/vec3.ts';
import { type ExpeditionWorld, islandOf } from '../../../sim/modes/expedition/state.ts';
import { fillBox, measureWith, strokeIcon, wrap, write } from '../../../ui/panels/drawing.ts';
import { Sign } from '../../../ui/panels/sign.ts';
import { displayFont, ORDER, proseFont, THEME } from '../../../ui/panels/theme.ts';
import { keyOfTale, type Tale } from '../hud/tale.ts';
import { standSign } from './label.ts';

/** An SVG path 24 units square. */
export const DIE_OUTLINE = 'M12 1l9.5 5.5v11L12 23l-9.5-5.5v-11z';

const SIZE = { widthPixels: 1280, heightPixels: 560, widthMetres: 1 };
const MARGIN = 44;
const LINE = 58;
const DIE_PIXELS = 170;
const BROWN = '#8a4a32';
const DIE_COLOURS = { plain: THEME.muted, good: THEME.gold, bad: THEME.ember };

/** It stands behind the offers at a landing, over their signs. An outcome stands before the player, wherever they are by then. */
const AT_LANDING = { aheadMetres: 4.3, footMetres: 2.3, widthMetres: 3.3 };
/** A camp's stands to the right, clear of the scoreboard and its count of embers. The reminder of the controls may be to the left. */
const CAMP_ASIDE_RADIANS = 35 * DEGREE;
const AT_HAND = { aheadMetres: 2.6, aboveEyeMetres: 0.3, widthMetres: 1.75 };

const _foot = vec3();
const _way = vec3();

/** The tale for a headset. It stands still in the arena. */
export class TaleBoard {
  private readonly sign = new Sign(SIZE, ORDER.scenery);
  readonly face = this.sign.mesh;
  private key = '';
  private stage: Tale['stage'] | undefined;

  /** `yaw` is the way that the player faces. */
  draw(world: ExpeditionWorld, tale: Tale | null, eye: Vec3, yaw: number): void {
    const key = keyOfTale(tale);
    this.face.visible = tale !== null;
    if (tale && key !== this.key) this.paint(tale);
    if (tale?.stage === 'outcome' && this.stage !== 'outcome') {
      addScaled(_foot, eye, heading(_way, yaw), AT_HAND.aheadMetres).y += AT_HAND.aboveEyeMetres;
      standSign(this.face, _foot, AT_HAND.widthMetres, eye);
      this.face.renderOrder = ORDER.gauge;
    } else if (tale && tale.stage !== 'outcome' && key !== this.key) {
      const { landing } = islandOf(world);
      heading(_way, landing.yaw - (tale.stage === 'camp' ? CAMP_ASIDE_RADIANS : 0));
      addScaled(_foot, landing.position, _way, AT_LANDING.aheadMetres).y += AT_LANDING.footMetres;
      standSign(this.face, _foot, AT_LANDING.widthMetres, landing.position);
      this.face.rotation.x /= 2;
      this.face.renderOrder = ORDER.scenery;
    }
    this.key = key;
    this.stage = tale?.stage;
  }

  private paint({ place, title, text, foot, die }: Tale): void {
    const pen = this.sign.repaint();
    const width = SIZE.widthPixels - 2 * MARGIN;
    const told = { font: '46px Georgia, serif', colour: THEME.ink, align: 'left' } as const;
    const lines = text ? wrap(text, told.font, width, measureWith(pen)) : [];
    const height = Math.min(SIZE.heightPixels - 4, 210 + LINE * (lines.length + (foot ? 1.2 : 0)));
    const top = SIZE.heightPixels - 2 - height;
    fillBox(pen, { x: 2, y: top, width: SIZE.widthPixels - 4, height }, 30, THEME.ink);
    fillBox(pen, { x: 12, y: top + 10, width: SIZE.widthPixels - 24, height: height - 20 }, 22, THEME.paper);
    const line = (y: number) => ({ x: MARGIN, y: top + y, width, height: LINE });
    write(pen, place, line(24), { font: displayFont(44), colour: BROWN, align: 'left' });
    write(pen, title, line(94), { font: displayFont(84), colour: THEME.ink, align: 'left' });
    for (const [at, words] of lines.entries()) write(pen, words, line(180 + at * LINE), told);
    write(pen, foot, line(height - LINE - 26), { font: proseFont(44), colour: BROWN, align: 'left' });
    if (!die) return;
    const box = { x: MARGIN + width - DIE_PIXELS, y: top + 16, width: DIE_PIXELS, height: DIE_PIXELS };
    const shape = new Path2D();
    shape.addPath(new Path2D(DIE_OUTLINE), new DOMMatrix().translate(box.x, box.y).scale(DIE_PIXELS / 24));
    pen.fillStyle = DIE_COLOURS[die.tone];
    pen.fill(shape);
    strokeIcon(pen, DIE_OUTLINE, box, THEME.ink, 1);
    write(pen, `${die.face}`, box, { font: displayFont(92), colour: THEME.ink });
  }
}
