import { DEGREE } from '../../../sim/math/trig.ts';
import type { Head } from '../../../ui/hud/head.ts';
import { ChangeTracker } from '../../../ui/panels/change-tracker.ts';
import { fillBar, fillBox, type Lettering, write } from '../../../ui/panels/drawing.ts';
import { isLegible, type Legibility, placeInFront } from '../../../ui/panels/placing.ts';
import { type Pen, Sign } from '../../../ui/panels/sign.ts';
import { displayFont, ORDER, proseFont, THEME } from '../../../ui/panels/theme.ts';
import { FORCE_COLOURS, type GaugeReading, type Reading } from '../coach/reading.ts';
import type { Dojo } from '../dojo.ts';
import { speedLabel } from '../dojo-rules.ts';
import type { DojoButtons } from './dojo-buttons.ts';

const WIDTH = 1024;
const HEIGHT = 880;
const MARGIN = 36;
const INNER = WIDTH - 2 * MARGIN;

/**
 * Over the dummy's shoulder and beyond any weapon's reach, on the other side from the reminder of the controls. Its far
 * edge must stay within the 45° that a headset shows to either side.
 */
const BEARING = { metres: 2.4, upDegrees: 6, leftDegrees: -24 };
const WIDTH_METRES = 1.35;
/** When its content changes, a board beyond this angle or distance is moved back to where it can be read. */
const LEGIBLE: Legibility = { radians: 65 * DEGREE, metres: [1.3, 3.6] };

const WELCOME: Reading = {
  title: 'Dojo',
  force: 'none',
  result: 'Each swing is measured here, and drawn in the air.',
  gauges: [],
  why: '',
  advice: '',
};

const LEGEND = [
  ['none', 'White', 'cannot hurt yet'],
  ['light', 'Blue', 'is a light'],
  ['heavy', 'Orange', 'is a heavy'],
] as const;

const prose = (pixels: number, colour: string): Lettering => ({ font: proseFont(pixels), colour, align: 'left' });
const display = (pixels: number, colour: string): Lettering => ({ font: displayFont(pixels), colour, align: 'left' });

function line(pen: Pen, text: string, y: number, lettering: Lettering, x = 0, width = INNER - x): void {
  if (text) write(pen, text, { x: MARGIN + x, y, width, height: 0 }, lettering);
}

function paintGauge(pen: Pen, { label, text, fraction, marks, force }: GaugeReading, y: number): void {
  const bar = { x: MARGIN + 200, y: y - 14, width: 270, height: 28 };
  line(pen, label, y, display(44, THEME.paper), 0, 190);
  fillBar(pen, bar, fraction, FORCE_COLOURS[force]);
  for (const mark of marks) {
    fillBox(pen, { x: bar.x + mark * bar.width - 6, y: y - 25, width: 12, height: 50 }, 4, THEME.ink);
    fillBox(pen, { x: bar.x + mark * bar.width - 3, y: y - 22, width: 6, height: 44 }, 2, THEME.paper);
  }
  line(pen, text, y, { ...display(44, FORCE_COLOURS[force]), align: 'right' }, 490);
}

function paintReading(pen: Pen, reading: Reading): void {
  line(pen, reading.title, 70, display(84, FORCE_COLOURS[reading.force]), 0, 680);
  line(pen, reading.result, 146, prose(40, THEME.paper));
  for (const [row, gauge] of reading.gauges.entries()) paintGauge(pen, gauge, 206 + row * 54);
  line(pen, reading.why, 486, display(56, THEME.ember));
  line(pen, reading.advice, 548, prose(38, THEME.paper));
  if (reading !== WELCOME) return;
  for (const [row, [force, colour, meaning]] of LEGEND.entries()) {
    line(pen, `${colour} ${meaning}`, 280 + row * 80, display(56, FORCE_COLOURS[force]));
  }
}

/** Stands in the arena, and tells a VR player of their latest strokes. */
export class DojoBoard {
  private readonly sign = new Sign(
    { widthPixels: WIDTH, heightPixels: HEIGHT, widthMetres: WIDTH_METRES },
    ORDER.scenery,
  );
  /** Belongs in the arena. */
  readonly root = this.sign.mesh;
  private buttons: DojoButtons = { running: [], stopped: [] };
  private readonly painted = new ChangeTracker();
  private placed = false;

  nameButtons(buttons: DojoButtons): void {
    this.buttons = buttons;
  }

  bringInFront(): void {
    this.placed = false;
  }

  /** `head` is in the arena. */
  draw(dojo: Dojo | null, head: Head): void {
    this.root.visible = dojo !== null;
    if (!dojo) return;
    const reading = dojo.reading ?? WELCOME;
    const news = this.painted.changed(reading, dojo.session.stopped, dojo.session.rules.slowness, this.buttons);
    if (!this.placed || (news && !isLegible(this.root, head, LEGIBLE))) placeInFront(this.root, head, BEARING);
    this.placed = true;
    if (news) this.paint(dojo, reading);
  }

  private paint({ earlier, session: { stopped, rules } }: Dojo, reading: Reading): void {
    const pen = this.sign.repaint();
    fillBox(pen, { x: 2, y: 2, width: WIDTH - 4, height: HEIGHT - 4 }, 32, THEME.ink);
    paintReading(pen, reading);
    const pace = stopped ? 'Frozen' : rules.slowness > 1 ? speedLabel(rules.slowness) : '';
    line(pen, pace, 70, { ...display(52, THEME.gold), align: 'right' }, 700);
    for (const [row, { title, why, result }] of earlier.entries()) {
      line(pen, `Before: ${title}. ${why || result}`, 626 + row * 48, prose(36, THEME.muted));
    }

    fillBox(pen, { x: 18, y: 722, width: WIDTH - 36, height: HEIGHT - 740 }, 20, THEME.slate);
    for (const [index, { action, how }] of this.buttons[stopped ? 'stopped' : 'running'].entries()) {
      const [x, y] = [(index % 2) * 520, 762 + (index >> 1) * 60];
      line(pen, action, y, display(40, THEME.gold), x, 170);
      line(pen, how, y, prose(36, THEME.paper), x + 170, index % 2 ? 260 : 330);
    }
  }
}
