import { Group } from 'three';
import { type ControlHelp, helpWithout } from '../../settings/bindings/controls-help.ts';
import { clamp } from '../../sim/math/scalar.ts';
import type { Head } from '../hud/head.ts';
import type { Hud, Message } from '../hud/hud.ts';
import { fillBox, measureWith, wrap, write } from './drawing.ts';
import type { Bearing } from './placing.ts';
import { placeInFront } from './placing.ts';
import { type Pen, Sign, type SignSize } from './sign.ts';
import { displayFont, ORDER, proseFont, THEME, TONE_COLOURS } from './theme.ts';

interface Style<T> extends SignSize, Bearing {
  paint(pen: Pen, content: T): void;
}

/** Appears in front of the player whenever its content changes, and then stands still in their room. */
class Caption<T> {
  readonly sign: Sign;
  /** What is painted on it. */
  content: T | null = null;
  private readonly style: Style<T>;

  constructor(style: Style<T>, order: number = ORDER.caption) {
    this.style = style;
    this.sign = new Sign(style, order);
  }

  draw(content: T | null, head: Head): void {
    const { sign, style } = this;
    sign.mesh.visible = content !== null;
    if (content !== null && content !== this.content) {
      style.paint(sign.repaint(), content);
      placeInFront(sign.mesh, head, style);
    }
    this.content = content;
  }
}

function shout(pen: Pen, { text, tone }: Message): void {
  const { width, height } = pen.canvas;
  const lettering = { font: displayFont(height * 0.75), colour: TONE_COLOURS[tone], outline: height * 0.05 };
  write(pen, text, { x: height * 0.1, y: 0, width: width - height * 0.2, height }, lettering);
}

const LINE_HEIGHT = 54;
const PADDING = 22;

function paintLines(pen: Pen, count: number, paintLine: (line: number, y: number) => void): void {
  const { width, height } = pen.canvas;
  // Lines close up rather than run off the sign.
  const apart = Math.min(LINE_HEIGHT, (height - 4 - 2 * PADDING) / count);
  fillBox(pen, { x: 2, y: 2, width: width - 4, height: count * apart + 2 * PADDING }, 28, THEME.ink);
  for (let line = 0; line < count; line++) paintLine(line, PADDING + line * apart);
}

function tell(pen: Pen, text: string): void {
  const lettering = { font: proseFont(40), colour: THEME.paper };
  const width = pen.canvas.width - 2 * PADDING;
  const lines = wrap(text, lettering.font, width, measureWith(pen));
  paintLines(pen, lines.length, (line, y) =>
    write(pen, lines[line], { x: PADDING, y, width, height: LINE_HEIGHT }, lettering),
  );
}

function remind(pen: Pen, controls: readonly ControlHelp[]): void {
  paintLines(pen, controls.length, (line, y) => {
    const { action, how } = controls[line];
    const height = LINE_HEIGHT;
    write(pen, action, { x: 30, y, width: 220, height }, { font: displayFont(40), colour: THEME.gold, align: 'left' });
    write(pen, how, { x: 260, y, width: 550, height }, { font: proseFont(34), colour: THEME.paper, align: 'left' });
  });
}

// biome-ignore format: they are easiest to compare as a table.
const STYLES = {
  banner: { widthPixels: 768, heightPixels: 256, widthMetres: 1.5, metres: 2.2, upDegrees: 16, paint: shout },
  callOut: { widthPixels: 640, heightPixels: 128, widthMetres: 0.4, metres: 0.8, upDegrees: -15, paint: shout },
  notice: { widthPixels: 1024, heightPixels: 272, widthMetres: 1.3, metres: 1.8, upDegrees: 27, paint: tell },
  // Low enough to leave an online room's banner clear.
  hint: { widthPixels: 832, heightPixels: 1024, widthMetres: 1.35, metres: 2.6, upDegrees: -4, leftDegrees: 30, paint: remind },
};

/** From a banner's middle to the top of its letters, and a gap. */
const BANNER_CLEARANCE_DEGREES = 7;
/** Any lower, and it would hide the fighters. */
const LOWEST_BANNER_DEGREES = 4;
/** From a notice's middle to its top, and a gap. Its lines hang from the top. */
const NOTICE_CLEARANCE_DEGREES = 6.5;

/** The words that come and go during a match. None of them is locked to the head. */
export class Captions {
  /** Belongs in the play space. */
  readonly root = new Group();
  private readonly bannerStyle = { ...STYLES.banner };
  private readonly banner = new Caption(this.bannerStyle);
  private readonly callOut = new Caption(STYLES.callOut);
  private readonly noticeStyle = { ...STYLES.notice };
  private readonly notice = new Caption(this.noticeStyle);
  private readonly hint = new Caption(STYLES.hint, ORDER.scenery);
  private hinted: { controls: readonly ControlHelp[]; bans: Hud['bans']; lines: ControlHelp[] } | null = null;
  private readonly all = [this.banner, this.callOut, this.notice, this.hint];

  constructor() {
    this.root.add(...this.all.map(({ sign }) => sign.mesh));
  }

  bringInFront(): void {
    for (const caption of this.all) caption.content = null;
  }

  /** Places the banner and the notice again, in that order, below something that is seen this far above the horizon. */
  keepUnder(degrees: number, hasBanner: boolean): void {
    const { bannerStyle, noticeStyle } = this;
    bannerStyle.upDegrees = clamp(degrees - BANNER_CLEARANCE_DEGREES, LOWEST_BANNER_DEGREES, STYLES.banner.upDegrees);
    const ceiling = hasBanner ? bannerStyle.upDegrees - BANNER_CLEARANCE_DEGREES : degrees;
    noticeStyle.upDegrees = Math.min(ceiling - NOTICE_CLEARANCE_DEGREES, STYLES.notice.upDegrees);
    this.banner.content = null;
    this.notice.content = null;
  }

  /** A caption is painted again whenever it is given another list. */
  private hintOf(controls: readonly ControlHelp[], bans: Hud['bans']): readonly ControlHelp[] {
    if (this.hinted?.controls !== controls || this.hinted.bans !== bans) {
      this.hinted = { controls, bans, lines: helpWithout(controls, bans) };
    }
    return this.hinted.lines;
  }

  /** A `prompt` is something that the player must do before they can go on, and outranks any notice. `controls` is null out of play. */
  draw(hud: Hud, prompt: string | null, controls: readonly ControlHelp[] | null, head: Head): void {
    const playing = controls !== null;
    this.banner.draw(playing ? hud.banner : null, head);
    this.callOut.draw(playing ? (hud.callOut ?? hud.soundCue) : null, head);
    this.hint.draw(controls && hud.hint && !hud.hintIsInTheWay ? this.hintOf(controls, hud.bans) : null, head);
    this.notice.draw(prompt ?? hud.notices.at(-1)?.text ?? null, head);
  }
}
